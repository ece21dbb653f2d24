//! A question that comes before something is lost.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::Context;

use super::{Button, button_row, sheet};

/// Where a question stands after a frame.
pub(crate) enum Reply<T> {
    Pending,
    Cancelled,
    Chosen(T),
}

/// A sheet that asks `question`, with `choices` from the right and then a button to cancel.
pub(crate) fn ask<T>(
    ctx: &Context,
    text: Text,
    title: &str,
    question: &str,
    choices: Vec<(T, Button)>,
) -> Reply<T> {
    let reply = sheet(ctx, text, title, 390.0, |ui| {
        ui.label(question);
        button_row(ui, |ui| {
            let chosen = super::fitted_buttons(ui, choices);
            let cancel = ui.add(Button::new(tr!(text, "ask-cancel")));
            // The keyboard begins on the choice that loses nothing.
            if !super::holds_the_keyboard(ui) {
                cancel.request_focus();
            }
            match chosen {
                Some(choice) => Reply::Chosen(choice),
                None if cancel.clicked() => Reply::Cancelled,
                None => Reply::Pending,
            }
        })
    });
    if !matches!(reply, Some(Reply::Pending)) {
        ctx.request_repaint();
    }
    reply.unwrap_or(Reply::Cancelled)
}
