//! The map editor: its keys, its mouse, its menu and its help.

mod dialogs;
mod draw;

use std::time::Duration;

use buscaminas_core::editor::Symmetry;
use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Action;
use buscaminas_core::ui::editor::{EditorAction, MapEditor};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
pub(crate) use dialogs::dialog;
use ratatui::layout::{Position, Rect};

use super::help::{Help, entries};
use super::menu::{Item, Menu};
use crate::bindings::editor::{KEYS, Topic};
use crate::bindings::{CAMERA, CURSOR, play};
use crate::board::{Pager, Stage, Viewport};
use crate::canvas::Canvas;
use crate::context::{Context, EditorState};
use crate::keys::{Key, button};
use crate::screen::{Mode, Reply, Screen};

/// The draft and its camera are in the [`Context`], as they outlast the page.
#[derive(Default)]
pub(crate) struct EditorPage {
    pager: Pager,
}

impl EditorState {
    fn stage(&self, area: Rect) -> Stage {
        self.camera.stage(area, self.state.editor().size())
    }
}

impl Screen for EditorPage {
    fn mode(&self) -> Mode {
        Mode::Board
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.pager.press(key);
        let (text, viewport) = (cx.text(), cx.editor.stage(cx.area).viewport);
        let EditorState { state, camera, .. } = cx.editor;
        let action = match play::KEYS.action(key) == Some(Action::Menu.into()) {
            true if state.check(EditorAction::Cancel).is_ok() => Some(EditorAction::Cancel),
            true => return Reply::open(menu(state, text)),
            false => CURSOR.action(key).map(EditorAction::Cursor).or(KEYS.action(key)),
        };
        CAMERA.action(key).into_iter().for_each(|by| camera.apply(&viewport, by));
        let action = action.filter(|&action| state.check(action).is_ok());
        action.map_or(Reply::Stay, |action| state.perform(action, cx.app, cx.now).into())
    }

    fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Option<Reply> {
        let viewport = cx.editor.stage(cx.area).viewport;
        let EditorState { state, camera, .. } = cx.editor;
        camera.mouse(&viewport, event);
        match (event.kind, viewport.cell_under(event)) {
            (MouseEventKind::Down(pressed), Some(at)) => state.press(at, button(pressed)),
            (MouseEventKind::Drag(MouseButton::Left | MouseButton::Right), _)
                if state.is_drawing() =>
            {
                // A stroke that leaves the board runs along its edge, so a fast one leaves no gap.
                let nearest = Rect::new(event.column, event.row, 1, 1).clamp(viewport.area);
                let at = viewport.spot(Position::from(nearest)).cell(viewport.board);
                at.into_iter().for_each(|at| state.point_at(at));
            }
            // The button may have come up where the terminal could not tell.
            (MouseEventKind::Up(_) | MouseEventKind::Moved, at) => {
                state.release();
                at.into_iter().for_each(|at| state.point_at(at));
            }
            _ => {}
        }
        Some(Reply::Stay)
    }

    fn board(&self, area: Rect, editor: &EditorState) -> Option<(Viewport, Coord)> {
        Some((editor.stage(area).viewport, editor.state.cursor()))
    }

    fn reveal(&mut self, at: Coord, cx: &mut Context<'_>) {
        self.update(cx);
        cx.editor.camera.follow(&cx.editor.stage(cx.area).viewport, at);
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        cx.editor.camera.fit(&cx.editor.stage(cx.area).viewport, cx.editor.state.cursor());
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        draw::page(canvas, &cx.editor.stage(area), &cx.editor.state, cx.messages, self.pager);
    }
}

fn label(action: EditorAction, text: Text) -> String {
    match action {
        EditorAction::Tool(_) => tr!(text, "editor-tool", name = text.say(&action)),
        _ => text.say(&action),
    }
}

fn menu(state: &MapEditor, text: Text) -> Menu {
    let item = |action| Item {
        label: label(action, text),
        key: KEYS.key(action),
        is_enabled: state.check(action).is_ok(),
        is_on: (action == EditorAction::NextMirror)
            .then(|| state.editor().symmetry() != Symmetry::None),
    };
    let section = |topic: Topic| (text.say(&topic), topic.actions().map(item).collect());
    Menu::new(tr!(text, "do-editor"), Topic::ALL.map(section).into())
}

pub(super) fn help(text: Text) -> Help {
    let section = |topic: Topic| {
        let labelled = topic.actions().map(|action| (label(action, text), KEYS.keys(action)));
        (text.say(&topic), entries(text, labelled))
    };
    let left = vec![section(Topic::Cells), section(Topic::Arrange), Help::getting_around(text)];
    let right = [Topic::Logic, Topic::Board, Topic::Map].map(section).into();
    Help::new(tr!(text, "do-editor"), tr!(text, "editor-help"), [left, right])
}
