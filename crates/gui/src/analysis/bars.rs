//! The title bar, and the deck under the board: what is said, and what a cell can be made to show.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{AnalysisAction as Action, Tone};
use egui::{Rect, Ui, ViewportCommand, vec2};

use super::AnalysisScreen;
use super::keys::{KEYS, PASTE_KEY, Paste};
use crate::art::Icon;
use crate::board::{Geometry, Zoom};
use crate::theme::Theme;
use crate::widgets::{self, CONTROL_HEIGHT, Page, row_from_left, row_from_right};

const MAIN_MENU: &[&[(Action, Icon)]] = &[
    &[(Action::Undo, Icon::UNDO), (Action::Redo, Icon::REDO)],
    &[(Action::Hint, Icon::BULB), (Action::Odds, Icon::PERCENT)],
    &[(Action::Copy, Icon::COPY), (Action::Open, Icon::FOLDER), (Action::Help, Icon::KEYBOARD)],
];
/// The width of the row of a cell's contents.
const PALETTE: f32 = 364.0;

impl AnalysisScreen {
    pub(super) fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let check = |action| self.state.check(action);
        let mut row = page.buttons(ui, 130.0);
        let picked = widgets::main_menu(&mut row, text, &KEYS, MAIN_MENU, check);
        let undo = KEYS.tool(text, Action::Undo, Icon::UNDO).checked(check(Action::Undo), text);
        let buttons = vec![
            (None, PASTE_KEY.button(text, Paste, Icon::COPY).primary()),
            (Some(Action::Total), KEYS.button(text, Action::Total, Icon::MINE)),
            (Some(Action::Undo), undo),
        ];
        let clicked = widgets::fitted_buttons(&mut row, buttons);
        if clicked == Some(None) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let back = KEYS.button(text, Action::Back, Icon::BACK);
        let leaves =
            page.title(ui, &row, back, &tr!(text, "analysis-title"), &self.state.spec(text));
        picked.or(clicked.flatten()).or(leaves.then_some(Action::Back))
    }

    pub(super) fn deck(
        &mut self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        geometry: &Geometry,
        page: &Page,
    ) -> Option<Action> {
        widgets::paint_card(ui.painter(), rect, Theme::of(ui).card);
        let inside = rect.shrink2(vec2(14.0, 10.0));
        let controls = inside.with_min_y(inside.bottom() - CONTROL_HEIGHT);
        self.say(ui, text, geometry, inside.with_max_y(controls.top() - 6.0));
        if page.is_narrow {
            return self.palette(ui, text, controls);
        }
        let (palette, rest) = controls.split_left_right_at_x(controls.left() + PALETTE);
        self.palette(ui, text, palette).or(self.switches(ui, text, rest, geometry))
    }

    fn say(&self, ui: &mut Ui, text: Text, geometry: &Geometry, rect: Rect) {
        let (theme, message) = (Theme::of(ui), self.state.message(text));
        let (icon, colour) = match message.tone {
            Tone::Bad | Tone::Caution => (Icon::WARNING, theme.tone(message.tone)),
            Tone::Good => (Icon::CHECK, theme.good),
            Tone::Quiet => (Icon::CLOCK, theme.accent),
            Tone::Plain if self.state.highlight().is_some() => (Icon::BULB, theme.caution),
            Tone::Plain => (Icon::INFO, theme.accent),
        };
        widgets::paint_emblem(ui, rect, icon, 18.0, colour);
        let legend = self.state.legend(text).map(|words| match geometry.fits_percentages() {
            true => words,
            false => self.state.with_chance(tr!(text, "dock-odds-shades"), text),
        });
        let legend = Vec::from_iter(legend.map(|words| (words, theme.faint_ink)));
        let room = rect.with_min_x(rect.left() + 42.0);
        let label = widgets::prose(ui, room, &[(message.words, theme.ink)], &legend);
        // A screen reader has no use for marks, and gets the coordinates.
        widgets::name_label(&label, self.state.spoken(text));
    }

    /// What the cell at the cursor shows, among all that it could.
    fn palette(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let numbers = (0..=8).map(|number| (Action::Number(number), number.to_string()));
        let options: Vec<_> =
            [(Action::Cover, tr!(text, "analysis-covered"))].into_iter().chain(numbers).collect();
        let mut chosen = options.iter().find(|(action, _)| self.state.is_on(*action))?.0;
        widgets::segmented(&mut row_from_left(ui, rect), &mut chosen, options).then_some(chosen)
    }

    fn switches(
        &mut self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        geometry: &Geometry,
    ) -> Option<Action> {
        let mut row = row_from_right(ui, rect.with_min_x(rect.left() + 8.0));
        row.spacing_mut().item_spacing.x = 4.0;
        if geometry.invites_zoom() {
            for (zoom, button) in Zoom::buttons(text).into_iter().rev() {
                if row.add(if zoom == Zoom::Whole { button.key("") } else { button }).clicked() {
                    self.board.look(zoom);
                }
            }
        }
        let switch = |(action, icon)| {
            (action, KEYS.button(text, action, icon).quiet().selected(self.state.is_on(action)))
        };
        let switches = [(Action::Odds, Icon::PERCENT), (Action::Hint, Icon::BULB)];
        widgets::fitted_buttons(&mut row, switches.map(switch).into())
    }
}
