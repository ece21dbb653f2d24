//! The drop-downs that narrow and sort the games.

use buscaminas_core::ui::Pickers;
use egui::{Rect, Ui, vec2};

use crate::art::Icon;
use crate::env::Env;
use crate::widgets::{self, Button, CONTROL_HEIGHT, MenuItem};

const LEAST_WIDTH: f32 = 140.0;
const GAP: f32 = 6.0;

/// Shows them at the top of `rect`, in as many rows as they need, and gives what is left of it.
pub(super) fn show(ui: &mut Ui, env: &mut Env, rect: Rect, screen: &mut impl Pickers) -> Rect {
    let (text, pickers) = (env.text(), screen.pickers(env.text()));
    let fitting = ((rect.width() + GAP) / (LEAST_WIDTH + GAP)).max(1.0) as usize;
    let rows = pickers.len().div_ceil(fitting);
    let across = pickers.len().div_ceil(rows);
    let step = vec2((rect.width() + GAP) / across as f32, CONTROL_HEIGHT + GAP);
    for (place, picker) in pickers.iter().enumerate() {
        let corner = rect.min + step * vec2((place % across) as f32, (place / across) as f32);
        let room = Rect::from_min_size(corner.round(), (step - vec2(GAP, GAP)).floor());
        let button = Button::drop_down(picker.label(), room.width()).stretched(room.width());
        let button = button.selected(picker.chosen > 0).about(&text.say(&picker.facet));
        let button = widgets::row_from_left(ui, room).add(button);
        let picked = widgets::pick(&button, room.width().max(260.0), || {
            picker.choices.iter().enumerate().map(|(index, choice)| {
                let tick = (index == picker.chosen).then_some(Icon::CHECK);
                (index, MenuItem::new(tick, &choice.label))
            })
        });
        if let Some(index) = picked {
            screen.pick(picker.facet, index, &mut env.app);
            ui.request_repaint();
        }
    }
    rect.with_min_y(rect.top() + step.y * rows as f32 + GAP)
}
