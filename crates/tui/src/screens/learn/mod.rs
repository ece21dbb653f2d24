//! Learn: its menus and its pages, whatever they are about.

mod exercise;
mod list;
mod report;

use std::cell::Cell;
use std::time::Duration;

use buscaminas_core::rules::{Coord, Move, Way};
use buscaminas_core::text::Naming;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Content, Diagram, Learn, LearnAction, Page, Topic};
use buscaminas_core::ui::{CursorMove, Effect};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::list::{NAVIGATION, Navigation};
use crate::bindings::learn::{KEYS, keyed};
use crate::bindings::{CAMERA, CURSOR};
use crate::board::{Camera, Pager, Stage, Viewport};
use crate::canvas::Canvas;
use crate::context::{Context, EditorState};
use crate::keys::{ESC, Key};
use crate::screen::{Gesture, Mode, Reply, Screen};

pub(crate) struct LearnPage {
    learn: Learn,
    /// What `learn` showed after the last input or frame.
    content: Content,
    camera: Camera,
    pager: Pager,
    /// The first row of a table that shows. Drawing brings it within the table.
    scroll: Cell<usize>,
}

impl LearnPage {
    pub(crate) fn new(topic: Topic, cx: &mut Context<'_>) -> Self {
        let learn = Learn::new(topic, cx.app, cx.now);
        let (content, (camera, pager, scroll)) =
            (learn.content(Naming::Marks, cx.app), Default::default());
        Self { learn, content, camera, pager, scroll }
    }

    fn page(&self) -> Option<&Page> {
        if let Content::Page(page) = &self.content { Some(page) } else { None }
    }

    fn stage(&self, area: Rect) -> Option<(Stage, &Diagram)> {
        let board = self.page()?.board.as_ref()?;
        Some((self.camera.stage_with_panel(area, board.tiles.size()), board))
    }

    fn perform(&mut self, action: LearnAction, cx: &mut Context<'_>) -> Reply {
        let effects = self.learn.perform(action, cx.app, cx.now);
        if effects.iter().any(|effect| matches!(effect, Effect::NewBoard)) {
            (self.camera, self.scroll) = Default::default();
        }
        self.update(cx);
        effects.into()
    }

    /// Moves a menu's selection down by `rows`.
    fn select(&mut self, rows: isize, cx: &mut Context<'_>) {
        let Content::Menu(menu) = &self.content else { return };
        let way = if rows < 0 { Way::Up } else { Way::Down };
        for _ in 0..rows.unsigned_abs().min(menu.entries.len()) {
            self.perform(LearnAction::Cursor(CursorMove::Step(way)), cx);
        }
    }
}

impl Screen for LearnPage {
    fn mode(&self) -> Mode {
        Mode::Board
    }

    fn press(&mut self, key: Key, cx: &mut Context<'_>) -> Reply {
        self.pager.press(key);
        let buttons = self.page().map_or(&[][..], |page| &page.buttons);
        let button = keyed(buttons).find(|&(own, _)| own == key).map(|(_, button)| button.action);
        if let Some(action) = KEYS.action(key).or(button) {
            return self.perform(action, cx);
        }
        match (self.stage(cx.area), CAMERA.action(key), NAVIGATION.action(key)) {
            (Some((stage, _)), Some(by), _) => self.camera.apply(&stage.viewport, by),
            (Some(_), ..) if let Some(by) = CURSOR.action(key) => {
                return self.perform(LearnAction::Cursor(by), cx);
            }
            (None, _, Some(Navigation::Move(rows))) => {
                self.scroll.set(self.scroll.get().saturating_add_signed(rows));
                self.select(rows, cx);
            }
            _ => {}
        }
        Reply::Stay
    }

    fn point(&mut self, item: usize, gesture: Gesture, cx: &mut Context<'_>) -> Reply {
        let Content::Menu(menu) = &self.content else { return Reply::Stay };
        self.select(item.cast_signed() - menu.selected.cast_signed(), cx);
        if gesture == Gesture::Click { self.perform(LearnAction::Probe, cx) } else { Reply::Stay }
    }

    fn mouse(&mut self, event: MouseEvent, cx: &mut Context<'_>) -> Option<Reply> {
        let (Stage { viewport, .. }, _) = self.stage(cx.area)?;
        self.camera.mouse(&viewport, event);
        let is_flag = event.modifiers.contains(KeyModifiers::CONTROL);
        let played = match (event.kind, viewport.cell_under(event)) {
            (MouseEventKind::Down(MouseButton::Left), Some(at)) if !is_flag => Move::Probe(at),
            (MouseEventKind::Down(MouseButton::Middle), Some(at)) if viewport.is_whole() => {
                Move::Chord(at)
            }
            (MouseEventKind::Down(MouseButton::Left | MouseButton::Right), Some(at)) => {
                Move::Mark(at)
            }
            _ => return Some(Reply::Stay),
        };
        self.pager = Pager::default();
        Some(self.perform(LearnAction::Move(played), cx))
    }

    fn board(&self, area: Rect, _: &EditorState) -> Option<(Viewport, Coord)> {
        self.stage(area).map(|(stage, board)| (stage.viewport, focus(board)))
    }

    fn reveal(&mut self, at: Coord, cx: &mut Context<'_>) {
        if let Some((stage, _)) = self.stage(cx.area) {
            self.camera.follow(&stage.viewport, at);
        }
    }

    fn update(&mut self, cx: &mut Context<'_>) -> Option<Duration> {
        self.learn.update(cx.app, cx.now);
        self.content = self.learn.content(Naming::Marks, cx.app);
        let (viewport, focus) = self.board(cx.area, cx.editor)?;
        self.camera.fit(&viewport, focus);
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context<'_>) {
        match (&self.content, self.stage(area)) {
            (Content::Page(page), Some((stage, board))) => {
                exercise::draw(canvas, &stage, page, board, cx.messages, self.pager);
            }
            (Content::Page(page), None) => {
                report::draw(canvas, area, page, &self.scroll);
                cx.messages.draw_boxed(canvas, area);
            }
            (Content::Menu(menu), _) => {
                list::draw(canvas, area, menu);
                cx.messages.draw_boxed(canvas, area);
            }
        }
        self.page().into_iter().for_each(|page| remind(canvas, page));
        canvas.remind(ESC, tr!(canvas.text, "bar-back"));
    }
}

/// The cell to keep in sight.
fn focus(board: &Diagram) -> Coord {
    board.cursor.unwrap_or(board.tiles.size().centre())
}

/// Reminds of the answers, and then of the buttons: the main one, and the way back a page last.
fn remind(canvas: &mut Canvas<'_>, page: &Page) {
    let text = canvas.text;
    for action in
        [LearnAction::Probe, LearnAction::Mark].into_iter().filter(|_| page.takes_answers())
    {
        canvas.remind(KEYS.key(action), text.say(&action).to_lowercase());
    }
    let mut buttons = Vec::from_iter(keyed(&page.buttons));
    buttons.sort_by_key(|(_, button)| (!button.is_main, button.action == LearnAction::Previous));
    for (key, button) in buttons {
        let mut letters = button.label.chars();
        let label = match button.action {
            LearnAction::Lesson => tr!(text, "bar-lesson"),
            _ => letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect(),
        };
        canvas.remind(key, label);
    }
}
