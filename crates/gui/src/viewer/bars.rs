//! The title bar, and the deck under the board: what is said, the timeline and its controls.

use buscaminas_core::session::Direction::{Backward, Forward};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Commentary, Tone, ViewerAction as Action};
use egui::{Align2, Rect, Sense, Ui, vec2};

use super::{FIGURES_KEY, KEYS, ShowFigures, ViewerScreen, emblem};
use crate::art::Icon;
use crate::theme::{self, Theme};
use crate::widgets::{self, CONTROL_HEIGHT, Page, row_from_left, row_from_right};

const MAIN_MENU: &[&[(Action, Icon)]] = &[&[
    (Action::PlayBoard, Icon::PLAY),
    (Action::EditBoard, Icon::PENCIL),
    (Action::Export, Icon::SHARE),
    (Action::Open, Icon::FOLDER),
    (Action::Help, Icon::KEYBOARD),
]];

impl ViewerScreen {
    pub(super) fn title_bar(&mut self, ui: &mut Ui, text: Text, page: &Page) -> Option<Action> {
        let (button, check) =
            (|action, icon| KEYS.button(text, action, icon), |action| self.state.check(action));
        let mut row = page.buttons(ui, 170.0);
        let picked = widgets::main_menu(&mut row, text, &KEYS, MAIN_MENU, check);
        let again = button(Action::TryAgain, Icon::RETRY).checked(check(Action::TryAgain), text);
        let figures =
            page.is_narrow.then(|| (None, FIGURES_KEY.button(text, ShowFigures, Icon::CHART)));
        let lesson = check(Action::Lesson)
            .is_ok()
            .then(|| (Some(Action::Lesson), button(Action::Lesson, Icon::CAP)));
        let buttons =
            [(Some(Action::TryAgain), again.primary())].into_iter().chain(figures).chain(lesson);
        let clicked = widgets::fitted_buttons(&mut row, buttons.collect());
        self.shows_figures |= clicked == Some(None);

        let view = self.playback().view();
        let spec = tr!(text, "board-spec", size = text.say(&view.size()), count = view.mines());
        // A name in a script that the typefaces lack would only be a gap.
        let player = self.playback().replay().player();
        let is_legible = !player.is_empty()
            && ui.fonts_mut(|fonts| fonts.has_glyphs(&theme::body(12.0), player));
        let aside = if is_legible { format!("{player} · {spec}") } else { spec };
        let leaves =
            page.title(ui, &row, button(Action::Back, Icon::BACK), &self.state.title(text), &aside);
        picked.or(clicked.flatten()).or(leaves.then_some(Action::Back))
    }

    pub(super) fn deck(
        &self,
        ui: &mut Ui,
        text: Text,
        commentary: Option<Commentary>,
        rect: Rect,
        is_narrow: bool,
    ) -> Option<Action> {
        let theme = Theme::of(ui);
        widgets::paint_card(ui.painter(), rect, theme.card);
        let inside = rect.shrink2(vec2(14.0, 8.0));
        let controls = inside.with_min_y(inside.bottom() - CONTROL_HEIGHT);
        let track = inside.with_min_y(controls.top() - 34.0).with_max_y(controls.top() - 2.0);
        self.commentary(ui, text, commentary, inside.with_max_y(track.top()));
        let sought = self.timeline(ui, text, track);

        let clock = match is_narrow {
            true => text.clock(self.playback().time()),
            false => format!(
                "{} / {}",
                text.time(self.playback().time()),
                text.time(self.playback().duration())
            ),
        };
        widgets::line(ui, controls, &clock, theme::bold(13.0), theme.faint_ink);
        // In the very middle, the transport of a narrow deck would touch the speed.
        let transport = controls.translate(vec2(if is_narrow { -26.0 } else { 0.0 }, 0.0));
        sought.or(self.transport(ui, text, transport)).or(self.speed(ui, text, controls))
    }

    fn commentary(&self, ui: &mut Ui, text: Text, commentary: Option<Commentary>, rect: Rect) {
        let theme = Theme::of(ui);
        let ((icon, colour), words, reason) = match commentary {
            Some(Commentary { judged, message, reason, .. }) => {
                let ending = if message.tone == Tone::Good { Icon::TROPHY } else { Icon::FLAG };
                let emblem = judged.map(|judged| emblem(theme, judged.judgement));
                (emblem.unwrap_or((ending, theme.tone(message.tone))), message.words, reason)
            }
            None if self.state.reviewing().is_some() => {
                ((Icon::CLOCK, theme.accent), tr!(text, "viewer-reviewing"), None)
            }
            None => ((Icon::INFO, theme.accent), tr!(text, "viewer-start"), None),
        };
        widgets::paint_emblem(ui, rect, icon, 18.0, colour);
        let reason = reason.map(|reason| (reason, theme.faint_ink));
        let sentences: Vec<_> = [(words, theme.ink)].into_iter().chain(reason).collect();
        let label = widgets::prose(ui, rect.with_min_x(rect.left() + 42.0), &sentences, &[]);
        // A screen reader has no use for marks, and gets the coordinates.
        if let Some(Commentary { message, reason: Some(reason), .. }) = self.state.commentary(text)
        {
            widgets::name_label(&label, format!("{} {reason}", message.words));
        }
    }

    fn transport(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let tool = |action, icon| (action, KEYS.tool(text, action, icon));
        let (action, play) = tool(
            Action::PlayOrPause,
            if self.playback().is_playing() { Icon::PAUSE } else { Icon::PLAY },
        );
        let buttons = vec![
            tool(Action::End(Backward), Icon::FIRST),
            tool(Action::Step(Backward), Icon::PREVIOUS),
            (action, play.primary()),
            tool(Action::Step(Forward), Icon::NEXT),
            tool(Action::End(Forward), Icon::LAST),
        ];
        let mut row =
            row_from_left(ui, rect.with_min_x(rect.center().x - 2.5 * CONTROL_HEIGHT - 4.0));
        row.spacing_mut().item_spacing.x = 2.0;
        widgets::fitted_buttons(&mut row, buttons)
    }

    fn speed(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<Action> {
        let speed = self.playback().speed();
        let mut row = row_from_right(ui, rect);
        row.spacing_mut().item_spacing.x = 0.0;
        let tool = |row: &mut Ui, action, icon| {
            let button = KEYS.tool(text, action, icon);
            row.add(button.checked(self.state.check(action), text)).clicked().then_some(action)
        };
        let faster = tool(&mut row, Action::Faster, Icon::PLUS);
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
        faster.or(tool(&mut row, Action::Slower, Icon::MINUS))
    }
}
