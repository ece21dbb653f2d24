//! A board of the player's own size, checked as it is typed.

use buscaminas_core::session::Board;
use buscaminas_core::tr;
use buscaminas_core::ui::CustomBoard;
use egui::Ui;

use crate::env::Env;
use crate::widgets::{self, Button};

pub(crate) struct CustomSheet {
    typed: [String; 3],
}

impl CustomSheet {
    pub(crate) fn new(env: &Env) -> Self {
        Self { typed: CustomBoard::fields(env.app.settings().board) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, labels) = (env.text(), CustomBoard::labels(env.text()));
        let fields = ui.columns_const(|columns: &mut [Ui; 3]| {
            [0, 1, 2].map(|index| {
                widgets::field(&mut columns[index], &labels[index], &mut self.typed[index])
            })
        });
        let entered = widgets::type_into(ui, &fields);
        let checked = CustomBoard::check(self.typed.each_ref().map(String::as_str), text);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.set_min_height(42.0);
            match &checked {
                Ok(board) => {
                    widgets::progress_bar(ui, &tr!(text, "custom-density-name"), board.meter);
                    widgets::caption(ui, &board.density.words)
                }
                Err(fault) => widgets::fault(ui, fault),
            }
        });
        let play = Button::new(tr!(text, "custom-play")).primary().enabled(checked.is_ok());
        if widgets::button_row(ui, |ui| ui.add(play).clicked()) | entered
            && let Ok(board) = checked
        {
            env.app.play(Board::Random(board.spec), env.now);
            ui.close();
        }
    }
}
