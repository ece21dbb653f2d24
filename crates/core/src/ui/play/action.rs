//! What the player can ask for during a game.

use crate::app::NoBoardChoice;
use crate::rules::{Coord, Level, Move, Size, Spec, Way};
use crate::session::{Direction, Title};
use crate::text::{Say, Text};
use crate::tr;
use crate::ui::Luck;

/// What the player can ask for during a game, by key, button, menu or word. [`Say`] gives its
/// label, and [`Play::check`](super::Play::check) whether it is enabled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Moves the cursor.
    Cursor(CursorMove),
    /// Takes the cursor to the next covered cell that touches an open one.
    Frontier(Direction),
    /// Takes the cursor to the next number that has covered neighbours without a flag.
    NextNumber,
    /// The main thing at the cursor: probes, chords a number, flags the mine that a hint shows,
    /// takes an aimed peek, or resumes.
    Probe,
    /// Flags the cell at the cursor, or takes the flag off.
    Mark,
    /// Chords the number at the cursor.
    Chord,
    /// Plays exactly this move. Unlike a click, one that the rules forbid counts for nothing.
    Move(Move),
    /// Takes the last move back.
    Undo,
    /// Pauses, or ends the pause.
    Pause,
    /// Ends the game and shows the mines.
    GiveUp,

    /// Tells more of the simplest move each time. Its answer takes the cursor there.
    Hint,
    /// Says only whether there is a certain move.
    LightHint,
    /// Switches the probabilities.
    Odds,
    /// Starts or stops aiming the peek.
    Peek,
    /// Peeks around this cell.
    PeekAt(Coord),
    /// Lets the bot play on.
    Bot,

    /// Goes to the course and the puzzles.
    Learn,
    /// Opens the lesson on the pattern that the hint or the ending names.
    Lesson,
    /// Goes back to the position before the mistake that lost the game, to find a safe cell.
    FindSafeMove,

    /// Deals afresh.
    NewGame,
    /// Starts the same layout again.
    Retry,
    /// Starts the next map of the pack.
    NextMap,
    /// Starts a standard level.
    Level(Level),
    /// Starts [`Spec::EVIL`] with evil logic, which lasts until another size is chosen.
    Evil,
    /// Starts a board of this size.
    Deal(Spec),
    /// Asks for a size.
    CustomBoard,
    /// Starts today's board.
    Daily,
    /// Asks how much luck there should be.
    ChooseLuck,
    /// Gives random boards this much luck.
    Luck(Luck),
    /// Answers a search that found no board.
    Choose(NoBoardChoice),
    /// Lists the maps.
    Library,
    /// Asks for a board or a replay to open.
    Open,

    /// Watches the game that has ended.
    Review,
    /// Shows every figure of the game that has ended.
    Figures,
    /// Shows the records.
    Records,
    /// Lists the games played.
    History,
    /// Goes to the editor.
    Editor,
    /// Edits a copy of this board, or returns to the map that it tries out.
    EditBoard,
    /// Shows a covered board like this one, to paste or type a position into.
    Analyze,
    /// Copies the open numbers.
    CopyPosition,
    /// Copies the board's share code.
    CopyCode,

    /// Shows the settings.
    Settings,
    /// Switches the sounds, which only the window has.
    Sound,
    /// Shows the menu.
    Menu,
    /// Shows how to play.
    Help,
    /// Puts away the most pressing thing: the bot, the aim, a search, or a hint.
    Cancel,
    /// Leaves the program. The game is kept.
    Quit,
}

/// A move of a cursor. It stops at the board's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CursorMove {
    /// By one cell.
    Step(Way),
    /// By [`Way::LEAP`] cells.
    Leap(Way),
    /// As far as it goes.
    Edge(Way),
}

impl Action {
    /// Starts the world ranking's beginner board, which is offered beside the levels.
    pub const RANKING_BEGINNER: Self = Self::Deal(Spec::RANKING_BEGINNER);

    /// Every action that names no cell, size or luck, for a front end to check that it offers them all.
    pub fn all() -> Vec<Self> {
        let plain = [
            Self::NextNumber,
            Self::Probe,
            Self::Mark,
            Self::Chord,
            Self::Undo,
            Self::Pause,
            Self::GiveUp,
            Self::Hint,
            Self::LightHint,
            Self::Odds,
            Self::Peek,
            Self::Bot,
            Self::Learn,
            Self::Lesson,
            Self::FindSafeMove,
            Self::NewGame,
            Self::Retry,
            Self::NextMap,
            Self::Evil,
            Self::CustomBoard,
            Self::Daily,
            Self::ChooseLuck,
            Self::Library,
            Self::Open,
            Self::Review,
            Self::Figures,
            Self::Records,
            Self::History,
            Self::Editor,
            Self::EditBoard,
            Self::Analyze,
            Self::CopyPosition,
            Self::CopyCode,
            Self::Settings,
            Self::Sound,
            Self::Menu,
            Self::Help,
            Self::Cancel,
            Self::Quit,
        ];
        CursorMove::all()
            .map(Self::Cursor)
            .chain([Direction::Forward, Direction::Backward].map(Self::Frontier))
            .chain(plain)
            .chain(Level::ALL.map(Self::Level))
            .chain([Self::RANKING_BEGINNER])
            .chain(NoBoardChoice::ALL.map(Self::Choose))
            .collect()
    }

    /// Whether it only moves the cursor.
    pub fn moves_cursor(self) -> bool {
        matches!(self, Self::Cursor(_) | Self::Frontier(_) | Self::NextNumber)
    }
}

impl CursorMove {
    pub(in crate::ui) fn all() -> impl Iterator<Item = Self> {
        let ways = [Way::Left, Way::Up, Way::Down, Way::Right];
        [Self::Step, Self::Leap, Self::Edge].into_iter().flat_map(move |by| ways.map(by))
    }

    /// Where it takes a cursor that is on `from`.
    pub(in crate::ui) fn end(self, size: Size, from: Coord) -> Coord {
        let (down, right) = match self {
            Self::Step(way) => way.offset(1),
            Self::Leap(way) => way.offset(Way::LEAP),
            Self::Edge(way) => way.offset(size.cells() as isize),
        };
        size.step(from, down, right)
    }
}

impl Say for CursorMove {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Step(_) => tr!(text, "do-step"),
            Self::Leap(_) => tr!(text, "do-leap-eight"),
            Self::Edge(_) => tr!(text, "do-edge"),
        }
    }
}

impl Say for Action {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Cursor(by) => text.say(by),
            Self::Frontier(_) => tr!(text, "do-frontier"),
            Self::NextNumber => tr!(text, "do-next-number"),
            Self::Probe | Self::Move(Move::Probe(_)) => tr!(text, "do-probe"),
            Self::Mark | Self::Move(Move::Mark(_)) => tr!(text, "do-mark"),
            Self::Chord | Self::Move(Move::Chord(_)) => tr!(text, "do-chord"),
            Self::Undo => tr!(text, "do-undo"),
            Self::Pause => tr!(text, "do-pause"),
            Self::GiveUp => tr!(text, "do-give-up"),
            Self::Hint => tr!(text, "do-hint"),
            Self::LightHint => tr!(text, "do-nudge"),
            Self::Odds => tr!(text, "do-odds"),
            Self::Peek | Self::PeekAt(_) => tr!(text, "do-peek"),
            Self::Bot => tr!(text, "do-bot"),
            Self::Learn => tr!(text, "do-learn"),
            Self::Lesson => tr!(text, "do-lesson"),
            Self::FindSafeMove => tr!(text, "do-find-safe-move"),
            Self::NewGame => tr!(text, "do-new-game"),
            Self::Retry => tr!(text, "do-retry"),
            Self::NextMap => tr!(text, "do-next-map"),
            Self::Level(level) => text.say(level),
            Self::Deal(spec) => text.say(&Title::Random(*spec)),
            Self::Evil => tr!(text, "do-evil"),
            Self::CustomBoard => tr!(text, "do-custom"),
            Self::Daily => tr!(text, "do-daily"),
            Self::ChooseLuck => tr!(text, "do-luck"),
            Self::Luck(luck) => text.say(luck),
            Self::Choose(choice) => text.say(choice),
            Self::Library => tr!(text, "do-library"),
            Self::Open => tr!(text, "do-open"),
            Self::Review => tr!(text, "do-review"),
            Self::Figures => tr!(text, "do-figures"),
            Self::Records => tr!(text, "do-records"),
            Self::History => tr!(text, "do-history"),
            Self::Editor => tr!(text, "do-editor"),
            Self::EditBoard => tr!(text, "do-edit-board"),
            Self::Analyze => tr!(text, "do-analyze"),
            Self::CopyPosition => tr!(text, "do-copy-position"),
            Self::CopyCode => tr!(text, "do-copy-code"),
            Self::Settings => tr!(text, "do-settings"),
            Self::Sound => tr!(text, "do-sound"),
            Self::Menu => tr!(text, "do-menu"),
            Self::Help => tr!(text, "do-help"),
            Self::Cancel => tr!(text, "do-cancel"),
            Self::Quit => tr!(text, "do-quit"),
        }
    }
}
