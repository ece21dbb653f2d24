//! The title bar, and the deck under the board: what is said, the timeline and its controls.

use buscaminas_core::session::Title;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::{Action, KEYS, Viewer};
use crate::art::Icon;
use crate::theme::{self, Theme};
use crate::widgets::{self, CONTROL_HEIGHT, Page, row_from_left, row_from_right};

/// Names the menu, so that a key can open it.
pub(super) fn menu_id() -> Id {
    Id::unique("viewer menu")
}

impl Viewer {
    pub(super) fn title_bar(&self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let button = |action, icon| KEYS.button(text, action, icon);
        let has_board = self.stats.is_some() && !self.is_board_secret;
        let mut row = page.buttons(ui, 170.0);
        let menu = row.add(button(Action::Menu, Icon::MENU).icon_only(true).quiet());
        let mut picked = None;
        widgets::menu_with_id(menu_id(), &menu, 290.0, |ui| {
            for (action, icon, enabled) in [
                (Action::PlayBoard, Icon::PLAY, has_board),
                (Action::EditBoard, Icon::PENCIL, has_board),
                (Action::Export, Icon::SHARE, true),
                (Action::Open, Icon::FOLDER, true),
                (Action::Help, Icon::KEYBOARD, true),
            ] {
                let item = ui.add_enabled(enabled, KEYS.item(text, action, icon));
                picked = picked.or(item.clicked().then_some(action));
            }
        });
        let again = button(Action::TryAgain, Icon::RETRY).primary().enabled(has_board);
        let figures =
            page.is_narrow.then(|| (Action::Figures, button(Action::Figures, Icon::CHART)));
        let clicked = widgets::fitted_buttons(
            &mut row,
            [(Action::TryAgain, again)].into_iter().chain(figures).collect(),
        );

        let view = self.playback.view();
        let spec = tr!(text, "board-spec", size = text.say(&view.size()), count = view.mines());
        let title = match view.title() {
            Title::Map(map) if map.name.is_empty() => tr!(text, "viewer-title"),
            Title::Random(spec) if spec.level().is_none() => tr!(text, "viewer-title"),
            title => text.say(&title),
        };
        // A name in a script that the typefaces lack would only be a gap.
        let player = self.playback.replay().player();
        let is_legible = !player.is_empty()
            && ui.fonts_mut(|fonts| fonts.has_glyphs(&theme::body(12.0), player));
        let aside = if is_legible { format!("{player} · {spec}") } else { spec };
        let leaves = page.title(ui, &row, button(Action::Back, Icon::BACK), &title, &aside);
        picked.or(clicked).or(leaves.then_some(Action::Back))
    }

    pub(super) fn deck(
        &self,
        ui: &mut Ui,
        text: Text,
        rect: Rect,
        is_narrow: bool,
    ) -> Option<Action> {
        let theme = Theme::of(ui);
        widgets::paint_card(ui.painter(), rect, theme.card);
        let inside = rect.shrink2(vec2(14.0, 8.0));
        let controls = inside.with_min_y(inside.bottom() - CONTROL_HEIGHT);
        let track = inside.with_min_y(controls.top() - 34.0).with_max_y(controls.top() - 2.0);
        self.commentary(ui, text, inside.with_max_y(track.top()));
        let sought = self.timeline(ui, text, track);

        let clock = match is_narrow {
            true => text.clock(self.playback.time()),
            false => format!(
                "{} / {}",
                text.time(self.playback.time()),
                text.time(self.playback.duration())
            ),
        };
        widgets::line(ui, controls, &clock, theme::bold(13.0), theme.faint_ink);
        // In the very middle, the transport of a narrow deck would touch the speed.
        let transport = controls.translate(vec2(if is_narrow { -26.0 } else { 0.0 }, 0.0));
        sought.or(self.transport(ui, text, transport)).or(self.speed(ui, text, controls))
    }

    fn transport(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let tool = |action, icon| (action, KEYS.button(text, action, icon).icon_only(true).quiet());
        let (action, play) = tool(
            Action::PlayOrPause,
            if self.playback.is_playing() { Icon::PAUSE } else { Icon::PLAY },
        );
        let buttons = vec![
            tool(Action::First, Icon::FIRST),
            tool(Action::StepBack, Icon::PREVIOUS),
            (action, play.primary()),
            tool(Action::StepOn, Icon::NEXT),
            tool(Action::Last, Icon::LAST),
        ];
        let mut row =
            row_from_left(ui, rect.with_min_x(rect.center().x - 2.5 * CONTROL_HEIGHT - 4.0));
        row.spacing_mut().item_spacing.x = 2.0;
        widgets::fitted_buttons(&mut row, buttons)
    }

    fn speed(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let speed = self.playback.speed();
        let mut row = row_from_right(ui, rect);
        row.spacing_mut().item_spacing.x = 0.0;
        let tool = |row: &mut Ui, action, icon, next| {
            let button = KEYS.button(text, action, icon).icon_only(true).quiet();
            row.add(button.enabled(next != speed)).clicked().then_some(action)
        };
        let faster = tool(&mut row, Action::Faster, Icon::PLUS, speed.faster());
        let (slot, response) = row.allocate_exact_size(vec2(28.0, CONTROL_HEIGHT), Sense::hover());
        let words = text.say(&speed);
        row.painter().text(
            slot.center(),
            Align2::CENTER_CENTER,
            &words,
            theme::bold(13.5),
            Theme::of(ui).ink,
        );
        widgets::name_label(&response, tr!(text, "viewer-speed", speed = words));
        faster.or(tool(&mut row, Action::Slower, Icon::MINUS, speed.slower()))
    }
}
