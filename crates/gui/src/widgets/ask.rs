//! A question that comes before something is lost.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Confirmation;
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
            let cancel = ui.add(Button::new(tr!(text, "choice-cancel")));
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

/// Asks `asked`, if there is one, until it is answered. Says whether the answer was yes.
pub(crate) fn confirm(ctx: &Context, text: Text, asked: &mut Option<Confirmation>) -> bool {
    let Some(Confirmation { title, question, confirm, .. }) = asked else { return false };
    let reply = ask(ctx, text, title, question, vec![((), Button::new(&*confirm).danger())]);
    asked.take_if(|_| !matches!(reply, Reply::Pending));
    matches!(reply, Reply::Chosen(()))
}
