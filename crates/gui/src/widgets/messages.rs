//! Short messages that float above the screen, one at a time.

use std::collections::VecDeque;

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Message, Tone};
use egui::{Align2, Area, Context, Event, Frame, Id, Margin, Order, Rect, Ui, vec2};

use super::{Button, CONTROL_HEIGHT, PROSE_SIZE, announce};
use crate::art::Icon;
use crate::theme::{self, Theme};

/// A message that is not a warning stays this many seconds longer than it takes to read.
const LINGER: f64 = 1.5;
const LETTERS_A_SECOND: f64 = 25.0;

/// The messages that wait to be read.
#[derive(Debug, Default)]
pub(crate) struct Messages {
    warnings: VecDeque<String>,
    passing: Option<Passing>,
    /// What the screen in view has offered for this frame.
    room: Option<Rect>,
}

#[derive(Debug)]
struct Passing {
    words: String,
    icon: Icon,
    /// Set when it is first shown.
    until: Option<f64>,
}

impl Messages {
    /// A warning stays until the player dismisses it. Any other message goes away by itself.
    pub(crate) fn push(&mut self, Message { tone, words, .. }: Message) {
        if tone != Tone::Bad {
            let icon = if tone == Tone::Good { Icon::CHECK } else { Icon::INFO };
            self.passing = Some(Passing { words, icon, until: None });
        } else if !self.warnings.contains(&words) {
            self.warnings.push_back(words);
        }
    }

    /// Takes back a warning that no longer holds.
    pub(crate) fn retract(&mut self, words: &str) {
        self.warnings.retain(|warning| warning != words);
    }

    /// Whether a message that goes away by itself is in view.
    pub(crate) fn has_passing(&self) -> bool {
        self.passing.is_some()
    }

    /// Takes away what was said about the last action once the player begins another.
    /// Call it before the frame's input is acted on.
    pub(crate) fn clear_on_input(&mut self, ctx: &Context) {
        let begins = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. }
                    | Event::PointerButton { pressed: true, .. }
                    | Event::Paste(_)
                    | Event::AccessKitActionRequest(_)
            )
        };
        self.passing.take_if(|_| ctx.input(|input| input.events.iter().any(begins)));
    }

    /// Keeps this frame's message at the foot of `room`, for a screen with controls at its own foot.
    pub(crate) fn stay_within(&mut self, room: Rect) {
        self.room = Some(room);
    }

    /// Dismisses the warning in view, and says whether there was one.
    pub(crate) fn dismiss(&mut self) -> bool {
        self.warnings.pop_front().is_some()
    }

    pub(crate) fn show(&mut self, ctx: &Context, text: Text) {
        let (theme, now, window) = (Theme::of(ctx), ctx.time(), ctx.content_rect());
        let room = self.room.take().unwrap_or(window.shrink(10.0));
        self.passing.take_if(|passing| {
            let reading = LINGER + passing.words.len() as f64 / LETTERS_A_SECOND;
            *passing.until.get_or_insert(now + reading) <= now
        });
        let (words, icon, colour) = match (&self.passing, self.warnings.front()) {
            (Some(passing), _) => {
                ctx.request_repaint_after_secs((passing.until.unwrap_or(now) - now) as f32);
                (passing.words.clone(), passing.icon, theme.accent)
            }
            (None, Some(warning)) => (warning.clone(), Icon::WARNING, theme.caution),
            (None, None) => return,
        };
        let is_warning = self.passing.is_none();
        let frame = Frame::popup(&ctx.global_style()).inner_margin(Margin::symmetric(14, 8));
        // It lies under menus and sheets, whose buttons it must not hide.
        let area = Area::new(Id::unique(("message", &words)))
            .order(Order::Middle)
            .anchor(Align2::CENTER_BOTTOM, room.center_bottom() - window.center_bottom())
            .interactable(is_warning);
        let contents = |ui: &mut Ui| {
            let beside = if is_warning { 98.0 } else { 56.0 };
            let width = (room.width() - beside).min(640.0);
            let galley = ui.painter().layout(words, theme::body(PROSE_SIZE), theme.ink, width);
            let height = galley.size().y.max(if is_warning { CONTROL_HEIGHT } else { 22.0 });
            let (_, slot) = ui.allocate_space(vec2(18.0, height));
            icon.paint(ui.painter(), slot.center(), 18.0, colour);
            announce(&ui.label(galley));
            is_warning && ui.add(Button::tool(Icon::CLOSE, tr!(text, "dismiss"))).clicked()
        };
        let framed = |ui: &mut Ui| {
            frame.stroke((1.0, colour)).show(ui, |ui| ui.horizontal(contents).inner).inner
        };
        if area.show(ctx, framed).inner {
            self.dismiss();
        }
    }
}
