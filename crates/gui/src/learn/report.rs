//! A page with no board: sentences, figures, a chart and a table.

use buscaminas_core::text::Text;
use buscaminas_core::ui::learn::{self, Chart, LearnAction, Table};
use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use egui_plot::Line;

use super::keys;
use crate::theme::{self, Theme};
use crate::widgets::{self, Page};

const WIDEST: f32 = 720.0;
const CHART_HEIGHT: f32 = 170.0;

pub(super) fn show(ui: &mut Ui, text: Text, page: &learn::Page) -> Vec<LearnAction> {
    let frame = Page::of(ui).no_wider_than(WIDEST);
    let bar = frame.buttons(ui, 0.0);
    let back = super::title(ui, text, &frame, &bar, [&page.title, ""]);
    let cards = |ui: &mut Ui| {
        let clicked = card(ui, |ui| summary(ui, text, page));
        page.chart.iter().for_each(|it| card(ui, |ui| chart(ui, it)));
        page.table.iter().for_each(|it| card(ui, |ui| table(ui, it)));
        clicked
    };
    let clicked = ui.push_id(&page.title, |ui| frame.scroll(ui, frame.body, cards)).inner;
    keys::pressed_off_board(ui).into_iter().chain(back).chain(clicked).collect()
}

fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    widgets::card(ui, filled).inner
}

fn summary(ui: &mut Ui, text: Text, page: &learn::Page) -> Option<LearnAction> {
    let theme = Theme::of(ui);
    let across = (ui.available_width() / 150.0) as usize;
    widgets::tiles(ui, across.max(1), page.figures.iter().cloned());
    for said in page.sentences.iter().chain(&page.reply) {
        widgets::announce(&ui.label(RichText::new(&said.words).color(theme.tone(said.tone))));
    }
    let mut buttons = super::buttons(text, page);
    buttons.reverse();
    (!buttons.is_empty())
        .then(|| widgets::button_row(ui, |ui| widgets::fitted_buttons(ui, buttons)))?
}

fn chart(ui: &mut Ui, chart: &Chart) {
    let theme = Theme::of(ui);
    widgets::subheading(ui, &chart.name);
    let points: Vec<_> = (1..).zip(&chart.values).map(|(x, &y)| [f64::from(x), y]).collect();
    let most = chart.values.iter().copied().fold(0.0, f64::max);
    let least = chart.values.iter().copied().fold(most, f64::min);
    let margin = ((most - least) * 0.1).max(10.0);
    ui.allocate_ui(vec2(ui.available_width(), CHART_HEIGHT), |ui| {
        let plot =
            widgets::still_plot(ui, "chart", [1.0, points.len().max(2) as f64], most, 1.0, 1.0)
                .default_y_bounds(least - margin, most + margin)
                .show_x(false)
                .show_y(false);
        let line = Line::new("", points).width(2.5).color(theme.accent);
        let shown =
            plot.show(ui, |plot| plot.line(line.fill((least - margin) as f32).fill_alpha(0.06)));
        widgets::name_label(&shown.response, chart.name.clone());
    });
}

fn table(ui: &mut Ui, table: &Table) {
    let theme = Theme::of(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, &table.header, 34.0, |words| words.font(theme::body(12.0)).color(theme.faint_ink));
    for cells in &table.rows {
        // In a narrow window a cell takes two lines.
        let height = if ui.available_width() < 560.0 { 44.0 } else { 30.0 };
        let rect = row(ui, cells, height, |words| words);
        ui.painter().hline(rect.x_range(), rect.top(), (1.0, theme.line.gamma_multiply(0.5)));
    }
}

/// The first column is the widest and keeps to the left, and the figures keep to the right.
fn row(ui: &mut Ui, cells: &[String], height: f32, style: impl Fn(RichText) -> RichText) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let width = rect.width() / (cells.len() as f32 + 0.6);
    for (column, words) in cells.iter().enumerate() {
        let cell = rect.with_max_x(rect.left() + width * (column as f32 + 1.6));
        let (cell, layout) = match column {
            0 => (cell, Layout::left_to_right(Align::Center)),
            _ => {
                (cell.with_min_x(cell.right() - width + 6.0), Layout::right_to_left(Align::Center))
            }
        };
        let label = Label::new(style(RichText::new(words))).wrap();
        ui.new_child(UiBuilder::new().max_rect(cell).layout(layout)).add(label);
    }
    rect
}
