//! The face on the new-game button.

use egui::{Color32, Id, Painter, Pos2};

use super::pen::{Pen, circle, path};
use crate::theme::{Relief, Theme, rgb};

/// How the face takes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Smiling,
    /// A button is held over the board.
    Anxious,
    Asleep,
    Cool,
    Dead,
    Glum,
}

impl Face {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, side: f32) {
        let relief = Theme::of(painter.ctx()).relief;
        let key = Id::unique((self, relief));
        super::stamp(painter, key, (centre, side), Color32::WHITE, |pen| self.draw(pen, relief));
    }

    fn draw(self, pen: &mut Pen, relief: Relief) {
        let head = circle(12.0, 12.0, 11.2);
        let ink = match relief {
            Relief::Rounded => {
                pen.shade(&head, rgb(0xffe168), rgb(0xffb524));
                rgb(0x4a2f08)
            }
            Relief::Bevelled => {
                pen.fill(&head, Color32::YELLOW);
                pen.line(&head, 1.2, Color32::BLACK);
                Color32::BLACK
            }
        };
        let eyes = "M8.6 8.9V10.1M15.4 8.9V10.1";
        let (eyes, eye_width, mouth) = match self {
            Self::Smiling => (eyes, 2.3, "M7.6 14.4Q12 19.2 16.4 14.4"),
            Self::Anxious => (eyes, 2.9, "M10.2 16.2a1.8 2.1 0 1 0 3.6 0a1.8 2.1 0 1 0-3.6 0"),
            Self::Asleep => ("M6.6 10.4q1.8 2 3.6 0M13.8 10.4q1.8 2 3.6 0", 1.3, "M10.4 16.4H13.6"),
            Self::Cool => ("M3.4 8.4H20.6", 1.3, "M8.4 15.6Q12.6 19.2 16.2 15"),
            Self::Glum => (eyes, 2.3, "M8.6 16.6 15.4 15.6"),
            Self::Dead => ("M7 8l3 3m0-3-3 3M14 8l3 3m0-3-3 3", 1.3, "M8.2 17.2Q12 13.2 15.8 17.2"),
        };
        pen.line(&path(eyes), eye_width, ink);
        pen.line(&path(mouth), 1.5, ink);
        if self == Self::Cool {
            let lenses = "M4.8 8.2h6.4v2q0 3-3.2 3t-3.2-3ZM12.8 8.2h6.4v2q0 3-3.2 3t-3.2-3Z";
            pen.fill(&path(lenses), ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Face::{Anxious, Asleep, Cool, Dead, Glum, Smiling};
    use super::*;

    #[test]
    fn every_face_is_different() {
        let faces = [Smiling, Anxious, Asleep, Cool, Dead, Glum]
            .map(|face| Pen::picture(24, |pen| face.draw(pen, Relief::Rounded)));
        assert!((1..faces.len()).all(|index| !faces[..index].contains(&faces[index])));
    }
}
