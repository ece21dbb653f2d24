//! The card that tells how a game ended, under a board that stays in full view.

use buscaminas_core::rules::Ending;
use buscaminas_core::session::{Summary, Title};
use buscaminas_core::tr;
use egui::{Align2, Color32, Sense, Ui, vec2};

use super::{Action, Areas, KEYS};
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, CONTROL_HEIGHT, Figure, row_from_left, row_from_right};

pub(super) fn show(ui: &mut Ui, env: &mut Env, summary: &Summary, areas: &Areas) -> Option<Action> {
    let theme = Theme::of(ui);
    widgets::paint_card(ui.painter(), areas.dock, theme.card);
    let inside = areas.dock.shrink2(vec2(12.0, 10.0));
    let top = inside.with_max_y(inside.top() + CONTROL_HEIGHT);
    let words = inside.with_min_y(top.bottom() + 5.0).with_max_y(inside.bottom() + 5.0);
    let mut row = row_from_left(ui, top);
    row.spacing_mut().item_spacing.x = 18.0;
    banner(&mut row, env, summary.ending);
    // The review repeats the reason, so it is the verdict that must be seen whole.
    let reasons = env.app.postmortem().into_iter().flat_map(|loss| env.text().reasons(loss));
    let mut extras = Vec::from_iter(reasons.map(|reason| (reason, theme.faint_ink)));
    for (index, figure) in figures(env, summary).into_iter().enumerate() {
        if areas.is_narrow {
            let unbroken = figure.in_words().replace(' ', "\u{a0}");
            let lead = if index == 0 { "\n" } else { "\u{a0} " };
            extras.push((format!("{lead}{unbroken}"), theme.faint_ink));
        } else {
            row.add(figure);
        }
    }
    widgets::prose(ui, words.shrink2(vec2(2.0, 0.0)), &sentences(env, theme, summary), &extras);
    next_steps(&mut row_from_right(ui, top.with_min_x(row.min_rect().right() + 8.0)), env)
}

fn banner(ui: &mut Ui, env: &Env, ending: Ending) {
    let (theme, text) = (Theme::of(ui), env.text());
    let (words, colour) = match ending {
        Ending::Won(_) => (tr!(text, "banner-won"), theme.good),
        Ending::Exploded { .. } => (tr!(text, "banner-lost"), theme.bad),
        Ending::GaveUp => (tr!(text, "banner-gave-up"), theme.faint_ink),
    };
    let title = ui.painter().layout_no_wrap(words.clone(), theme::bold(18.0), theme.on_strong);
    let (rect, response) =
        ui.allocate_exact_size(vec2(title.size().x + 26.0, CONTROL_HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect, theme.radius(9), colour);
    ui.painter().galley(
        Align2::CENTER_CENTER.anchor_size(rect.center(), title.size()).min,
        title,
        colour,
    );
    widgets::name_label(&response, words);
}

fn figures(env: &Env, summary: &Summary) -> Vec<Figure> {
    let text = env.text();
    let mut figures = vec![
        Figure::new(tr!(text, "figure-time"), text.time(summary.time)),
        Figure::new(tr!(text, "figure-interactions"), summary.interactions),
        Figure::optional("3BV/s", summary.bbbv_per_second().map(|speed| text.decimal(speed, 2)))
            .explained(tr!(text, "figure-speed-explained")),
    ];
    if !summary.ending.is_win() {
        let (found, mines) = (summary.found_mines, summary.found_mines + summary.unfound_mines);
        figures.push(Figure::new(tr!(text, "figure-found"), format!("{found}/{mines}")));
    }
    figures
}

fn sentences(env: &Env, theme: &Theme, summary: &Summary) -> Vec<(String, Color32)> {
    let (text, postmortem) = (env.text(), env.app.postmortem());
    let aid = env.view().aid().filter(|_| summary.ending.is_win());
    let sentences = [
        (Some(text.say(&summary.ending)), theme.ink),
        (text.new_records(env.app.new_records()), theme.good),
        (postmortem.map(|postmortem| text.say(postmortem)), theme.ink),
        (aid.map(|aid| text.say(&aid)), theme.faint_ink),
    ];
    sentences.into_iter().filter_map(|(words, colour)| Some((words?, colour))).collect()
}

fn next_steps(ui: &mut Ui, env: &Env) -> Option<Action> {
    let text = env.text();
    ui.spacing_mut().item_spacing.x = 6.0;
    // On a map, a new game would only be the same board again.
    let (onward, icon) = match env.view().title() {
        Title::Map(_) if !env.app.is_play_test() => (Action::Library, Icon::GRID),
        _ => (Action::NewGame, Icon::PLUS),
    };
    let buttons = vec![
        (onward, KEYS.button(text, onward, icon).primary()),
        (Action::Review, KEYS.button(text, Action::Review, Icon::FILM)),
        (Action::Retry, KEYS.button(text, Action::Retry, Icon::RETRY)),
        (Action::Undo, KEYS.button(text, Action::Undo, Icon::UNDO).enabled(env.view().can_undo())),
    ];
    widgets::fitted_buttons(ui, buttons)
}
