//! The records tab: a list of groups, and the figures, plots and best times of the chosen one.

use buscaminas_core::store::{GameId, Score, Variant};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{GameAction, Ranking, Records};
use egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::pickers;
use super::plots::{self, GOLD};
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, MenuItem, Page};

const LIST: f32 = 224.0;
const GAP: f32 = 12.0;
const PLOT: f32 = 216.0;
/// The height of the card of best times, less its rows.
const TABLE_HEAD: f32 = 58.0;

/// Returns the game that the player asks to watch.
pub(super) fn show(
    ui: &mut Ui,
    env: &mut Env,
    page: &Page,
    records: &mut Records,
) -> Option<GameId> {
    let (text, body) = (env.text(), page.body);
    let (picked, rest) = if page.is_narrow {
        let row = body.with_max_y(body.top() + CONTROL_HEIGHT);
        (drop_down(ui, text, row, records), body.with_min_y(row.bottom() + GAP))
    } else {
        let side = body.with_max_x(body.left() + LIST);
        (list(ui, text, side, records), body.with_min_x(side.right() + GAP))
    };
    if let Some(index) = picked {
        records.choose(index);
    }
    let rest = pickers::show(ui, env, rest, records);
    page.scroll(ui, rest, |ui| details(ui, text, rest.height(), records))
}

fn drop_down(ui: &mut Ui, text: Text, rect: Rect, records: &Records) -> Option<usize> {
    let name = |index: usize| text.say(&records.groups()[index].group);
    let button = widgets::row_from_left(ui, rect)
        .add(Button::drop_down(name(records.chosen()), rect.width()));
    widgets::pick(&button, rect.width() - 14.0, || {
        (0..records.groups().len()).map(|index| {
            (index, MenuItem::new((index == records.chosen()).then_some(Icon::CHECK), name(index)))
        })
    })
}

fn list(ui: &mut Ui, text: Text, rect: Rect, records: &Records) -> Option<usize> {
    let theme = Theme::of(ui);
    widgets::paint_card(ui.painter(), rect, theme.card);
    let mut picked = None;
    ScrollArea::vertical().id_salt("groups").show(
        &mut widgets::column(ui, rect.shrink(8.0)),
        |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut section = None;
            for (index, record) in records.groups().iter().enumerate() {
                let group = &record.group;
                let heading = (&group.player, group.assisted);
                if section.replace(heading) != Some(heading) {
                    let words = if let Some(player) = &group.player {
                        text.imported_player(player)
                    } else if group.assisted {
                        tr!(text, "records-assisted")
                    } else {
                        tr!(text, "records-unassisted")
                    };
                    let (_, room) = ui.allocate_space(vec2(ui.available_width(), 28.0));
                    widgets::line(
                        ui,
                        room.shrink2(vec2(10.0, 0.0)),
                        &words,
                        theme::bold(12.0),
                        theme.faint_ink,
                    );
                }
                let games = tr!(text, "records-games-count", count = record.games);
                // The heading above already says which groups had help.
                let variants = group
                    .variants()
                    .into_iter()
                    .filter(|&variant| variant != Variant::Assisted || group.player.is_some());
                let aside = [games].into_iter().chain(variants.map(|variant| text.say(&variant)));
                let row = widgets::ListRow {
                    title: text.say(&group.board),
                    aside: aside.collect::<Vec<_>>().join(" · "),
                    name: text.say(group),
                    icon: None,
                    is_selected: index == records.chosen(),
                };
                picked = picked.or(ui.add(row).clicked().then_some(index));
            }
        },
    );
    picked
}

fn details(ui: &mut Ui, text: Text, height: f32, records: &Records) -> Option<GameId> {
    let (record, width) = (&records.groups()[records.chosen()], ui.available_width());
    ui.spacing_mut().item_spacing.y = GAP;
    let card = |ui: &mut Ui, height: f32| ui.allocate_space(vec2(width, height)).1;
    let is_roomy = width >= 540.0;
    let rect = card(ui, if is_roomy { 138.0 } else { 184.0 });
    let mut summary = widgets::panel(ui, rect);
    let (_, title) = summary.allocate_space(vec2(summary.available_width(), 18.0));
    let (theme, restarts) = (Theme::of(ui), records.restarts(text));
    let aside =
        restarts.map(|words| widgets::caption(&mut widgets::row_from_right(ui, title), words));
    let name = title.with_max_x(aside.map_or(title.right(), |aside| aside.rect.left() - 8.0));
    widgets::line(&mut summary, name, &text.say(&record.group), theme::bold(16.0), theme.ink);
    widgets::tiles(&mut summary, if is_roomy { 4 } else { 3 }, records.figures(text));
    if let Some(why) = records.why_no_times(text) {
        let rect = card(ui, 76.0);
        let mut note = widgets::panel(ui, rect);
        widgets::subheading(&mut note, tr!(text, "records-no-times"));
        widgets::caption(&mut note, why);
        return None;
    }
    let rect = card(ui, PLOT);
    let ranking = records.ranking();
    plots::trend(&mut widgets::panel(ui, rect), text, ranking, records.latest_wins());
    // Beside the plot, the table has as many rows as let the page be seen whole.
    let spare = height - ui.min_rect().height() - GAP - TABLE_HEAD;
    let is_cut = is_roomy && ranking != Ranking::TimeByBbbv;
    let rows = if is_cut { ((spare / CONTROL_HEIGHT) as usize).max(5) } else { usize::MAX };
    let best = &records.ranked()[..rows.min(records.ranked().len())];
    let table = TABLE_HEAD + CONTROL_HEIGHT * best.len() as f32;
    let (wins, spread) = if is_roomy {
        let both = card(ui, table.max(PLOT));
        let middle = both.center().x.round();
        let tallest = both.top() + TABLE_HEAD + 10.0 * CONTROL_HEIGHT;
        let right = both.with_min_x(middle + GAP / 2.0).with_max_y(both.bottom().min(tallest));
        (both.with_max_x(middle - GAP / 2.0), right)
    } else {
        (card(ui, table), card(ui, PLOT))
    };
    plots::spread(&mut widgets::panel(ui, spread), text, ranking, records.latest_wins());
    let watched = ranked(&mut widgets::panel(ui, wins), text, records, best);
    if let Some(legend) = records.legend(text) {
        widgets::caption(ui, legend);
    }
    watched
}

fn ranked(ui: &mut Ui, text: Text, records: &Records, best: &[Score]) -> Option<GameId> {
    let (theme, ranking) = (Theme::of(ui), records.ranking());
    widgets::subheading(ui, ranking.title(text));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut watched = None;
    for (rank, score) in (1..).zip(best) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let from = |points| row.with_min_x(row.left() + points);
        let (figure, bbbv) =
            (ranking.figure(score, text), format!("3BV {}", records.bbbv(score, text)));
        let played = text.moment(score.ended_at);
        if ranking == Ranking::TimeByBbbv {
            widgets::line(ui, row, &bbbv, theme::body(12.5), theme.ink);
            let (top, bottom) = from(112.0).split_top_bottom_at_fraction(0.55);
            widgets::line(ui, top, &figure, theme::bold(14.0), theme.ink);
            widgets::line(ui, bottom, &played, theme::body(11.5), theme.faint_ink);
        } else {
            let medal = row.left_center() + vec2(11.0, 0.0);
            let (fill, ink) =
                if rank == 1 { (GOLD, theme::LIGHT.ink) } else { (theme.control, theme.ink) };
            ui.painter().circle_filled(medal, 11.0, fill);
            ui.painter().text(medal, Align2::CENTER_CENTER, rank, theme::bold(11.5), ink);
            widgets::line(ui, from(32.0), &figure, theme::bold(14.0), theme.ink);
            let (top, bottom) =
                from(112.0).shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5);
            widgets::line(ui, top, &bbbv, theme::body(12.0), theme.ink);
            widgets::line(ui, bottom, &played, theme::body(11.5), theme.faint_ink);
        }
        let watch = Button::tool(Icon::FILM, text.say(&GameAction::Watch)).about(&figure);
        watched =
            watched.or(widgets::row_from_right(ui, row).add(watch).clicked().then_some(score.game));
    }
    watched
}
