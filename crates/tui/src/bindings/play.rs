//! The keys of the game.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Direction;
use buscaminas_core::text::{Say, Text};
use buscaminas_core::tr;
use buscaminas_core::ui::Action;

use self::Binding::{BotPace, Keys, Ui};
use super::{EDIT, INTERRUPT, LESSON, QUIT};
use crate::keys::{BACK_TAB, ENTER, ESC, Keymap, SPACE, TAB, ctrl, function, letter};

/// What a key of the game stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    Ui(Action),
    /// Asks for the bot's speed, and then lets it play.
    BotPace,
    /// Lists every key.
    Keys,
}

/// The parts of the help and of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Cursor,
    Moves,
    Aids,
    Boards,
    Learn,
    Maps,
    Games,
    Program,
}

/// In the order of the help, where neighbours with the same words share a line. The keys are
/// the window's, except where hjkl, WASD or the terminal itself has taken them.
pub(crate) const KEYS: Keymap<Binding> = Keymap(&[
    (Ui(Action::Frontier(Direction::Forward)), &[TAB]),
    (Ui(Action::Frontier(Direction::Backward)), &[BACK_TAB]),
    (Ui(Action::NextNumber), &[letter('x')]),
    (Ui(Action::Probe), &[SPACE, ENTER]),
    (Ui(Action::Mark), &[letter('f'), letter('m')]),
    (Ui(Action::Chord), &[letter('c')]),
    (Ui(Action::Undo), &[letter('u')]),
    (Ui(Action::Pause), &[letter('p')]),
    (Ui(Action::GiveUp), &[letter('Q')]),
    (Ui(Action::Hint), &[letter('i')]),
    (Ui(Action::LightHint), &[letter('I')]),
    (Ui(Action::Odds), &[letter('o')]),
    (Ui(Action::Peek), &[letter('v')]),
    (Ui(Action::Bot), &[letter('b')]),
    (BotPace, &[letter('B')]),
    (Ui(Action::Analyze), &[letter('P')]),
    (Ui(Action::NewGame), &[letter('n'), function(2)]),
    (Ui(Action::NextMap), &[letter('N')]),
    (Ui(Action::Retry), &[letter('r')]),
    (Ui(Action::Level(Level::Beginner)), &[letter('1')]),
    (Ui(Action::Level(Level::Intermediate)), &[letter('2')]),
    (Ui(Action::Level(Level::Expert)), &[letter('3')]),
    (Ui(Action::RANKING_BEGINNER), &[letter('!')]),
    (Ui(Action::Evil), &[letter('9')]),
    (Ui(Action::CustomBoard), &[letter('4')]),
    (Ui(Action::Daily), &[letter('5')]),
    (Ui(Action::Library), &[letter('6')]),
    (Ui(Action::Open), &[ctrl('o')]),
    (Ui(Action::Editor), &[letter('E'), function(5)]),
    (Ui(Action::EditBoard), &[EDIT]),
    (Ui(Action::ChooseLuck), &[letter('g')]),
    (Ui(Action::Learn), &[letter('t')]),
    (Ui(Action::Lesson), &[LESSON]),
    (Ui(Action::Help), &[letter('?'), function(1)]),
    (Ui(Action::History), &[letter('7')]),
    (Ui(Action::Records), &[letter('8')]),
    (Ui(Action::Review), &[letter('e')]),
    (Ui(Action::Figures), &[letter('z')]),
    (Ui(Action::FindSafeMove), &[letter('F')]),
    (Ui(Action::CopyPosition), &[letter('y')]),
    (Ui(Action::CopyCode), &[letter('Y')]),
    (Ui(Action::Settings), &[letter(',')]),
    (Ui(Action::Menu), &[ESC, function(10)]),
    (Keys, &[letter('/')]),
    (Ui(Action::Quit), &[letter('q'), QUIT, INTERRUPT]),
]);

impl Binding {
    pub(crate) fn topic(self) -> Topic {
        let action = match self {
            Ui(action) => action,
            BotPace => return Topic::Aids,
            Keys => return Topic::Program,
        };
        match action {
            _ if action.moves_cursor() => Topic::Cursor,
            Action::Probe | Action::Mark | Action::Chord => Topic::Moves,
            Action::Undo | Action::Pause | Action::GiveUp => Topic::Moves,
            Action::Hint | Action::LightHint | Action::Odds | Action::Peek | Action::Bot => {
                Topic::Aids
            }
            Action::NewGame | Action::Retry | Action::Level(_) | Action::CustomBoard => {
                Topic::Boards
            }
            Action::Evil | Action::NextMap | Action::Daily | Action::ChooseLuck => Topic::Boards,
            Action::Deal(_) => Topic::Boards,
            Action::Library | Action::Open | Action::CopyCode => Topic::Maps,
            Action::Learn | Action::Lesson | Action::Help => Topic::Learn,
            Action::Editor | Action::EditBoard => Topic::Maps,
            Action::History | Action::Records | Action::Review | Action::Figures => Topic::Games,
            Action::Analyze => Topic::Aids,
            Action::FindSafeMove | Action::CopyPosition => Topic::Games,
            _ => Topic::Program,
        }
    }
}

impl From<Action> for Binding {
    fn from(action: Action) -> Self {
        Ui(action)
    }
}

impl Say for Binding {
    fn say(&self, text: Text) -> String {
        match self {
            Ui(action) => text.say(action),
            BotPace => tr!(text, "do-bot-pace"),
            Keys => tr!(text, "page-keys"),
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
            Self::Learn => text.say(&Action::Learn),
            Self::Maps => tr!(text, "library-title"),
            Self::Games => tr!(text, "topic-games"),
            Self::Program => tr!(text, "topic-program"),
        }
    }
}
