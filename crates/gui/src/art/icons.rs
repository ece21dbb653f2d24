//! Line icons, written as SVG path data on a square of 24 units.

use egui::{Color32, Id, Painter, Pos2};

use super::pen::{Pen, path};

/// A line drawing that takes the colour of the text beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Icon(&'static str);

macro_rules! icons {
    ($($name:ident = $path:literal;)+) => {
        impl Icon {
            $(pub(crate) const $name: Self = Self($path);)+
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

icons! {
    BACK = "M19 12H5M11 6 5 12l6 6";
    BOT = "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4M9 13v2M15 13v2";
    BULB = "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5ZM10 20.5h4";
    CALENDAR = "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM4 10h16M8 3v4M16 3v4";
    CHART = "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6";
    CHECK = "M5 12.5l4.5 4.5L19 7";
    CHEVRON = "M7 10l5 5 5-5";
    CLOCK = "M4 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 9v4l2.5 2M10 2h4";
    CLOSE = "M6 6l12 12M18 6 6 18";
    COPY = "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5 15q-1-.5-1-2V6a2 2 0 0 1 2-2h7q1.5 0 2 1";
    EYE = "M2.5 12C5 7.3 8.5 5.5 12 5.5s7 1.8 9.5 6.5C19 16.7 15.5 18.5 12 18.5S5 16.7 2.5 12ZM9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0";
    FIT = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    FLAG = "M6 21V3.5l13 5.3L6 14";
    FOLDER = "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z";
    GRID = "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z";
    INFO = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11.5V16M12 8v.1";
    KEYBOARD = "M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2ZM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8";
    MENU = "M4 6h16M4 12h16M4 18h16";
    MINUS = "M5 12h14";
    PAUSE = "M8 5v14h1V5ZM15 5v14h1V5Z";
    PENCIL = "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4";
    PERCENT = "M18.5 5.5l-13 13M4.5 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14.5 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
    PLAY = "M7 4.5 19.5 12 7 19.5Z";
    PLUS = "M12 5v14M5 12h14";
    POINTER = "M5 4l15 6.5-6.8 2.7L10.5 20Z";
    RETRY = "M19.5 14a7.8 7.8 0 1 1-1.5-7l2 2M20 4v5h-5";
    SHARE = "M12 15V4M8 7.5l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5";
    SLIDERS = "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
    TROPHY = "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5c0 3.5 1 5 3.7 5.5M17 6h3.5c0 3.5-1 5-3.7 5.5M12 15v5M8 20h8";
    UNDO = "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11";
    WARNING = "M12 3.5 21.5 20h-19ZM12 10v3.5M12 16.8v.1";
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        super::stamp(painter, Id::unique(self), (centre, side), colour, |pen| self.draw(pen));
    }

    fn draw(self, pen: &mut Pen) {
        pen.line(&path(self.0), 2.0, Color32::WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_draws_something() {
        for icon in Icon::ALL {
            let image = Pen::picture(24, |pen| icon.draw(pen));
            assert!(image.pixels().iter().any(|dot| dot.a() > 200), "{icon:?}");
        }
    }
}
