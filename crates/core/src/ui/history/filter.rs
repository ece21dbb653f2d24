//! Which games the history lists, and in what order.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::SystemTime;

use jiff::ToSpan;

use crate::app::Now;
use crate::rules::{Level, Spec};
use crate::session::{Date, Title};
use crate::store::{
    self, BoardKind, Entry, GameId, Games, Measure, Order, Search, Status, StoreError, Style, Whose,
};
use crate::text::Text;
use crate::tr;
use crate::ui::picker::OneOf;
use crate::ui::{Choice, Facet, Figure, Picker};

/// Which games the history lists, and in what order.
#[derive(Clone, Debug)]
pub struct HistoryFilter {
    pub(super) whose: OneOf<Whose>,
    board: OneOf<Option<BoardKind>>,
    result: OneOf<Option<Outcome>>,
    style: OneOf<Option<Style>>,
    period: OneOf<Option<Period>>,
    order: OneOf<Order>,
    today: Date,
}

/// The games that a [`HistoryFilter`] lets through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// In order.
    pub games: Vec<GameId>,
    /// The restarts that match too, and are only counted.
    restarts: usize,
}

#[derive(Clone, Copy, Debug)]
enum Outcome {
    Is(Status),
    Restart,
}

#[derive(Clone, Copy, Debug)]
enum Period {
    Today,
    Week,
    Month,
    Year(i16),
}

impl HistoryFilter {
    /// Offers the boards, years and players that `games` has, and starts on all that were played
    /// here, or on the imported ones if there are no others.
    pub fn load(games: &mut Games, now: Now) -> Result<Self, StoreError> {
        let first_year = games.first_played()?.map(|first| store::local_time(first).year());
        let mut filter = Self::new(&games.kinds()?, first_year, now.today());
        if games.last_played()?.is_none() {
            filter.show_imported();
        }
        Ok(filter)
    }

    pub(super) fn new(
        kinds: &BTreeSet<(Option<String>, BoardKind)>,
        first_year: Option<i16>,
        today: Date,
    ) -> Self {
        use Measure::{Bbbv, Date, Efficiency, Interactions, Speed, Time};
        use Status::{Lost, Playing, Quit, Won};
        use Style::{Assisted, Flags, NoFlag, NoGuess, Unassisted};

        let players: BTreeSet<_> = kinds.iter().filter_map(|(player, _)| player.clone()).collect();
        let imported = (players.len() > 1).then_some(Whose::Imported);
        let imported = imported.into_iter().chain(players.into_iter().map(Whose::Player));
        let usual: Vec<_> = (Spec::NAMED.iter().copied().map(BoardKind::Random))
            .chain([BoardKind::Daily, BoardKind::Map])
            .collect();
        let custom: BTreeSet<_> =
            kinds.iter().map(|&(_, board)| board).filter(|board| !usual.contains(board)).collect();
        let years = (first_year.unwrap_or(today.year())..=today.year()).rev().map(Period::Year);
        let best_first = [
            (Date, false),
            (Time, true),
            (Speed, false),
            (Efficiency, false),
            (Bbbv, false),
            (Interactions, true),
        ];
        let orders = best_first.into_iter().flat_map(|(by, is_rising)| {
            [Order { by, is_rising }, Order { by, is_rising: !is_rising }]
        });
        Self {
            whose: OneOf::new(Whose::PlayedHere, imported),
            board: OneOf::optional(usual.into_iter().chain(custom)),
            result: OneOf::optional(
                [Won, Lost, Quit, Playing].map(Outcome::Is).into_iter().chain([Outcome::Restart]),
            ),
            style: OneOf::optional([NoFlag, Flags, Unassisted, Assisted, NoGuess]),
            period: OneOf::optional(
                [Period::Today, Period::Week, Period::Month].into_iter().chain(years),
            ),
            order: OneOf::new(Order::default(), orders.skip(1)),
            today,
        }
    }

    /// Its controls. There is one for the player only where games were imported.
    pub fn pickers(&self, text: Text) -> Vec<Picker> {
        let pickers = [
            self.whose.picker(Facet::Player, |whose| player_choice(whose, text)),
            self.board.picker(Facet::Board, |&board| board_choice(board, text)),
            self.result.picker(Facet::Result, |&result| result_choice(result, text)),
            self.style.picker(Facet::Style, |&style| style_choice(style, text)),
            self.period.picker(Facet::Date, |&period| period_choice(period, text)),
            self.order.picker(Facet::Order, |&order| order_choice(order, text)),
        ];
        pickers.into_iter().filter(|picker| picker.choices.len() > 1).collect()
    }

    /// Takes the choice at `index` of the picker for `facet`.
    pub fn pick(&mut self, facet: Facet, index: usize) {
        match facet {
            Facet::Player => self.whose.choose(index),
            Facet::Board => self.board.choose(index),
            Facet::Result => self.result.choose(index),
            Facet::Style => self.style.choose(index),
            Facet::Date => self.period.choose(index),
            Facet::Order => self.order.choose(index),
            Facet::FirstProbe => {}
        }
    }

    /// Lists every imported game, if there is any.
    pub(super) fn show_imported(&mut self) {
        self.whose.choose(1);
    }

    /// Whether the games listed are imported ones, rather than those played here.
    pub fn lists_imported(&self) -> bool {
        *self.whose.get() != Whose::PlayedHere
    }

    /// The games to show a player. The game `in_hand` is no restart, however young.
    pub fn list(&self, games: &mut Games, in_hand: Option<GameId>) -> Result<Listing, StoreError> {
        let (restarts, others): (Vec<_>, Vec<_>) =
            games.search(&self.search(in_hand))?.into_iter().partition(|found| found.is_restart);
        let (listed, restarts) = match self.result.get() {
            Some(Outcome::Restart) => (restarts, 0),
            _ => (others, restarts.len()),
        };
        Ok(Listing { games: listed.into_iter().map(|found| found.id).collect(), restarts })
    }

    /// The games to give a script, with the restarts among them, and of `everyone` if it wants.
    pub fn list_all(
        &self,
        games: &mut Games,
        in_hand: Option<GameId>,
        everyone: bool,
    ) -> Result<Vec<GameId>, StoreError> {
        let only_restarts = matches!(self.result.get(), Some(Outcome::Restart));
        let mut search = self.search(in_hand);
        if everyone {
            search.whose = Whose::Anyone;
        }
        let found = games.search(&search)?.into_iter();
        Ok(found.filter(|found| found.is_restart || !only_restarts).map(|found| found.id).collect())
    }

    /// The time, 3BV, 3BV/s and efficiency of a listed game. Where the list is sorted by
    /// interactions, they take the last place.
    pub fn figures(&self, entry: &Entry, text: Text) -> [Figure; 4] {
        let ended = entry.performance;
        let last = match self.order.get().by {
            Measure::Interactions => Figure::interactions(text, entry.interactions),
            _ => Figure::efficiency(text, ended.and_then(|it| it.efficiency())),
        };
        let bbbv = ended.map(|it| match (entry.status, &entry.title) {
            (Status::Won, &Title::Random(spec)) => text.won_bbbv(it.bbbv, Some(spec)),
            (Status::Won, _) => text.won_bbbv(it.bbbv, None),
            _ => format!("{}/{}", it.solved_bbbv, it.bbbv),
        });
        [
            Figure::time(text, entry.time),
            Figure::bbbv(text, bbbv),
            Figure::speed(text, ended.and_then(|it| it.bbbv_per_second())),
            last,
        ]
    }

    fn search(&self, in_hand: Option<GameId>) -> Search {
        Search {
            whose: self.whose.get().clone(),
            board: *self.board.get(),
            status: self.result.get().map(|result| match result {
                Outcome::Is(status) => status,
                Outcome::Restart => Status::Playing,
            }),
            style: *self.style.get(),
            played: self.period.get().map(|period| period.span(self.today)),
            order: *self.order.get(),
            in_hand,
        }
    }
}

impl Listing {
    /// How many games are listed, and how many restarts are folded away.
    pub fn summary(&self, text: Text) -> String {
        let games = tr!(text, "history-listed", count = self.games.len());
        [games].into_iter().chain(text.restarts(self.restarts)).collect::<Vec<_>>().join(" · ")
    }
}

impl Period {
    fn span(self, today: Date) -> Range<SystemTime> {
        let last = |days: i32| [1 - days, 1].map(|offset| today.saturating_add(offset.days()));
        let [first, after] = match self {
            Self::Today => last(1),
            Self::Week => last(7),
            Self::Month => last(30),
            Self::Year(year) => [year, year + 1].map(|it| Date::new(it, 1, 1).unwrap_or(Date::MAX)),
        };
        store::start_of(first)..store::start_of(after)
    }
}

const ANY: [&str; 2] = ["all", "todas"];

fn player_choice(whose: &Whose, text: Text) -> Choice {
    match (whose, whose.name()) {
        (_, Some("")) => Choice::new(text.imported_player(""), ["unnamed", "sin-nombre"]),
        (_, Some(name)) => Choice::new(text.imported_player(name), [name; 2]),
        (Whose::Imported, _) => {
            Choice::new(tr!(text, "filter-imported"), ["imported", "importadas"])
        }
        _ => Choice::new(tr!(text, "filter-played-here"), ["here", "aquí"]),
    }
}

fn board_choice(board: Option<BoardKind>, text: Text) -> Choice {
    let spec = match board {
        None => return Choice::new(tr!(text, "filter-all-boards"), ANY),
        Some(BoardKind::Daily) => {
            return Choice::new(tr!(text, "group-daily"), ["daily", "diario"]);
        }
        Some(BoardKind::Map) => return Choice::new(tr!(text, "filter-maps"), ["maps", "mapas"]),
        Some(BoardKind::Random(spec)) => spec,
    };
    let counts = format!("{}x{}/{}", spec.size().rows(), spec.size().cols(), spec.mines());
    let words = match spec.level() {
        Some(Level::Beginner) => ["beginner", "principiante"],
        Some(Level::Intermediate) => ["intermediate", "intermedio"],
        Some(Level::Expert) => ["expert", "experto"],
        None if spec == Spec::RANKING_BEGINNER => ["8x8"; 2],
        None => [counts.as_str(); 2],
    };
    Choice::new(text.say(&Title::Random(spec)), words)
}

fn result_choice(result: Option<Outcome>, text: Text) -> Choice {
    let (label, words) = match result {
        None => (tr!(text, "filter-all-results"), ANY),
        Some(Outcome::Is(Status::Won)) => (tr!(text, "filter-won"), ["won", "ganadas"]),
        Some(Outcome::Is(Status::Lost)) => (tr!(text, "filter-lost"), ["lost", "perdidas"]),
        Some(Outcome::Is(Status::Quit)) => (tr!(text, "filter-quit"), ["quit", "abandonadas"]),
        Some(Outcome::Is(Status::Playing)) => {
            (tr!(text, "filter-unfinished"), ["unfinished", "sin-terminar"])
        }
        Some(Outcome::Restart) => (tr!(text, "filter-restarts"), ["restarts", "reinicios"]),
    };
    Choice::new(label, words)
}

/// The records have two of these too.
pub(in crate::ui) fn style_choice(style: Option<Style>, text: Text) -> Choice {
    let (label, words) = match style {
        None => (tr!(text, "filter-any-style"), ANY),
        Some(Style::NoFlag) => (tr!(text, "filter-no-flag"), ["no-flag", "sin-banderas"]),
        Some(Style::Flags) => (tr!(text, "filter-flags"), ["flags", "con-banderas"]),
        Some(Style::Unassisted) => (tr!(text, "filter-unassisted"), ["unassisted", "sin-ayuda"]),
        Some(Style::Assisted) => (tr!(text, "filter-assisted"), ["assisted", "con-ayuda"]),
        Some(Style::NoGuess) => (tr!(text, "filter-no-guess"), ["no-guess", "sin-adivinar"]),
    };
    Choice::new(label, words)
}

fn period_choice(period: Option<Period>, text: Text) -> Choice {
    match period {
        None => Choice::new(tr!(text, "filter-any-date"), ANY),
        Some(Period::Today) => Choice::new(tr!(text, "filter-today"), ["today", "hoy"]),
        Some(Period::Week) => Choice::new(tr!(text, "filter-week"), ["week", "semana"]),
        Some(Period::Month) => Choice::new(tr!(text, "filter-month"), ["month", "mes"]),
        Some(Period::Year(year)) => {
            Choice::new(year.to_string(), [&year.to_string(); 2].map(String::as_str))
        }
    }
}

fn order_choice(Order { by, is_rising }: Order, text: Text) -> Choice {
    use Measure::{Bbbv, Date, Efficiency, Interactions, Speed, Time};
    let (label, words) = match (by, is_rising) {
        (Date, false) => (tr!(text, "order-latest"), ["latest", "recientes"]),
        (Date, true) => (tr!(text, "order-oldest"), ["oldest", "antiguas"]),
        (Time, true) => (tr!(text, "order-fastest"), ["time", "tiempo"]),
        (Time, false) => (tr!(text, "order-slowest"), ["worst-time", "peor-tiempo"]),
        (Speed, false) => (tr!(text, "records-best-speed"), ["speed", "velocidad"]),
        (Speed, true) => (tr!(text, "order-worst-speed"), ["worst-speed", "peor-velocidad"]),
        (Efficiency, false) => (tr!(text, "records-best-efficiency"), ["efficiency", "eficiencia"]),
        (Efficiency, true) => {
            (tr!(text, "order-worst-efficiency"), ["worst-efficiency", "peor-eficiencia"])
        }
        (Bbbv, false) => (tr!(text, "order-most-bbbv"), ["3bv", "3bv"]),
        (Bbbv, true) => (tr!(text, "order-least-bbbv"), ["least-3bv", "menor-3bv"]),
        (Interactions, true) => (tr!(text, "records-fewest"), ["interactions", "interacciones"]),
        (Interactions, false) => {
            (tr!(text, "order-most-interactions"), ["most-interactions", "más-interacciones"])
        }
    };
    Choice::new(label, words)
}
