//! What the player can ask for during a game, by key or from the menu.

use buscaminas_core::rules::{Level, Way};
use buscaminas_core::session::Direction;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;

use super::{INTERRUPT, QUIT};
use crate::board::Zoom;
use crate::keys::{
    BACK_TAB, DOWN, END, ENTER, ESC, HOME, Keymap, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SPACE, TAB, UP,
    ctrl, function, letter, shift,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Way),
    Leap(Way),
    Edge(Way),
    Frontier(Direction),
    Scroll(Way),
    Zoom(Zoom),
    Probe,
    Mark,
    Chord,
    Undo,
    Pause,
    GiveUp,
    Hint,
    Nudge,
    Odds,
    Peek,
    Bot,
    BotPace,
    NewGame,
    Retry,
    Level(Level),
    CustomBoard,
    Daily,
    Maps,
    Open,
    NoGuess,
    History,
    Records,
    Review,
    CopyPosition,
    CopyCode,
    Settings,
    /// Cancels or dismisses what there is, and otherwise opens the menu.
    Menu,
    Help,
    Quit,
}

/// The parts of the help and of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Cursor,
    Moves,
    Aids,
    Boards,
    Games,
    Program,
}

/// In the order of the help, where neighbours with the same words share a line. The keys are
/// the window's, except where hjkl, WASD or the terminal itself has taken them.
pub(crate) const KEYS: Keymap<Action> = Keymap(&[
    (Action::Step(Way::Up), &[UP, letter('k'), letter('w')]),
    (Action::Step(Way::Left), &[LEFT, letter('h'), letter('a')]),
    (Action::Step(Way::Down), &[DOWN, letter('j'), letter('s')]),
    (Action::Step(Way::Right), &[RIGHT, letter('l'), letter('d')]),
    (Action::Leap(Way::Left), &[HOME]),
    (Action::Leap(Way::Right), &[END]),
    (Action::Leap(Way::Up), &[PAGE_UP]),
    (Action::Leap(Way::Down), &[PAGE_DOWN]),
    (Action::Edge(Way::Up), &[letter('K'), letter('W')]),
    (Action::Edge(Way::Left), &[letter('H'), letter('A')]),
    (Action::Edge(Way::Down), &[letter('J'), letter('S')]),
    (Action::Edge(Way::Right), &[letter('L'), letter('D')]),
    (Action::Frontier(Direction::Forward), &[TAB]),
    (Action::Frontier(Direction::Backward), &[BACK_TAB]),
    (Action::Scroll(Way::Up), &[shift(UP)]),
    (Action::Scroll(Way::Left), &[shift(LEFT)]),
    (Action::Scroll(Way::Down), &[shift(DOWN)]),
    (Action::Scroll(Way::Right), &[shift(RIGHT)]),
    (Action::Zoom(Zoom::In), &[letter('+'), letter('=')]),
    (Action::Zoom(Zoom::Out), &[letter('-')]),
    (Action::Zoom(Zoom::Fit), &[letter('0')]),
    (Action::Probe, &[SPACE, ENTER]),
    (Action::Mark, &[letter('f'), letter('m')]),
    (Action::Chord, &[letter('c')]),
    (Action::Undo, &[letter('u')]),
    (Action::Pause, &[letter('p')]),
    (Action::GiveUp, &[letter('Q')]),
    (Action::Hint, &[letter('i')]),
    (Action::Nudge, &[letter('I')]),
    (Action::Odds, &[letter('o')]),
    (Action::Peek, &[letter('v')]),
    (Action::Bot, &[letter('b')]),
    (Action::BotPace, &[letter('B')]),
    (Action::NewGame, &[letter('n'), function(2)]),
    (Action::Retry, &[letter('r')]),
    (Action::Level(Level::Beginner), &[letter('1')]),
    (Action::Level(Level::Intermediate), &[letter('2')]),
    (Action::Level(Level::Expert), &[letter('3')]),
    (Action::CustomBoard, &[letter('4')]),
    (Action::Daily, &[letter('5')]),
    (Action::Maps, &[letter('6')]),
    (Action::Open, &[ctrl('o')]),
    (Action::NoGuess, &[letter('g')]),
    (Action::History, &[letter('7')]),
    (Action::Records, &[letter('8')]),
    (Action::Review, &[letter('e')]),
    (Action::CopyPosition, &[letter('y')]),
    (Action::CopyCode, &[letter('Y')]),
    (Action::Settings, &[letter(',')]),
    (Action::Menu, &[ESC, function(10)]),
    (Action::Help, &[letter('?'), function(1)]),
    (Action::Quit, &[letter('q'), QUIT, INTERRUPT]),
]);

impl Action {
    pub(crate) fn topic(self) -> Topic {
        match self {
            Self::Step(_) | Self::Edge(_) | Self::Leap(_) | Self::Frontier(_) => Topic::Cursor,
            Self::Scroll(_) | Self::Zoom(_) => Topic::Cursor,
            Self::Probe | Self::Mark | Self::Chord => Topic::Moves,
            Self::Undo | Self::Pause | Self::GiveUp => Topic::Moves,
            Self::Hint | Self::Nudge | Self::Odds | Self::Peek => Topic::Aids,
            Self::Bot | Self::BotPace => Topic::Aids,
            Self::NewGame | Self::Retry | Self::Level(_) | Self::CustomBoard => Topic::Boards,
            Self::Daily | Self::Maps | Self::Open | Self::NoGuess => Topic::Boards,
            Self::History | Self::Records | Self::Review => Topic::Games,
            Self::CopyPosition | Self::CopyCode => Topic::Games,
            Self::Settings | Self::Menu | Self::Help | Self::Quit => Topic::Program,
        }
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Step(_) => tr!(text, "do-step"),
            Self::Edge(_) => tr!(text, "do-edge"),
            Self::Leap(_) => tr!(text, "do-leap-eight"),
            Self::Frontier(_) => tr!(text, "do-frontier"),
            Self::Scroll(_) => tr!(text, "do-scroll"),
            Self::Zoom(zoom) => text.say(zoom),
            Self::Probe => tr!(text, "do-probe"),
            Self::Mark => tr!(text, "do-mark"),
            Self::Chord => tr!(text, "do-chord"),
            Self::Undo => tr!(text, "do-undo"),
            Self::Pause => tr!(text, "do-pause"),
            Self::GiveUp => tr!(text, "do-give-up"),
            Self::Hint => tr!(text, "do-hint"),
            Self::Nudge => tr!(text, "do-nudge"),
            Self::Odds => tr!(text, "do-odds"),
            Self::Peek => tr!(text, "do-peek"),
            Self::Bot => tr!(text, "do-bot"),
            Self::BotPace => tr!(text, "do-bot-pace"),
            Self::NewGame => tr!(text, "do-new-game"),
            Self::Retry => tr!(text, "do-retry"),
            Self::Level(level) => text.say(level),
            Self::CustomBoard => tr!(text, "do-custom"),
            Self::Daily => tr!(text, "do-daily"),
            Self::Maps => tr!(text, "library-title"),
            Self::Open => tr!(text, "do-open"),
            Self::NoGuess => tr!(text, "do-no-guess"),
            Self::History => tr!(text, "do-history"),
            Self::Records => tr!(text, "do-records"),
            Self::Review => tr!(text, "do-review"),
            Self::CopyPosition => tr!(text, "do-copy-position"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Settings => tr!(text, "do-settings"),
            Self::Menu => tr!(text, "do-menu"),
            Self::Help => tr!(text, "do-help"),
            Self::Quit => tr!(text, "do-quit"),
        }
    }
}

impl Say for Topic {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor => tr!(text, "topic-cursor"),
            Self::Moves => tr!(text, "topic-moves"),
            Self::Aids => tr!(text, "topic-aids"),
            Self::Boards => tr!(text, "topic-boards"),
            Self::Games => tr!(text, "topic-games"),
            Self::Program => tr!(text, "topic-program"),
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
