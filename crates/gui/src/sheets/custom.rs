//! A board of the player's own size, checked as it is typed.

use buscaminas_core::rules::{Level, Size, Spec};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{RichText, Ui};

use crate::theme::Theme;
use crate::widgets::{self, Button};

/// The density at which the meter is full: hardly any such board is won.
const HOPELESS: f64 = 0.3;

/// The three fields as typed.
#[derive(Debug)]
pub(crate) struct CustomBoard {
    rows: String,
    cols: String,
    mines: String,
}

impl CustomBoard {
    pub(crate) fn like(spec: Spec) -> Self {
        let [rows, cols, mines] =
            [spec.size().rows(), spec.size().cols(), spec.mines()].map(|count| count.to_string());
        Self { rows, cols, mines }
    }

    /// Returns the board once the player asks to play it.
    pub(super) fn show(&mut self, ui: &mut Ui, text: Text) -> Option<Spec> {
        let fields = ui.columns_const(|[rows, cols, mines]| {
            [
                widgets::field(rows, tr!(text, "custom-rows"), &mut self.rows),
                widgets::field(cols, tr!(text, "custom-cols"), &mut self.cols),
                widgets::field(mines, tr!(text, "custom-mines"), &mut self.mines),
            ]
        });
        let entered = super::type_into(ui, &fields);
        let checked = self.check(text);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.set_min_height(42.0);
            match &checked {
                Ok(spec) => density(ui, text, *spec),
                Err(fault) => drop(ui.label(RichText::new(fault).color(Theme::of(ui).bad))),
            }
        });
        let play = Button::new(tr!(text, "custom-play")).primary();
        let clicked = widgets::button_row(ui, |ui| ui.add_enabled(checked.is_ok(), play).clicked());
        checked.ok().filter(|_| clicked || entered)
    }

    fn check(&self, text: Text) -> Result<Spec, String> {
        let number = |typed, field: String| whole_number(text, typed, &field);
        let rows = number(&self.rows, tr!(text, "custom-rows"))?;
        let cols = number(&self.cols, tr!(text, "custom-cols"))?;
        let size = Size::new(rows, cols).map_err(|error| text.say(&error))?;
        let mines = number(&self.mines, tr!(text, "custom-mines"))?;
        Spec::new(size, mines).map_err(|error| text.say(&error))
    }
}

/// The number typed in `field`, or what is wrong with it.
fn whole_number(text: Text, typed: &str, field: &str) -> Result<usize, String> {
    typed.trim().parse::<usize>().map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => tr!(text, "custom-too-large", field = field),
        _ => tr!(text, "custom-not-a-number", field = field),
    })
}

fn density(ui: &mut Ui, text: Text, spec: Spec) {
    let share = text.percent(spec.density(), 1);
    let expert = text.percent(Level::Expert.spec().density(), 1);
    widgets::progress_bar(
        ui,
        &tr!(text, "custom-density-name"),
        (spec.density() / HOPELESS) as f32,
    );
    widgets::caption(ui, tr!(text, "custom-density", share = share, expert = expert));
}
