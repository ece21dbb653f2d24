//! The draft as a picture, in sentences, or as JSON.

use buscaminas_core::editor::Symmetry;
use buscaminas_core::rules::{Coord, Size, Tile};
use buscaminas_core::solver::{Fairness, Grade, Verdict};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::editor::{DraftStatus, MapEditor, Mended};
use buscaminas_core::ui::{Figure, Message, Tone};
use serde::Serialize;

use super::Answer;
use super::words::Word;
use crate::commands::maps::is_solvable;
use crate::console::reply::Exit;
use crate::console::spoken::{self, Tiles};
use crate::console::vocabulary::Vocabulary;
use crate::console::{Console, Mode, help};
use crate::failure::Result;
use crate::output::{Cell, Frame, Look, Mark, Output, message, palette};

/// The cells that a sentence lists before it only counts the rest.
const MAX_LISTED: usize = 12;
/// The first words of the table are those that the help explains.
const MAIN_WORDS: usize = 11;

#[derive(Serialize)]
struct State<'a> {
    board: Vec<String>,
    mines: usize,
    start: Option<[usize; 2]>,
    given: Vec<[usize; 2]>,
    solvable: Option<bool>,
    logic: Option<Grade>,
    name: &'a str,
    unsaved: bool,
    #[serde(flatten)]
    remark: Option<Remark>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Remark {
    Error(String),
    Text(String),
    Code(String),
}

impl Tiles for &MapEditor {
    fn size(self) -> Size {
        self.editor().size()
    }

    fn tile(self, at: Coord) -> Tile {
        MapEditor::tile(self, at)
    }

    fn is_in_play(self) -> bool {
        false
    }
}

impl Console<'_, '_, '_> {
    pub(super) fn show_answer(&mut self, editor: &MapEditor, answer: &Answer) -> Result {
        self.print_notices();
        let (text, look, mode) = (self.out.text, self.out.look, self.mode());
        match answer {
            // The game's own object answers the line.
            Answer::Leave(Exit::ToGame) if mode == Mode::Json => Ok(()),
            _ if mode == Mode::Json => self.out.json(&state(editor, answer)),
            Answer::Draft(told) if mode == Mode::Drawn => draw(editor, told, self.out),
            Answer::Draft(told) => {
                self.out.lines(&message::lines(&speak(editor, told, text), look))
            }
            Answer::Text(sentences) => self.out.say(sentences),
            Answer::Page(lines) => self.out.lines(lines),
            Answer::Code(code) => self.out.line(code),
            Answer::Error(why) => self.out.say_in(palette::CAUTION, why),
            Answer::Leave(Exit::ToGame) if self.app.is_play_test() => {
                self.out.say(&tr!(text, "edit-testing"))
            }
            Answer::Leave(_) => Ok(()),
        }
    }
}

fn state<'a>(editor: &'a MapEditor, answer: &Answer) -> State<'a> {
    let (board, draft) = (editor.editor(), editor.editor().draft());
    let row = |row| (0..board.size().cols()).map(move |col| editor.tile(Coord::new(row, col)));
    let verdict =
        if let DraftStatus::Judged(verdict) = editor.status() { Some(verdict) } else { None };
    State {
        board: (0..board.size().rows()).map(|at| row(at).map(Tile::symbol).collect()).collect(),
        mines: board.mines(),
        start: draft.start.map(Coord::one_based),
        given: draft.given.iter().copied().map(Coord::one_based).collect(),
        solvable: verdict.and_then(is_solvable),
        logic: verdict.and_then(Verdict::grade),
        name: &draft.name,
        unsaved: board.has_unsaved_changes(),
        remark: match answer {
            Answer::Draft(told) if !told.is_empty() => Some(Remark::Text(told.join(" "))),
            Answer::Text(sentences) => Some(Remark::Text(sentences.clone())),
            Answer::Page(lines) => Some(Remark::Text(lines.join("\n"))),
            Answer::Code(code) => Some(Remark::Code(code.clone())),
            Answer::Error(why) => Some(Remark::Error(why.clone())),
            Answer::Draft(_) | Answer::Leave(_) => None,
        },
    }
}

fn draw(editor: &MapEditor, told: &[String], out: &mut Output) -> Result {
    let (text, look, focus) = (out.text, out.look, editor.cursor());
    let frame = Frame::around(focus, editor.editor().size(), look);
    let mut footer = look.wrap(palette::PLAIN, &figures(editor, look, text).join(" · "));
    if !frame.is_whole() {
        footer.extend(look.wrap(palette::FAINT, &tr!(text, "edit-window")));
    }
    let news = Message::new(Tone::Plain, told.join(" "));
    let verdict = verdict(editor, text, |cells| tr!(text, "edit-undecided", count = cells.len()));
    let news = Some(news).filter(|news| !news.words.is_empty());
    footer.extend(message::lines(&Vec::from_iter([verdict].into_iter().chain(news.clone())), look));
    if let Some(news) = news.filter(|_| !frame.has_room_for(footer.len())) {
        // The numbers of the columns must stay on the screen.
        let verdict = Message::new(editor.status().tone(), text.say(&editor.status()) + ".");
        footer = message::paragraph([&verdict, &news].into_iter(), look);
    }
    let frame = frame.leaving_room(footer.len(), focus);
    out.line("")?;
    out.lines(&frame.draw(&title(editor, text), palette::ACCENT, |at| cell(editor, at, look)))?;
    out.lines(&footer)
}

fn cell(editor: &MapEditor, at: Coord, look: Look) -> Cell {
    let (draft, cell) = (editor.editor().draft(), Cell::of(editor.tile(at), look));
    let has = |cells: &[Coord]| cells.binary_search(&at).is_ok();
    let mark = match editor.mended() {
        _ if draft.start == Some(at) => Some(Mark::Target),
        Some(mended) if has(&mended.moved_to) || has(&mended.moved_from) => Some(Mark::LastMove),
        _ if draft.given.contains(&at) => Some(Mark::Evidence),
        _ => editor.undecided().filter(|cells| cells[at]).map(|_| Mark::Undecided),
    };
    Cell { mark, style: if draft.mines[at] { palette::DRAWN_MINE } else { cell.style }, ..cell }
}

/// What is heard after each line: the cell at the cursor, and how the draft stands.
fn speak(editor: &MapEditor, told: &[String], text: Text) -> Vec<Message> {
    let (draft, at) = (editor.editor().draft(), editor.cursor());
    let facts = [
        Some(told.join(" ")).filter(|news| !news.is_empty()),
        Some(tr!(text, "spoken-cell", cell = at, what = text.say(&editor.tile(at))) + "."),
        Some(format!(
            "{}. {}.",
            title(editor, text),
            figures(editor, Look::PLAIN, text).join(". ")
        )),
        draft.start.map(|start| tr!(text, "edit-start-is", cell = start)),
        listed(&draft.given, text).map(|cells| tr!(text, "edit-given-are", cells = cells)),
    ];
    let undecided = |cells: &[Coord]| {
        tr!(text, "edit-undecided-are", cells = listed(cells, text).unwrap_or_default())
    };
    let facts = facts.into_iter().flatten().map(|words| Message::new(Tone::Plain, words));
    facts.chain([verdict(editor, text, undecided)]).collect()
}

fn title(editor: &MapEditor, text: Text) -> String {
    format!("{}, {}", editor.title(text), text.say(&editor.editor().size()))
}

fn figures(editor: &MapEditor, look: Look, text: Text) -> Vec<String> {
    let mirror = Some(editor.editor().symmetry()).filter(|&mirror| mirror != Symmetry::None);
    let mirror = mirror.map(|mirror| Figure::new(tr!(text, "editor-mirror"), text.say(&mirror)));
    editor
        .figures(text)
        .into_iter()
        .chain(mirror)
        .map(|figure| message::figure(&figure, look))
        .chain(editor.save_state(text))
        .collect()
}

/// The verdict, with the words to type next.
fn verdict(editor: &MapEditor, text: Text, undecided: impl Fn(&[Coord]) -> String) -> Message {
    let status = editor.status();
    let explanation = match status {
        DraftStatus::NoStart => tr!(text, "edit-no-start"),
        DraftStatus::Judged(verdict) if verdict.fairness() == Fairness::NeedsGuess => {
            format!("{} {}", undecided(verdict.undecided()), tr!(text, "edit-remedies"))
        }
        DraftStatus::Judged(verdict) => return Message::new(status.tone(), text.say(verdict)),
        _ => status.explanation(text),
    };
    let words = match explanation.is_empty() {
        true => text.say(&status),
        false => format!("{}. {explanation}", text.say(&status)),
    };
    Message::new(status.tone(), words)
}

/// The cells that the solver has changed.
pub(super) fn changes(mended: &Mended, text: Text) -> Option<String> {
    let [given, from, to] =
        [&mended.given, &mended.moved_from, &mended.moved_to].map(|cells| listed(cells, text));
    let moved = from.zip(to).map(|(from, to)| tr!(text, "edit-moved", from = from, to = to));
    moved.or(given.map(|cells| tr!(text, "edit-gave", cells = cells)))
}

fn listed<'a>(cells: impl IntoIterator<Item = &'a Coord>, text: Text) -> Option<String> {
    spoken::some_of(cells.into_iter().copied(), MAX_LISTED, text)
}

pub(super) fn help(look: Look, text: Text) -> Vec<String> {
    let others: Vec<_> = Word::all().skip(MAIN_WORDS).map(|word| word.spelling(text)).collect();
    [
        help::explain(Word::all().take(MAIN_WORDS), look, text),
        look.wrap(palette::PLAIN, &tr!(text, "edit-help-more", words = others.join(", "))),
        look.wrap(palette::PLAIN, &tr!(text, "edit-help-signs")),
    ]
    .join(&String::new())
}
