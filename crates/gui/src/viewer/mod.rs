//! The replay viewer: a game played back, with the judgement of each move.

mod bars;
mod field;
mod keys;
mod side;
mod timeline;

use buscaminas_core::replay::{Judgement, Playback};
use buscaminas_core::text::Naming;
use buscaminas_core::text::Text;
use buscaminas_core::ui::{Viewer, ViewerAction};
use egui::{Color32, Context, Ui};
use keys::{FIGURES_KEY, KEYS, ShowFigures};

use crate::art::Icon;
use crate::board::{BoardView, ZOOM_KEYS, less_rulers};
use crate::env::Env;
use crate::keys::is_covered;
use crate::sheets::HelpSheet;
use crate::theme::Theme;
use crate::widgets::{self, Page};

const SIDE_PANEL: f32 = 216.0;
const GAP: f32 = 12.0;

pub(crate) struct ViewerScreen {
    state: Viewer,
    board: BoardView,
    /// Whether the side panel is open as a sheet.
    shows_figures: bool,
}

impl ViewerScreen {
    pub(crate) fn new(state: Viewer) -> Self {
        Self { state, board: BoardView::default(), shows_figures: false }
    }

    pub(crate) fn help(text: Text) -> HelpSheet {
        HelpSheet::Board(
            None,
            [KEYS.help(text), FIGURES_KEY.help(text), ZOOM_KEYS.help(text)].concat(),
        )
    }

    pub(crate) fn playback(&self) -> &Playback {
        self.state.playback()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui));
        let deck =
            page.body.with_min_y(page.body.bottom() - if page.is_narrow { 150.0 } else { 136.0 });
        let mut stage = page.body.with_max_y(deck.top() - GAP);
        let side = stage.with_min_x(stage.right() - SIDE_PANEL);
        if !page.is_narrow {
            stage.max.x = side.left() - GAP;
        }
        env.messages.stay_within(stage);
        env.effects.extend(self.board.follow(self.state.update(env.now)));

        let size = self.playback().view().size();
        let mut placed = self.board.place(ui, less_rulers(stage), size);
        for action in keys::pressed(ui, !is_covered(ui) && placed.take_the_keyboard(ui)) {
            self.perform(action, env);
        }
        self.shows_figures |= !FIGURES_KEY.pressed(ui, |_| false).is_empty();
        self.board.read_zoom_keys(ui);
        self.board.refit(&mut placed, size);

        let from_title = self.title_bar(ui, text, &page);
        let (commentary, view) =
            (self.state.commentary(text.with_naming(Naming::Marks)), self.state.playback().view());
        let judged = commentary.as_ref().and_then(|commentary| commentary.judged);
        let canvas = self.board.paint(ui, &placed, |at| view.tile(at));
        placed.name_cells(ui, text, None, |at| view.tile(at));
        field::paint_marks(ui, &canvas, &self.state, judged);
        let asked = [
            from_title,
            self.deck(ui, text, commentary, deck, page.is_narrow),
            (!page.is_narrow)
                .then(|| self.side_panel(&mut widgets::panel(ui, side), text, judged))
                .flatten(),
        ];
        for action in asked.into_iter().flatten() {
            self.perform(action, env);
            ui.request_repaint();
        }
        if self.shows_figures {
            self.figures_sheet(ui, env);
        }
        if self.playback().is_playing() {
            ui.request_repaint();
        }
    }

    fn perform(&mut self, action: ViewerAction, env: &mut Env) {
        env.effects.extend(self.board.follow(self.state.perform(action, &mut env.app, env.now)));
    }

    fn figures_sheet(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let judged = self.state.commentary(text).and_then(|commentary| commentary.judged);
        let panel = |ui: &mut Ui| self.side_panel(ui, text, judged);
        match widgets::sheet(ctx, text, &text.say(&ShowFigures), 300.0, panel) {
            Some(None) => return,
            Some(Some(action)) => self.perform(action, env),
            None => {}
        }
        self.shows_figures = false;
        ctx.request_repaint();
    }
}

/// Each judgement has a shape as well as a colour.
fn emblem(theme: &Theme, judgement: Judgement) -> (Icon, Color32) {
    match judgement {
        Judgement::Safe => (Icon::CHECK, theme.good),
        Judgement::ForcedGuess { .. } => (Icon::DICE, theme.caution),
        Judgement::NeedlessGuess { .. } | Judgement::ProvenMine => (Icon::WARNING, theme.bad),
    }
}
