//! What the player can ask for in the viewer, by key, button or menu.

use std::sync::LazyLock;
use std::time::Duration;

use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use egui::Key;

use crate::board::Zoom;
use crate::keys::{Bindings, Keymap, command, plain, shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    PlayOrPause,
    StepBack,
    StepOn,
    First,
    Last,
    Slower,
    Faster,
    Seek(Duration),
    /// Pauses on the choice that the player faced before this step.
    Face(usize),
    NextRisk,
    PreviousRisk,
    TryAgain,
    PlayBoard,
    EditBoard,
    Export,
    Open,
    Figures,
    Zoom(Zoom),
    Menu,
    Help,
    Back,
}

pub(super) static KEYS: LazyLock<Keymap<Action>> =
    LazyLock::new(|| Keymap::new(OWN_KEYS).followed_by(Zoom::KEYS, Action::Zoom));

/// In the order of the help sheet, where neighbours with the same words share a line.
const OWN_KEYS: Bindings<Action> = &[
    (Action::PlayOrPause, &[plain(Key::Space), plain(Key::P)]),
    (Action::StepBack, &[plain(Key::ArrowLeft)]),
    (Action::StepOn, &[plain(Key::ArrowRight)]),
    (Action::First, &[plain(Key::Home)]),
    (Action::Last, &[plain(Key::End)]),
    (Action::Faster, &[plain(Key::ArrowUp)]),
    (Action::Slower, &[plain(Key::ArrowDown)]),
    (Action::NextRisk, &[plain(Key::J)]),
    (Action::PreviousRisk, &[shift(Key::J)]),
    (Action::TryAgain, &[plain(Key::T)]),
    (Action::PlayBoard, &[plain(Key::R)]),
    (Action::EditBoard, &[shift(Key::E)]),
    (Action::Figures, &[plain(Key::S)]),
    (Action::Export, &[command(Key::S)]),
    (Action::Open, &[command(Key::O)]),
    (Action::Menu, &[plain(Key::F10)]),
    (Action::Help, &[plain(Key::F1), plain(Key::Questionmark)]),
    (Action::Back, &[plain(Key::Escape)]),
];

impl Action {
    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::StepBack | Self::StepOn | Self::Zoom(_))
    }

    /// Whether its keys belong to another control while that has the focus.
    pub(super) fn needs_the_board(self) -> bool {
        use Action::{Faster, PlayOrPause, Slower, StepBack, StepOn};
        matches!(self, PlayOrPause | StepBack | StepOn | Faster | Slower)
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::PlayOrPause => tr!(text, "viewer-play-or-pause"),
            Self::StepBack => tr!(text, "viewer-step-back"),
            Self::StepOn => tr!(text, "viewer-step-on"),
            Self::First => tr!(text, "viewer-first"),
            Self::Last => tr!(text, "viewer-last"),
            Self::Slower => tr!(text, "viewer-slower"),
            Self::Faster => tr!(text, "viewer-faster"),
            Self::Seek(_) | Self::Face(_) => tr!(text, "viewer-timeline"),
            Self::NextRisk => tr!(text, "viewer-next-risk"),
            Self::PreviousRisk => tr!(text, "viewer-previous-risk"),
            Self::TryAgain => tr!(text, "viewer-try-again"),
            Self::PlayBoard => tr!(text, "viewer-play-board"),
            Self::EditBoard => tr!(text, "do-edit-board"),
            Self::Export => tr!(text, "viewer-export"),
            Self::Open => tr!(text, "do-open"),
            Self::Figures => tr!(text, "viewer-figures"),
            Self::Zoom(zoom) => text.say(zoom),
            Self::Menu => tr!(text, "do-menu"),
            Self::Help => tr!(text, "page-keys"),
            Self::Back => tr!(text, "viewer-back"),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_key_is_bound_twice() {
        assert_eq!(super::KEYS.bound_twice(), None);
    }
}
