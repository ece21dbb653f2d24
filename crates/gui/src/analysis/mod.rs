//! A position from anywhere, with its probabilities and a hint.

mod bars;
mod keys;

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Analysis, AnalysisAction as Action};
use egui::{Context, Event, PointerButton, Ui};

use crate::board::{BoardView, Mark, Placed, less_rulers};
use crate::env::Env;
use crate::keys::is_covered;
use crate::sheets::HelpSheet;
use crate::widgets::{self, Button, Page};

const GAP: f32 = 12.0;

pub(crate) struct AnalysisScreen {
    state: Analysis,
    board: BoardView,
    /// What is typed for the total, while that is being asked for.
    form: Option<TotalForm>,
}

struct TotalForm {
    typed: String,
    fault: Option<String>,
}

impl AnalysisScreen {
    pub(crate) fn new(state: Analysis) -> Self {
        Self { state, board: BoardView::default(), form: None }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        HelpSheet::Board(Some(tr!(text, "analysis-mouse")), keys::help(text))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui));
        let height = if page.is_narrow { 150.0 } else { 124.0 };
        let deck = page.body.with_min_y(page.body.bottom() - height);
        let stage = page.body.with_max_y(deck.top() - GAP);
        env.messages.stay_within(stage);
        env.effects.extend(self.board.follow(self.state.update()));

        let mut placed = self.board.place(ui, less_rulers(stage), self.state.size());
        if !is_covered(ui) && self.form.is_none() {
            self.read_input(ui, env, &placed);
        }
        self.board.refit(&mut placed, self.state.size());
        self.paint(ui, text, &placed);

        let asked =
            [self.title_bar(ui, text, &page), self.deck(ui, text, deck, &placed.geometry, &page)];
        for action in asked.into_iter().flatten() {
            self.perform(action, env);
            ui.request_repaint();
        }
        self.ask_for_total(ui, env);
    }

    fn perform(&mut self, action: Action, env: &mut Env) {
        env.effects.extend(self.board.follow(self.state.perform(action, &mut env.app, env.now)));
    }

    fn read_input(&mut self, ui: &Ui, env: &mut Env, placed: &Placed) {
        let has_focus = placed.take_the_keyboard(ui);
        for event in ui.input(|input| input.events.clone()) {
            if let Event::PointerButton { pos, button, pressed: true, .. } = event
                && button != PointerButton::Middle
                && placed.is_exposed_at(ui, pos)
                && let Some(at) = placed.geometry.cell_at(pos)
            {
                placed.response.request_focus();
                self.state.set_cursor(at);
                if button == PointerButton::Secondary {
                    self.perform(Action::Cover, env);
                }
            } else if let Some(action) = keys::action(&event, has_focus) {
                self.perform(action, env);
            } else if let Some(zoom) = keys::zoom(&event) {
                self.board.look(zoom);
            }
        }
        placed.activated_cell(ui).into_iter().for_each(|at| self.state.set_cursor(at));
    }

    fn paint(&mut self, ui: &Ui, text: Text, placed: &Placed) {
        let (state, tile) = (&self.state, |at| self.state.tile(at));
        let mut canvas = self.board.paint(ui, placed, tile);
        placed.name_cells(ui, text, Some(state.cursor()), tile);
        canvas.rulers(ui);
        if let Some(odds) = state.odds() {
            canvas.odds(placed.response.id.with("odds"), tile, |at| odds.get(at));
        }
        if let Some(highlight) = state.highlight() {
            canvas.reason(highlight, tile);
            canvas.mark(Mark::Target, highlight.target.map(|(at, _)| at));
        }
        canvas.mark(Mark::Hover, placed.hovered());
        // The frame of a hint's cell tells more than the cursor's.
        let target = state.highlight().and_then(|highlight| highlight.target);
        let is_hinted = target.is_some_and(|(at, _)| at == state.cursor());
        canvas.mark(Mark::Cursor, (!is_hinted).then_some(state.cursor()));
    }

    fn ask_for_total(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let Some(question) = self.state.question(text) else { return };
        let Some(form) = &mut self.form else {
            // The key that asks must not be typed into the field, so that waits for a frame.
            self.form = Some(TotalForm { typed: question.suggestion, fault: None });
            return ctx.request_repaint();
        };
        let submitted = widgets::sheet(ctx, text, &question.title, 360.0, |ui| {
            ui.label(&question.words);
            let field = widgets::field(ui, tr!(text, "custom-mines"), &mut form.typed);
            if field.changed() {
                form.fault = None;
            }
            let entered = widgets::type_into(ui, &[field]);
            if let Some(fault) = &form.fault {
                widgets::fault(ui, fault);
            }
            let confirm = Button::new(tr!(text, "analysis-confirm")).primary();
            widgets::button_row(ui, |ui| ui.add(confirm).clicked()) || entered
        });
        match submitted {
            Some(false) => return,
            Some(true) => form.fault = self.state.answer(&form.typed, &mut env.app, env.now).err(),
            None => self.state.dismiss(),
        }
        if self.state.question(text).is_none() {
            self.form = None;
        }
        ctx.request_repaint();
    }
}
