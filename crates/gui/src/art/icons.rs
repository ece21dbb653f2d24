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
    ARROW_DOWN = "M12 5v14M6 13l6 6 6-6";
    ARROW_RIGHT = "M5 12h14M13 6l6 6-6 6";
    ARROW_UP = "M12 19V5M6 11l6-6 6 6";
    BACK = "M19 12H5M11 6 5 12l6 6";
    BOT = "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4M9 13v2M15 13v2";
    BULB = "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5ZM10 20.5h4";
    CALENDAR = "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM4 10h16M8 3v4M16 3v4";
    CAP = "M2 9.5 12 4.5l10 5-10 5ZM6 12v4.5c3 3 9 3 12 0V12M22 9.5V15";
    CHART = "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6";
    CHECK = "M5 12.5l4.5 4.5L19 7";
    CHEVRON = "M7 10l5 5 5-5";
    CLOCK = "M4 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 9v4l2.5 2M10 2h4";
    CLOSE = "M6 6l12 12M18 6 6 18";
    COPY = "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5 15q-1-.5-1-2V6a2 2 0 0 1 2-2h7q1.5 0 2 1";
    DICE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.3 8.5h.4M15.3 8.5h.4M11.8 12h.4M8.3 15.5h.4M15.3 15.5h.4";
    DOTS = "M4.4 12a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0M11.4 12a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0M18.4 12a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0-1.2 0";
    EYE = "M2.5 12C5 7.3 8.5 5.5 12 5.5s7 1.8 9.5 6.5C19 16.7 15.5 18.5 12 18.5S5 16.7 2.5 12ZM9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0";
    FILM = "M6 4.5h12a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3v-9a3 3 0 0 1 3-3ZM10 9l5 3-5 3Z";
    FIRST = "M5 5v14M19 5.5 9.5 12l9.5 6.5Z";
    FIT = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    FLAG = "M6 21V3.5l13 5.3L6 14";
    FLIP_ACROSS = "M9 5v14H2.5ZM15 5v14h6.5Z";
    FLIP_DOWN = "M5 9h14V2.5ZM5 15h14v6.5Z";
    FOLDER = "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z";
    GIVEN = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM10 10l2.5-2v8";
    GRID = "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z";
    INFO = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11.5V16M12 8v.1";
    KEYBOARD = "M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2ZM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8";
    LAST = "M19 5v14M5 5.5l9.5 6.5L5 18.5Z";
    LOGIC = "M3.5 6a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M15.5 18a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M8.5 6H15a3 3 0 0 1 0 6H9a3 3 0 0 0 0 6h6.5";
    MENU = "M4 6h16M4 12h16M4 18h16";
    MINE = "M6.5 12a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M12 3v3M12 18v3M3 12h3M18 12h3M5.8 5.8l2 2M16.2 16.2l2 2M18.2 5.8l-2 2M7.8 16.2l-2 2M10.3 10.3h.3";
    MINUS = "M5 12h14";
    MIRROR = "M12 3v2.5M12 10.5v3M12 18.5V21M3 7l5 5-5 5ZM21 7l-5 5 5 5Z";
    MOVE = "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5";
    NEXT = "M9 5l7 7-7 7";
    PAUSE = "M8 5v14h1V5ZM15 5v14h1V5Z";
    PENCIL = "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4";
    PERCENT = "M18.5 5.5l-13 13M4.5 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14.5 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
    PLAY = "M7 4.5 19.5 12 7 19.5Z";
    PLUS = "M12 5v14M5 12h14";
    PREVIOUS = "M15 5l-7 7 7 7";
    QUESTION = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.7a2.5 2.5 0 1 1 3.7 2.2q-1.2 .6-1.2 1.5M12 16.7v.1";
    REDO = "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13";
    RESIZE = "M14 4h6v6M20 4l-7 7M4 13h7v7H4ZM4 8V4h4M20 16v4h-4";
    RETRY = "M19.5 14a7.8 7.8 0 1 1-1.5-7l2 2M20 4v5h-5";
    RING = "M5.5 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0";
    SAVE = "M6 4h10l4 4v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8 20v-6h8v6M8 4v4.5h6";
    SHARE = "M12 15V4M8 7.5l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5";
    SLIDERS = "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
    TARGET = "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";
    TRASH = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10.2 11v5M13.8 11v5";
    TROPHY = "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5c0 3.5 1 5 3.7 5.5M17 6h3.5c0 3.5-1 5-3.7 5.5M12 15v5M8 20h8";
    TURN_LEFT = "M11 11h9v9h-9ZM15 5h-4a5 5 0 0 0-5 5v3M3 10.5l3 3 2.5-3";
    TURN_RIGHT = "M4 11h9v9H4ZM9 5h4a5 5 0 0 1 5 5v3M21 10.5l-3 3-2.5-3";
    UNDO = "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11";
    WAND = "M4 20 14.5 9.5M18 3v2M21 6h-2M13 4l.7 1.5M20 11l-1.5-.7M7 4v4M5 6h4M18 16v4M16 18h4";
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
