//! Starting up: which board, with which options.

use std::hash::{BuildHasher, RandomState};

use super::autosave::Autosave;
use super::learning::Learning;
use super::notice::Notices;
use super::overview::Reader;
use super::{App, Notice, Now, Round};
use crate::job::Waker;
use crate::map;
use crate::pointer::Pointer;
use crate::rules::{Dice, FirstProbe, GuessRule, WinRule};
use crate::session::{Board, Options, Session, Setup};
use crate::solver::Grade;
use crate::store::{Games, Settings, Store, StoreError};
use crate::text::Language;

/// How to start an [`App`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    front_end: FrontEnd,
    /// What the command line asks for.
    pub request: Request,
    /// The language that the command line asks for.
    pub language: Option<Language>,
    /// Whether the command line switches the screen reader's setting on, for this run alone.
    pub screen_reader: bool,
    /// The source of every seed that the player does not give. Tests fix it.
    pub entropy: u64,
    /// Whether to store anything. If not, the settings are only read, and the history is empty.
    pub saves: bool,
    /// Called when background work finishes.
    pub waker: Waker,
}

/// The kinds of front end, which differ in a few defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrontEnd {
    /// Line by line. Flags can win, an unfinished game is resumed only on request, and the bot
    /// keeps no pace, as nobody sees its moves one by one.
    Console,
    /// A window or a whole terminal. Only clearing wins, and an unfinished game comes back.
    FullScreen,
}

/// The game that a command line asks for. `None` leaves a choice to the saved settings, or, where
/// a board is named, to the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The board.
    pub board: Option<Board>,
    /// What its reader had to say about a map.
    pub map_notices: Vec<map::Notice>,
    /// The maps of the pack that the board is in.
    pub pack: Vec<map::Map>,
    /// Whether to take up the unfinished game played last.
    pub resume: bool,
    /// The first game's seed.
    pub seed: Option<u64>,
    /// What a random board promises about the first probe.
    pub first_probe: Option<FirstProbe>,
    /// Whether random boards can be cleared by logic alone.
    pub no_guess: Option<bool>,
    /// The grade of such boards. It implies `no_guess`.
    pub logic: Option<Grade>,
    /// What becomes of a guess on a random board.
    pub guesses: Option<GuessRule>,
    /// What counts as a win.
    pub win: Option<WinRule>,
    /// Whether a zero opens its neighbours.
    pub expansion: Option<bool>,
    /// Whether marking a flag turns it into a question mark.
    pub question_marks: Option<bool>,
}

/// Why a game cannot be taken up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// There is no unfinished game.
    NothingToResume,
    /// The stored games cannot be read.
    Store(StoreError),
}

impl From<StoreError> for StartError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Launch {
    /// A start with nothing asked for and unpredictable boards.
    pub fn new(front_end: FrontEnd) -> Self {
        // The standard library keys each hasher from the system's randomness.
        let entropy = RandomState::new().hash_one(());
        Self {
            front_end,
            request: Request::default(),
            language: None,
            screen_reader: false,
            entropy,
            saves: true,
            waker: Waker::default(),
        }
    }
}

impl FrontEnd {
    /// The options that `settings` stand for in this front end.
    pub(super) fn options(self, settings: &Settings) -> Options {
        let &Settings { first_probe, no_guess, logic, guesses, expansion, question_marks, .. } =
            settings;
        let win = settings.win.unwrap_or(match self {
            Self::Console => WinRule::Conjecture,
            Self::FullScreen => WinRule::Classic,
        });
        Options { first_probe, no_guess, logic, guesses, win, expansion, question_marks }
    }
}

impl Request {
    /// The options asked for, with the defaults for the rest.
    pub fn options(&self, front_end: FrontEnd) -> Options {
        self.options_over(front_end.options(&Settings::default()))
    }

    fn notices(&self) -> impl Iterator<Item = Notice> {
        let is_map = matches!(self.board, Some(Board::Map(_)));
        let is_fixed = is_map || matches!(self.board, Some(Board::Daily(_)));
        let moves_mines = self.guesses.is_some_and(|rule| !rule.is_luck());
        let futile = [
            (is_map && self.no_guess() == Some(true)).then_some(Notice::MapIsFixed),
            (is_fixed && moves_mines).then_some(Notice::GuessesNotRuled),
        ];
        self.map_notices.iter().copied().map(Notice::Map).chain(futile.into_iter().flatten())
    }

    fn no_guess(&self) -> Option<bool> {
        self.no_guess.or(self.logic.map(|_| true))
    }

    fn options_over(&self, base: Options) -> Options {
        // Saved no-guess boards would make nothing of these, which were asked for just now.
        let is_overruled = self.first_probe.is_some_and(|policy| policy != FirstProbe::Opening)
            || self.guesses == Some(GuessRule::Fair);
        Options {
            first_probe: self.first_probe.unwrap_or(base.first_probe),
            no_guess: self.no_guess().unwrap_or(base.no_guess && !is_overruled),
            logic: self.logic.or(base.logic),
            guesses: self.guesses.unwrap_or(base.guesses),
            win: self.win.unwrap_or(base.win),
            expansion: self.expansion.unwrap_or(base.expansion),
            question_marks: self.question_marks.unwrap_or(base.question_marks),
        }
    }
}

impl App {
    /// Loads the settings and sets up the first game. Only a request to resume can fail: any
    /// other trouble with the store becomes a [`Notice`].
    pub fn start(store: Store, launch: Launch, now: Now) -> Result<Self, StartError> {
        let Launch { front_end, mut request, language, screen_reader, entropy, saves, waker } =
            launch;
        let mut notices = Notices::default();
        let (mut settings, problems) = store.read_settings();
        problems.into_iter().for_each(|problem| notices.settings_fail(problem));
        settings.screen_reader |= screen_reader;
        let options = match request.board {
            Some(_) => request.options(front_end),
            None => request.options_over(front_end.options(&settings)),
        };
        let usual_board = Board::Random(settings.board);
        let mut games = if saves { store.games() } else { Games::none() };
        let mut app = Self {
            front_end,
            learning: if saves { Learning::load(&mut games) } else { Learning::default() },
            overview: Reader::default(),
            games,
            saves,
            autosave: Autosave::default(),
            store,
            language: language.or(settings.language).unwrap_or_else(Language::of_system),
            settings,
            options,
            given_seed: request.seed,
            dice: Dice::new(entropy),
            waker,
            origin: now.instant(),
            notices,
            pointer: Pointer::default(),
            round: Round::new(Session::new(Setup::new(usual_board.clone(), Options::default(), 0))),
            pack: std::mem::take(&mut request.pack),
            rounds: 0,
        };
        app.sync_pointer();
        let comes_back = front_end == FrontEnd::FullScreen && request == Request::default();
        request.notices().for_each(|notice| app.notices.push(notice));
        app.deal(request.board.take().unwrap_or(usual_board), now);
        if request.resume {
            let entry = app.games.last_unfinished(None)?.ok_or(StartError::NothingToResume)?;
            app.resume(entry.id, now)?;
            app.options = request.options_over(app.options);
            let kept = app.view(now).options();
            if request.options_over(kept) != kept {
                app.notices.push(Notice::OptionsWait);
            }
        } else if comes_back
            && let Some(entry) = app.left_unfinished()
            && let Err(error) = app.resume(entry.id, now)
        {
            app.notices.push(Notice::Skipped(error));
        }
        Ok(app)
    }
}
