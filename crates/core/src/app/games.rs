//! Going from one game to another.

use super::{App, Notice, Now, Round};
use crate::map::Map;
use crate::replay::{Playback, Replay};
use crate::rules::Spec;
use crate::session::{Aid, Board, Command, Options, Session, Setup};
use crate::solver::Grade;
use crate::store::{BoardKey, GameId, StoreError};

impl App {
    /// Starts a game on `board`, and remembers a random board's size for the next start.
    /// The game that was in progress stays in the history.
    pub fn play(&mut self, board: Board, now: Now) {
        if let Board::Random(spec) = board
            && spec != self.settings.board
        {
            if self.settings.board == Spec::EVIL && self.options.logic == Some(Grade::Evil) {
                self.choose_option(|options| options.logic = None, now);
            }
            self.change_settings(|settings| settings.board = spec);
        }
        self.deal(board, now);
    }

    /// Starts [`Spec::EVIL`] with evil logic. Like a level, that lasts until another size is played.
    pub(crate) fn play_evil(&mut self, now: Now) {
        let evil = |options: &mut Options| {
            (options.no_guess, options.logic) = (true, Some(Grade::Evil));
        };
        self.choose_option(evil, now);
        self.play(Board::Random(Spec::EVIL), now);
    }

    /// Starts a game on `map`, which is one of the maps of `pack`, unless that is empty.
    pub fn play_in_pack(&mut self, map: Map, pack: Vec<Map>, now: Now) {
        self.pack = pack;
        self.deal(Board::Map(map), now);
    }

    /// The map that comes after the current one in its pack.
    #[doc(hidden)]
    pub fn next_map(&self) -> Option<&Map> {
        self.pack.get(self.place_in_pack()? + 1)
    }

    /// Whether the current map is the last of a pack.
    pub(crate) fn ends_pack(&self) -> bool {
        self.place_in_pack().is_some() && self.next_map().is_none()
    }

    fn place_in_pack(&self) -> Option<usize> {
        match &self.round.session.setup().board {
            Board::Map(map) if !self.is_play_test() => {
                self.pack.iter().rposition(|other| other == map)
            }
            _ => None,
        }
    }

    /// Tries out a map that is being made. The game, and any repeat of it, enters neither the
    /// history nor the records.
    pub fn play_test(&mut self, map: Map, now: Now) {
        self.deal(Board::Map(map), now);
        self.round.is_play_test = true;
    }

    /// Whether the current game comes from [`App::play_test`].
    pub fn is_play_test(&self) -> bool {
        self.round.is_play_test
    }

    /// Deals afresh: the same size and mine count, or the same map.
    pub fn new_game(&mut self, now: Now) {
        self.given_seed = None;
        let is_play_test = self.is_play_test();
        self.deal(self.round.session.setup().board.afresh(), now);
        self.round.is_play_test = is_play_test;
    }

    /// Starts the same layout again.
    pub fn retry(&mut self, now: Now) {
        let is_play_test = self.is_play_test();
        self.begin(Round { is_play_test, ..Round::new(self.round.session.retry()) }, now);
    }

    /// Takes up a stored game, paused.
    pub fn resume(&mut self, id: GameId, now: Now) -> Result<(), StoreError> {
        self.save_clock(now);
        if !self.resume_unsaved(id, now) {
            let (session, trail, save_state) = self.games.restore(id)?;
            self.replace_round(Round { trail, save_state, ..Round::new(session) });
        }
        if let (Board::Map(map), None) = (&self.round.session.setup().board, self.place_in_pack()) {
            self.pack = self.store.pack_with(map);
        }
        // Whoever goes on with a game that curbs luck, and has no other curb set, expects the next
        // one to be the same.
        let Setup { board, options: kept, .. } = self.round.session.setup();
        let is_classic = !self.options.no_guess && self.options.guesses.is_luck();
        if is_classic && !matches!(board, Board::Daily(_)) {
            let &Options { no_guess, logic, guesses, .. } = kept;
            let logic = if no_guess { logic } else { self.options.logic };
            self.options = Options { no_guess, logic, guesses, ..self.options };
        }
        if self.round.session.game().ending().is_some() {
            self.reveal_current(now);
        }
        Ok(())
    }

    /// Starts an assisted game from the point that `playback` shows.
    pub fn play_from(&mut self, playback: &Playback, now: Now) {
        self.begin(Round::new(playback.branch()), now);
        let resumed = self.carry_out(Command::Resume, now);
        debug_assert_eq!(resumed, Ok(()), "a game that has its board can always resume");
    }

    /// A number that changes whenever another game takes the place of the current one.
    pub fn game_number(&self) -> u64 {
        self.rounds
    }

    /// The record of the current game. It holds the layout, so it is for files and for after the end.
    pub fn replay(&self) -> Replay {
        Replay { trail: self.round.trail.clone(), ..Replay::of(&self.round.session) }
    }

    /// The current board, to share or edit: a map at any time, and any other once it has ended.
    pub fn map(&self) -> Option<Map> {
        let session = &self.round.session;
        let may_show =
            matches!(session.setup().board, Board::Map(_)) || session.game().ending().is_some();
        may_show.then(|| session.dealt_map())?
    }

    /// A seed that nothing has used yet.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.dice.seed()
    }

    pub(super) fn deal(&mut self, board: Board, now: Now) {
        if !self.is_untouched() {
            self.given_seed = None;
        }
        let (seed, aid) = match (&board, self.given_seed) {
            (Board::Random(_), Some(seed)) => (seed, Some(Aid::Seed)),
            (Board::Again { .. }, _) => (0, Some(Aid::Repeat)),
            _ => (self.dice.seed(), None),
        };
        let mut setup = Setup::new(board, self.options, seed).aided(aid);
        // Saving would mark it too, but the player should know before the first move.
        if let Board::Daily(_) = setup.board
            && self.games.has_seen(BoardKey::of(&setup)).unwrap_or(false)
        {
            self.notices.push(Notice::DailyRepeated);
            setup = setup.aided(Some(Aid::Repeat));
        }
        self.begin(Round::new(Session::new(setup)), now);
    }

    pub(super) fn begin(&mut self, round: Round, now: Now) {
        self.save_clock(now);
        self.replace_round(round);
    }

    pub(super) fn replace_round(&mut self, round: Round) {
        let left = std::mem::replace(&mut self.round, round);
        self.keep_if_unsaved(left);
        self.rounds += 1;
        self.release_pointer();
    }

    /// Whether the current game has nothing in it to keep.
    pub(super) fn is_untouched(&self) -> bool {
        self.round.session.game().interactions() == 0 && self.round.session.endings() == 0
    }
}
