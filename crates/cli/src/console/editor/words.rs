//! The editor's words, and what a line of them asks for.

use buscaminas_core::editor::{Edit, Flip, Symmetry, Turn};
use buscaminas_core::rules::{Coord, Way};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::EditorAction as Action;

use crate::console::input::Part;
use crate::console::vocabulary::{Row, Vocabulary, echo, fold, is_bare_cell};
use crate::console::words;
use crate::parse::{cell, from_one, number, numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Size,
    Mine,
    Start,
    Open,
    Scatter,
    Solve,
    Undo,
    Test,
    Name,
    Save,
    Exit,
    Redo,
    Clear,
    Mirror,
    Flip,
    Turn,
    Shift,
    Author,
    Description,
    New,
    Load,
    Discard,
    Maps,
    Code,
    Board,
    Row,
    Column,
    View,
    Play,
    Help,
}

impl Vocabulary for Word {
    #[rustfmt::skip]
    const ROWS: &[Row<Self>] = &[
        (Self::Size, &["size"], &["tamaño"], |text| tr!(text, "edit-help-size")),
        (Self::Mine, &["mine", "m"], &["mina", "m"], |text| tr!(text, "edit-help-mine")),
        (Self::Start, &["start"], &["inicio"], |text| tr!(text, "edit-help-start")),
        (Self::Open, &["open", "give"], &["abrir", "dar"], |text| tr!(text, "edit-help-open")),
        (Self::Scatter, &["scatter"], &["repartir", "azar"], |text| tr!(text, "edit-help-scatter")),
        (Self::Solve, &["solve"], &["resolver"], |text| tr!(text, "edit-help-solve")),
        (Self::Undo, &["undo"], &["deshacer"], |text| tr!(text, "edit-help-undo")),
        (Self::Test, &["test"], &["probar"], |text| tr!(text, "edit-help-test")),
        (Self::Name, &["name"], &["nombre"], |text| tr!(text, "edit-help-name")),
        (Self::Save, &["save"], &["guardar"], |text| tr!(text, "edit-help-save")),
        (Self::Exit, &["exit", "quit", "q"], &["salir", "terminar"], |text| tr!(text, "edit-help-exit")),
        (Self::Redo, &["redo"], &["rehacer"], |text| tr!(text, "edit-help-redo")),
        (Self::Clear, &["clear"], &["vaciar"], |text| tr!(text, "edit-help-clear")),
        (Self::Mirror, &["mirror"], &["espejo"], |text| tr!(text, "edit-help-mirror")),
        (Self::Flip, &["flip"], &["voltear"], |text| tr!(text, "edit-help-flip")),
        (Self::Turn, &["turn"], &["girar"], |text| tr!(text, "edit-help-turn")),
        (Self::Shift, &["shift"], &["desplazar"], |text| tr!(text, "edit-help-shift")),
        (Self::Author, &["author"], &["autor"], |text| tr!(text, "edit-help-author")),
        (Self::Description, &["description"], &["descripción"], |text| tr!(text, "edit-help-description")),
        (Self::New, &["new"], &["nuevo"], |text| tr!(text, "edit-help-new")),
        (Self::Load, &["load", "edit"], &["cargar", "editar"], |text| tr!(text, "edit-help-load")),
        (Self::Discard, &["discard"], &["descartar"], |text| tr!(text, "edit-help-discard")),
        (Self::Maps, &["maps"], &["mapas"], |text| tr!(text, "help-maps")),
        (Self::Code, &["code"], &["código"], |text| tr!(text, "help-code")),
        (Self::Board, &["board"], &["tablero"], |text| tr!(text, "help-board")),
        (Self::Row, &["row"], &["fila"], |text| tr!(text, "help-row")),
        (Self::Column, &["column", "col"], &["columna"], |text| tr!(text, "help-column")),
        (Self::View, &["view"], &["ver"], |text| tr!(text, "help-view")),
        (Self::Play, &["play"], &["jugar"], |text| tr!(text, "edit-help-play")),
        (Self::Help, &["help", "?"], &["ayuda", "?"], |text| tr!(text, "edit-help-help")),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Act(Action),
    /// An action at this cell, where the other front ends have a cursor.
    At(Coord, Action),
    /// An action, with the numbers that its dialog would ask for.
    With(Vec<usize>, Action),
    Start(Coord),
    Edit(Edit),
    SaveIn(String),
    Load(String),
    Discard,
    /// A blank line, or the same with another middle of the window.
    Show(Option<Coord>),
    Read(Part),
    HelpWith(Word),
    Exit,
}

impl Input {
    /// What `line` asks for, or why it cannot be read.
    pub(super) fn parse(line: &str, text: Text) -> Result<Self, String> {
        let (word, rest) = match Word::split(line) {
            _ if line.is_empty() => return Ok(Self::Show(None)),
            _ if is_bare_cell(line) => (Word::Mine, line),
            split => split.ok_or_else(|| tr!(text, "edit-unknown", word = echo(line)))?,
        };
        let input = Self::alone(word).filter(|_| rest.is_empty()).or_else(|| Self::of(word, rest));
        input.ok_or_else(|| word.usage(text))
    }

    fn alone(word: Word) -> Option<Self> {
        Some(Self::Act(match word {
            Word::Start => Action::FindStart,
            Word::Solve => Action::MakeSolvable,
            Word::Undo => Action::Undo,
            Word::Redo => Action::Redo,
            Word::Test => Action::Test,
            Word::Save => Action::Save,
            Word::Clear => Action::Clear,
            Word::New => Action::New,
            Word::Maps => Action::Library,
            Word::Code => Action::CopyCode,
            Word::Play => Action::Back,
            Word::Help => Action::Help,
            Word::Discard => return Some(Self::Discard),
            Word::Board => return Some(Self::Read(Part::Board)),
            Word::Exit => return Some(Self::Exit),
            _ => return None,
        }))
    }

    fn of(word: Word, rest: &str) -> Option<Self> {
        let choice = fold(rest);
        Some(match (word, choice.as_str()) {
            (Word::Size, sides) => {
                let sides = numbers(&sides.replace('x', " ")).filter(|sides| sides.len() == 2)?;
                Self::With(sides, Action::Resize)
            }
            (Word::Scatter, mines) => Self::With(vec![number(mines)?], Action::Scatter),
            (Word::Mine, at) => Self::At(cell(at)?, Action::Toggle),
            (Word::Open, at) => Self::At(cell(at)?, Action::GiveHere),
            (Word::Start, "off" | "no") => Self::Edit(Edit::Start(None)),
            (Word::Start, at) => Self::Start(cell(at)?),
            (Word::Solve, "move" | "mover" | "moviendo") => Self::Act(Action::MoveMines),
            (Word::Mirror, axis) => Self::Act(Action::Mirror(symmetry(axis)?)),
            (Word::Flip, "horizontal") => Self::Act(Action::Flip(Flip::LeftRight)),
            (Word::Flip, "vertical") => Self::Act(Action::Flip(Flip::TopBottom)),
            (Word::Turn, side) => Self::Act(Action::Rotate(match way(side)? {
                Way::Left => Turn::Anticlockwise,
                Way::Right => Turn::Clockwise,
                Way::Up | Way::Down => return None,
            })),
            (Word::Shift, side) => Self::Act(Action::Shift(way(side)?)),
            (Word::Name, _) => Self::Edit(Edit::Name(rest.into())),
            (Word::Author, _) => Self::Edit(Edit::Author(rest.into())),
            (Word::Description, _) => Self::Edit(Edit::Description(rest.into())),
            (Word::Save, _) => Self::SaveIn(rest.into()),
            (Word::Load, _) if !rest.is_empty() => Self::Load(rest.into()),
            (Word::Row, row) => Self::Read(Part::Row(from_one(number(row)?))),
            (Word::Column, col) => Self::Read(Part::Column(from_one(number(col)?))),
            (Word::View, at) => Self::Show(Some(cell(at)?)),
            (Word::Help, word) => Word::named(word).map_or(Self::Act(Action::Help), Self::HelpWith),
            _ => return None,
        })
    }
}

fn symmetry(axis: &str) -> Option<Symmetry> {
    match axis {
        "off" | "no" => Some(Symmetry::None),
        "horizontal" => Some(Symmetry::LeftRight),
        "vertical" => Some(Symmetry::TopBottom),
        "both" | "ambos" => Some(Symmetry::Both),
        _ => None,
    }
}

/// The ways are spelt as in the game.
fn way(typed: &str) -> Option<Way> {
    match words::Word::named(typed)? {
        words::Word::Up => Some(Way::Up),
        words::Word::Down => Some(Way::Down),
        words::Word::Left => Some(Way::Left),
        words::Word::Right => Some(Way::Right),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use buscaminas_core::text::Language;

    use super::*;

    #[test]
    fn every_action_of_the_editor_has_a_word_in_each_language_or_a_reason() {
        let english = ["move", "off", "both", "up", "down", "left", "right"];
        let spanish = ["mover", "no", "ambos", "arriba", "abajo", "izquierda", "derecha"];
        for (language, own) in [(Language::English, english), (Language::Spanish, spanish)] {
            let text = Text::new(language);
            let rests = [&own[..], &["", "1", "1 1", "horizontal", "vertical"]].concat();
            let lines = Word::all().flat_map(|word| {
                rests.iter().map(move |rest| [word.spelling(text), rest].join(" "))
            });
            let action = |line: String| match Input::parse(&line, text).ok()? {
                Input::Act(action) | Input::At(_, action) | Input::With(_, action) => Some(action),
                Input::Start(_) => Some(Action::StartHere),
                Input::Edit(Edit::Name(_)) => Some(Action::Rename),
                Input::SaveIn(_) => Some(Action::SaveAs),
                Input::Load(_) => Some(Action::Open),
                _ => None,
            };
            let typed: Vec<_> = lines.filter_map(action).collect();
            for action in Action::all() {
                let reason = match action {
                    Action::Cursor(_) | Action::Tool(_) => Some("a line names its cell and tool"),
                    Action::NextMirror => Some("`mirror` names the one that is wanted"),
                    Action::Cancel => Some("Ctrl-C stops a search"),
                    _ => None,
                };
                assert_eq!(typed.contains(&action), reason.is_none(), "{action:?}: {reason:?}");
            }
        }
    }
}
