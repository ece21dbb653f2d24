//! A menu or a page of Learn, for scripts.

use buscaminas_core::rules::{Coord, Tile};
use buscaminas_core::text::Text;
use buscaminas_core::ui::learn::{Content, Diagram, Menu, Page};
use serde::Serialize;

use super::Answer;
use super::words::typed_for;

#[derive(Default, Serialize)]
pub(super) struct State<'a> {
    title: &'a str,
    text: String,
    choices: Vec<Choice<'a>>,
    #[serde(flatten)]
    board: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Choice<'a> {
    line: String,
    text: &'a str,
}

#[derive(Serialize)]
struct Board {
    board: Vec<String>,
    mines_left: Option<usize>,
    safe_cells: Vec<[usize; 2]>,
    takes_answers: bool,
}

pub(super) fn state<'a>(content: &'a Content, answer: &'a Answer, text: Text) -> State<'a> {
    let state = match content {
        Content::Menu(menu) => of_menu(menu),
        Content::Page(page) => of_page(page, text),
    };
    match answer {
        Answer::Error(why) => State { error: Some(why), ..state },
        Answer::Lines(lines) => State { text: lines.join("\n"), ..state },
        Answer::New | Answer::Replied(_) | Answer::Leave(_) => state,
    }
}

fn of_menu(menu: &Menu) -> State<'_> {
    let choices = menu.entries.iter().zip(1..);
    State {
        title: &menu.title,
        text: menu.intro.clone().unwrap_or_default(),
        choices: choices.map(|(it, n)| Choice { line: format!("{n}"), text: &it.name }).collect(),
        ..State::default()
    }
}

fn of_page(page: &Page, text: Text) -> State<'_> {
    let sentences = page.sentences.iter().map(|message| message.words.clone());
    let figures = page.figures.iter().map(|figure| format!("{}: {}.", figure.name, figure.value));
    let choices = typed_for(&page.buttons, text);
    State {
        title: &page.title,
        text: Vec::from_iter(sentences.chain(figures)).join(" "),
        choices: choices.map(|(line, button)| Choice { line, text: &button.label }).collect(),
        board: page.board.as_ref().map(of_board),
        reply: page.reply.as_ref().map(|reply| reply.words.as_str()),
        error: None,
    }
}

fn of_board(board: &Diagram) -> Board {
    let rows = board.tiles.as_slice().chunks(board.tiles.size().cols());
    Board {
        board: rows.map(|row| row.iter().copied().map(Tile::symbol).collect()).collect(),
        mines_left: board.mines_left,
        safe_cells: board.ticked.iter().copied().map(Coord::one_based).collect(),
        takes_answers: board.cursor.is_some(),
    }
}
