//! What each cell shows: its sign, and what that stands on.

use buscaminas_core::pointer::Pointer;
use buscaminas_core::rules::{Coord, Ending, Tile};
use buscaminas_core::session::{Phase, View};
use buscaminas_core::solver::{HintKind, Probabilities};
use buscaminas_core::text::{Text, whole_percent};
use buscaminas_core::ui::{Highlight, Numeral, Numerals, Role};

use crate::look::{Ground, Ink, Tone};

/// The chances of a mine at which a cell's heat goes up a level.
const HEAT_STEPS: [f64; Ground::HOTTEST] = [0.15, 0.3, 0.55];

/// A covered cell that the words speak of. Without colour, a dot would pass for an open cell.
pub(super) const SPOKEN_OF: char = '□';

/// A board with everything that is drawn over it.
pub(crate) struct Scene<'a> {
    pub(super) tile: Box<dyn Fn(Coord) -> Tile + 'a>,
    /// The game, if the board is one.
    view: Option<View<'a>>,
    /// What the border says, where there is no panel to say it.
    pub title: String,
    /// The colour of the border.
    pub tone: Tone,
    pub start: Option<Coord>,
    pub cursor: Option<Coord>,
    /// The cells that are lightly marked: the cursor's neighbours, or the pointer's path.
    pub near: Vec<Coord>,
    pub pointer: Option<&'a Pointer>,
    pub odds: Option<&'a Probabilities>,
    pub numerals: Numerals,
    /// The cells that the words beside the board speak of.
    highlight: Highlight,
    /// A screen's own marks, which go over all but the cursor.
    pub marks: Option<&'a dyn Fn(Coord, Face) -> Face>,
    /// Whether rows and columns are numbered, as they are while a sentence names cells.
    pub has_rulers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub sign: Sign,
    pub ink: Ink,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    /// A covered cell with nothing on it.
    Lid,
    /// An open cell with no mine around it.
    Empty,
    Mark(char),
    /// A sign with a letter or a mark after it, such as a number that a sentence names.
    Tagged(char, char),
    /// The chance of a mine, from 1 to 99.
    Percent(u8),
}

impl Face {
    pub(crate) fn new(mark: char, ink: Ink, ground: Ground) -> Self {
        Self { sign: Sign::Mark(mark), ink, ground }
    }

    pub(crate) fn signal(mark: char, tone: Tone) -> Self {
        Self::new(mark, Ink::Tone(tone), Ground::Signal(tone))
    }

    pub(crate) fn start() -> Self {
        Self::signal('◎', Tone::Good)
    }

    pub(super) fn of(tile: Tile) -> Self {
        let strong = Ink::Tone(Tone::Strong);
        match tile {
            Tile::Covered => Self { sign: Sign::Lid, ink: strong, ground: Ground::Covered },
            Tile::Open(0) => {
                Self { sign: Sign::Empty, ink: Ink::Tone(Tone::Line), ground: Ground::Open }
            }
            Tile::Open(mines) => Self::new(tile.symbol(), Ink::Digit(mines), Ground::Open),
            Tile::Question => Self::new('?', strong, Ground::CoveredNear),
            Tile::Flag | Tile::FoundMine => Self::new('⚑', Ink::Flag, Ground::Flagged),
            Tile::UnfoundMine => Self::new('✱', strong, Ground::Mined),
            Tile::Exploded => Self::signal('◉', Tone::Bad),
            Tile::WrongFlag => Self::signal('✗', Tone::Caution),
        }
    }

    fn of_numeral(numeral: Numeral) -> Self {
        let open = |mark, tone| Self::new(mark, Ink::Tone(tone), Ground::Open);
        match numeral {
            Numeral::Faded(0) => Self::of(Tile::Open(0)),
            Numeral::Faded(number) => open(Tile::Open(number).symbol(), Tone::Line),
            Numeral::Lacking(0) => open('0', Tone::Faint),
            Numeral::Lacking(flags) => Self::of(Tile::Open(flags)),
            Numeral::Negative => Self::signal('-', Tone::Caution),
        }
    }

    fn of_chance(chance: f64) -> Self {
        if chance <= 0.0 {
            return Self::signal('✓', Tone::Good);
        }
        let heat = Ground::Heat(HEAT_STEPS.iter().filter(|&&step| chance >= step).count());
        let sign =
            if chance >= 1.0 { Sign::Mark('!') } else { Sign::Percent(whole_percent(chance)) };
        Self { sign, ink: Ink::Tone(Tone::Plain), ground: heat }
    }

    /// Whether it shows an open cell, or what a peek finds there.
    pub(super) fn is_open(self) -> bool {
        let is_number = matches!(self.sign, Sign::Mark('0'..='8') | Sign::Tagged('0'..='8', _));
        is_number
            || self.sign == Sign::Empty
            || matches!(self.ground, Ground::Open | Ground::OpenNear | Ground::Peeked)
    }

    pub(crate) fn on(self, ground: Ground) -> Self {
        Self { ground, ..self }
    }

    pub(crate) fn tagged(self, tag: char) -> Self {
        let mark = match self.sign {
            Sign::Mark(mark) | Sign::Tagged(mark, _) => mark,
            Sign::Empty => '0',
            Sign::Lid | Sign::Percent(_) => ' ',
        };
        let ink = if self.sign == Sign::Empty { Ink::Tone(Tone::Faint) } else { self.ink };
        Self { sign: Sign::Tagged(mark, tag), ink, ..self }
    }
}

impl<'a> Scene<'a> {
    /// A board that shows `tile`, and nothing else yet.
    pub(crate) fn new(tile: impl Fn(Coord) -> Tile + 'a) -> Self {
        Self {
            tile: Box::new(tile),
            view: None,
            title: String::new(),
            tone: Tone::Accent,
            start: None,
            cursor: None,
            near: Vec::new(),
            pointer: None,
            odds: None,
            numerals: Numerals::default(),
            highlight: Highlight::default(),
            marks: None,
            has_rulers: false,
        }
    }

    /// The board of a game.
    pub(crate) fn of(view: View<'a>, text: Text) -> Self {
        let tone = match view.phase() {
            Phase::Ended(Ending::Won(_)) => Tone::Good,
            Phase::Ended(Ending::Exploded { .. }) => Tone::Bad,
            Phase::Ended(Ending::GaveUp) => Tone::Caution,
            Phase::Paused => Tone::Line,
            Phase::Ready | Phase::Dealing | Phase::NoBoard(_) | Phase::Playing => Tone::Accent,
        };
        let (title, start) = (text.say(&view.title()), view.start());
        Self { view: Some(view), title, tone, start, ..Self::new(move |at| view.tile(at)) }
    }

    /// Marks the cells that the words beside the board speak of.
    pub(crate) fn point_out(&mut self, highlight: Highlight) {
        let has_exploded =
            matches!(self.view.and_then(View::ending), Some(Ending::Exploded { .. }));
        self.has_rulers = !highlight.is_empty() || has_exploded;
        if !highlight.is_empty() {
            // The cursor's neighbours would pass for cells that are spoken of.
            self.near.clear();
        }
        self.highlight = highlight;
    }

    /// Whether `at` is in a hint's area, while that is all that the hint tells.
    pub(super) fn is_in_area(&self, at: Coord) -> bool {
        let Highlight { reason, area, .. } = &self.highlight;
        reason.is_empty() && area.is_some_and(|area| area.contains(at))
    }

    /// A chance that is neither 0 nor 1 shows only if `has_figure`.
    pub(super) fn face(&self, at: Coord, has_figure: bool, is_near: bool) -> Face {
        let face = self.advised(at, (self.tile)(at), has_figure);
        let face = self.marks.map_or(face, |marks| marks(at, face));
        match face.ground {
            Ground::Signal(_) => face,
            _ if self.cursor == Some(at) => face.on(Ground::Cursor),
            Ground::Covered if is_near => face.on(Ground::CoveredNear),
            Ground::Open if is_near => face.on(Ground::OpenNear),
            _ => face,
        }
    }

    fn advised(&self, at: Coord, tile: Tile, has_figure: bool) -> Face {
        if let Some(content) = self.view.and_then(|view| view.peeked(at)) {
            return Face::of(content.into()).on(Ground::Peeked);
        }
        if tile.can_be_probed() && self.pointer.is_some_and(|pointer| pointer.presses(at)) {
            return Face::of(Tile::Open(0));
        }
        match self.highlight.target {
            Some((cell, kind)) if cell == at => return target_face(kind, tile),
            _ if self.start == Some(at) && tile.can_be_probed() => {
                return Face::start();
            }
            _ => {}
        }
        let numeral = self.view.and_then(|view| self.numerals.at(at, view));
        let face = numeral.map_or(Face::of(tile), Face::of_numeral);
        let chance = self.odds.and_then(|odds| odds.get(at)).filter(|&chance| {
            tile.can_be_probed() && (has_figure || chance <= 0.0 || chance >= 1.0)
        });
        match (face.ground, self.highlight.reason.get(&at)) {
            (Ground::Signal(_), _) => face,
            (_, None) => chance.map_or(face, Face::of_chance),
            (_, Some(&Role::Number(Some(label)))) => {
                face.tagged(label.letter()).on(Ground::Evidence(label.index()))
            }
            (_, Some(Role::Number(None))) => face.on(Ground::Evidence(0)),
            (_, Some(Role::Wrong)) => Face::signal(tile.symbol(), Tone::Bad).tagged('?'),
            (_, Some(Role::Safe)) => target_face(HintKind::Safe, tile),
            (_, Some(Role::Mine)) => target_face(HintKind::Mine, tile),
            (_, Some(Role::KnownMine)) if tile.can_be_probed() => {
                Face::of(Tile::UnfoundMine).on(Ground::Related)
            }
            (Ground::Covered, Some(Role::Undecided)) => {
                Face::new(SPOKEN_OF, face.ink, Ground::Related)
            }
            (_, Some(Role::KnownMine | Role::Undecided)) => face.on(Ground::Related),
        }
    }
}

fn target_face(kind: HintKind, tile: Tile) -> Face {
    match (kind, tile) {
        (HintKind::Safe, Tile::Flag | Tile::WrongFlag) => Face::signal('✗', Tone::Good),
        (HintKind::Safe, _) => Face::signal('✓', Tone::Good),
        (HintKind::Mine, _) => Face::signal('!', Tone::Bad),
        (HintKind::Guess, _) => Face::signal('?', Tone::Accent),
    }
}
