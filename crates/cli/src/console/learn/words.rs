//! The words under Learn, and what a line of them asks for.

use buscaminas_core::rules::Move;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Button, Content, LearnAction as Action, Menu};

use crate::console::input::Part;
use crate::console::vocabulary::{Row, Vocabulary, echo, fold, is_bare_cell};
use crate::parse::{cell, from_one, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Safe,
    Mine,
    Chord,
    Hint,
    Next,
    Previous,
    Lesson,
    Back,
    Board,
    Row,
    Column,
    Around,
    Play,
    Exit,
    Help,
}

impl Vocabulary for Word {
    #[rustfmt::skip]
    const ROWS: &[Row<Self>] = &[
        (Self::Safe, &["safe", "probe", "p"], &["segura", "sondear", "s"], |text| tr!(text, "learn-help-safe")),
        (Self::Mine, &["mine", "mark", "m", "flag", "f"], &["mina", "marcar", "m", "bandera"], |text| tr!(text, "learn-help-mine")),
        (Self::Chord, &["chord", "c"], &["despejar", "c"], |text| tr!(text, "help-chord")),
        (Self::Hint, &["hint"], &["pista"], |text| tr!(text, "help-hint")),
        (Self::Next, &["next", "skip", "n"], &["siguiente", "saltar"], |text| tr!(text, "learn-help-next")),
        (Self::Previous, &["previous"], &["anterior"], |text| tr!(text, "learn-help-previous")),
        (Self::Lesson, &["lesson"], &["lección"], |text| tr!(text, "help-lesson")),
        (Self::Back, &["back"], &["volver"], |text| tr!(text, "learn-help-back")),
        (Self::Board, &["board"], &["tablero"], |text| tr!(text, "help-board")),
        (Self::Row, &["row"], &["fila"], |text| tr!(text, "help-row")),
        (Self::Column, &["column", "col"], &["columna"], |text| tr!(text, "help-column")),
        (Self::Around, &["around"], &["alrededor"], |text| tr!(text, "help-around")),
        (Self::Play, &["play"], &["jugar"], |text| tr!(text, "learn-help-play")),
        (Self::Exit, &["exit", "quit", "q"], &["salir", "terminar"], |text| tr!(text, "learn-help-exit")),
        (Self::Help, &["help", "?"], &["ayuda", "?"], |text| tr!(text, "learn-help-help")),
    ];
}

/// The words that stand for an action with nothing after them.
const ACTIONS: [(Word, Action); 5] = [
    (Word::Hint, Action::Hint),
    (Word::Next, Action::Next),
    (Word::Previous, Action::Previous),
    (Word::Lesson, Action::Lesson),
    (Word::Back, Action::Back),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Act(Action),
    Show,
    Read(Part),
    Help,
    Play,
    Exit,
}

/// Each of a page's buttons with what to type for it: a word, or else a number.
pub(super) fn typed_for(buttons: &[Button], text: Text) -> impl Iterator<Item = (String, &Button)> {
    let mut numbers = 1..;
    buttons.iter().map(move |button| {
        let word = ACTIONS.iter().find(|&&(_, action)| action == button.action);
        let word = word.map(|(word, _)| word.spelling(text).to_owned());
        (word.unwrap_or_else(|| numbers.next().unwrap_or(0).to_string()), button)
    })
}

impl Input {
    /// What `line` asks for while `content` is shown, or why it cannot be read.
    pub(super) fn parse(line: &str, content: &Content, text: Text) -> Result<Self, String> {
        let chosen = match content {
            Content::Menu(menu) => entry(line, menu),
            Content::Page(page) => typed_for(&page.buttons, text)
                .find(|(typed, button)| typed == line || line.is_empty() && button.is_main)
                .map(|(_, button)| button.action),
        };
        let (word, rest) = match (chosen, Word::split(line), content) {
            (Some(action), ..) => return Ok(Self::Act(action)),
            _ if line.is_empty() => return Ok(Self::Show),
            (_, Some(split), _) => split,
            (.., Content::Menu(menu)) => {
                return Err(tr!(text, "learn-no-such-entry", count = menu.entries.len()));
            }
            _ if is_bare_cell(line) => (Word::Safe, line),
            _ => return Err(tr!(text, "learn-unknown", word = echo(line))),
        };
        Self::of(word, rest).ok_or_else(|| word.usage(text))
    }

    fn of(word: Word, rest: &str) -> Option<Self> {
        Some(match word {
            Word::Safe => Self::Act(Action::Move(Move::Probe(cell(rest)?))),
            Word::Mine => Self::Act(Action::Move(Move::Mark(cell(rest)?))),
            Word::Chord => Self::Act(Action::Move(Move::Chord(cell(rest)?))),
            Word::Row => Self::Read(Part::Row(from_one(number(rest)?))),
            Word::Column => Self::Read(Part::Column(from_one(number(rest)?))),
            Word::Around => Self::Read(Part::Around(cell(rest)?)),
            Word::Help => Self::Help,
            _ if !rest.is_empty() => return None,
            Word::Board => Self::Read(Part::Board),
            Word::Play => Self::Play,
            Word::Exit => Self::Exit,
            _ => Self::Act(ACTIONS.iter().find(|&&(other, _)| other == word)?.1),
        })
    }
}

/// The entry that `line` means: the selected one, or one by its number or by a part of its name.
fn entry(line: &str, menu: &Menu) -> Option<Action> {
    let has_name = |name: &str| fold(name).contains(&fold(line));
    let entry = match number(line) {
        _ if line.is_empty() => menu.entries.get(menu.selected),
        Some(number) => menu.entries.get(from_one(number)),
        None if Word::split(line).is_some() => None,
        None => menu.entries.iter().find(|entry| has_name(&entry.name)),
    };
    entry.map(|entry| Action::Open(entry.topic))
}
