//! The replay viewer's keys.

use buscaminas_core::rules::Way;
use buscaminas_core::session::Direction::{self, Backward, Forward};
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;

use crate::board::Zoom;
use crate::keys::{
    BACK_TAB, DOWN, END, ESC, HOME, Keymap, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SAVE, SPACE, TAB, UP,
    function, letter, shift,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Play,
    Step(Direction),
    /// By a tenth of the replay.
    Seek(Direction),
    End(Direction),
    /// To just before the next move that was not proven safe.
    Risk(Direction),
    Faster,
    Slower,
    Scroll(Way),
    Zoom(Zoom),
    TryAgain,
    PlayBoard,
    Export,
    Help,
    Back,
}

pub(crate) const KEYS: Keymap<Control> = Keymap(&[
    (Control::Play, &[SPACE, letter('p')]),
    (Control::Step(Backward), &[LEFT, letter('h'), letter('a')]),
    (Control::Step(Forward), &[RIGHT, letter('l'), letter('d')]),
    (Control::Seek(Backward), &[PAGE_UP]),
    (Control::Seek(Forward), &[PAGE_DOWN]),
    (Control::End(Backward), &[HOME]),
    (Control::End(Forward), &[END]),
    (Control::Risk(Forward), &[TAB]),
    (Control::Risk(Backward), &[BACK_TAB]),
    (Control::Faster, &[UP]),
    (Control::Slower, &[DOWN]),
    (Control::Scroll(Way::Up), &[shift(UP)]),
    (Control::Scroll(Way::Left), &[shift(LEFT)]),
    (Control::Scroll(Way::Down), &[shift(DOWN)]),
    (Control::Scroll(Way::Right), &[shift(RIGHT)]),
    (Control::Zoom(Zoom::In), &[letter('+'), letter('=')]),
    (Control::Zoom(Zoom::Out), &[letter('-')]),
    (Control::Zoom(Zoom::Fit), &[letter('0')]),
    (Control::TryAgain, &[letter('t')]),
    (Control::PlayBoard, &[letter('r')]),
    (Control::Export, &[SAVE]),
    (Control::Help, &[letter('?'), function(1)]),
    (Control::Back, &[ESC, letter('q')]),
]);

impl Say for Control {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Play => tr!(text, "viewer-play-or-pause"),
            Self::Step(_) => tr!(text, "watch-step"),
            Self::Seek(_) => tr!(text, "watch-seek"),
            Self::End(_) => tr!(text, "watch-ends"),
            Self::Risk(_) => tr!(text, "watch-risk"),
            Self::Faster | Self::Slower => tr!(text, "watch-speed"),
            Self::Scroll(_) => tr!(text, "do-scroll"),
            Self::Zoom(zoom) => text.say(zoom),
            Self::TryAgain => tr!(text, "viewer-try-again"),
            Self::PlayBoard => tr!(text, "viewer-play-board"),
            Self::Export => tr!(text, "export-title"),
            Self::Help => tr!(text, "do-help"),
            Self::Back => tr!(text, "viewer-back"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_key_is_bound_twice() {
        super::KEYS.assert_no_key_is_bound_twice();
    }
}
