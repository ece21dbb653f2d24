//! The records tab: a list of groups, and the figures, plots and best times of the chosen one.

use buscaminas_core::store::{GameId, Record, Score, Variant};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{GOLD, or_warn, plots};
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, CONTROL_HEIGHT, Figure, MenuItem, Page};

const LIST: f32 = 224.0;
const GAP: f32 = 12.0;
const PLOT: f32 = 216.0;
/// The height of the card of best times, less its rows.
const TABLE_HEAD: f32 = 58.0;
/// How many wins the plots show, and the table of best times.
const PLOTTED: u32 = 500;
const RANKED: u32 = 10;

#[derive(Default)]
pub(super) struct Groups {
    /// Unassisted first.
    records: Vec<Record>,
    chosen: usize,
    latest: Vec<Score>,
    best: Vec<Score>,
}

impl Groups {
    /// Opens on the group of the game on the board, or else on the one that was played most.
    pub(super) fn load(env: &mut Env) -> Self {
        let records = env.app.games().records();
        let mut groups = Self { records: or_warn(env, records), ..Self::default() };
        let weight = |&index: &usize| {
            let Record { group, games, .. } = &groups.records[index];
            (env.app.is_in(group), !group.assisted, *games)
        };
        if let Some(index) = (0..groups.records.len()).rev().max_by_key(weight) {
            groups.choose(env, index);
        }
        groups
    }

    pub(super) fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    fn choose(&mut self, env: &mut Env, index: usize) {
        let (games, group) = (env.app.games(), &self.records[index].group);
        let (latest, best) = (games.latest_wins(group, PLOTTED), games.best_times(group, RANKED));
        (self.chosen, self.latest, self.best) = (index, or_warn(env, latest), or_warn(env, best));
    }

    /// Returns the game that the player asks to watch.
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env, page: &Page) -> Option<GameId> {
        let (text, body) = (env.text(), page.body);
        let (picked, details) = if page.is_narrow {
            let row = body.with_max_y(body.top() + CONTROL_HEIGHT);
            (self.drop_down(ui, text, row), body.with_min_y(row.bottom() + GAP))
        } else {
            let list = body.with_max_x(body.left() + LIST);
            (self.list(ui, text, list), body.with_min_x(list.right() + GAP))
        };
        if let Some(index) = picked {
            self.choose(env, index);
        }
        page.scroll(ui, details, |ui| self.details(ui, text, details.height()))
    }

    fn drop_down(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<usize> {
        let name = |index: usize| text.say(&self.records[index].group);
        let button = widgets::row_from_left(ui, rect)
            .add(Button::drop_down(name(self.chosen), rect.width()));
        widgets::pick(&button, rect.width() - 14.0, || {
            (0..self.records.len()).map(|index| {
                (index, MenuItem::new((index == self.chosen).then_some(Icon::CHECK), name(index)))
            })
        })
    }

    fn list(&self, ui: &mut Ui, text: Text, rect: Rect) -> Option<usize> {
        let theme = Theme::of(ui);
        widgets::paint_card(ui.painter(), rect, theme.card);
        let mut picked = None;
        ScrollArea::vertical().id_salt("groups").show(
            &mut widgets::column(ui, rect.shrink(8.0)),
            |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let mut section = None;
                for (index, record) in self.records.iter().enumerate() {
                    let group = &record.group;
                    if section.replace(group.assisted) != Some(group.assisted) {
                        let words = if group.assisted {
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
                        .filter(|&variant| variant != Variant::Assisted);
                    let aside =
                        [games].into_iter().chain(variants.map(|variant| text.say(&variant)));
                    let row = widgets::ListRow {
                        title: text.say(&group.board),
                        aside: aside.collect::<Vec<_>>().join(" · "),
                        name: text.say(group),
                        icon: None,
                        is_selected: index == self.chosen,
                    };
                    picked = picked.or(ui.add(row).clicked().then_some(index));
                }
            },
        );
        picked
    }

    fn details(&self, ui: &mut Ui, text: Text, height: f32) -> Option<GameId> {
        let (record, width) = (&self.records[self.chosen], ui.available_width());
        ui.spacing_mut().item_spacing.y = GAP;
        let card = |ui: &mut Ui, height: f32| ui.allocate_space(vec2(width, height)).1;
        let is_roomy = width >= 540.0;
        let rect = card(ui, if is_roomy { 138.0 } else { 184.0 });
        let mut summary = widgets::panel(ui, rect);
        let (_, title) = summary.allocate_space(vec2(summary.available_width(), 18.0));
        widgets::line(
            &mut summary,
            title,
            &text.say(&record.group),
            theme::bold(16.0),
            Theme::of(ui).ink,
        );
        widgets::tiles(&mut summary, if is_roomy { 4 } else { 3 }, figures(text, record));
        if self.best.is_empty() {
            let rect = card(ui, 76.0);
            let mut note = widgets::panel(ui, rect);
            widgets::subheading(&mut note, tr!(text, "records-no-times"));
            let why = match record.wins {
                0 => tr!(text, "records-no-times-explained"),
                _ => tr!(text, "records-no-times-first-probe"),
            };
            widgets::caption(&mut note, why);
            return None;
        }
        let rect = card(ui, PLOT);
        plots::times(&mut widgets::panel(ui, rect), text, &self.latest);
        // Beside the plot, the table has as many rows as let the page be seen whole.
        let spare = height - ui.min_rect().height() - GAP - TABLE_HEAD;
        let rows = if is_roomy { ((spare / CONTROL_HEIGHT) as usize).max(5) } else { usize::MAX };
        let best = &self.best[..rows.min(self.best.len())];
        let table = TABLE_HEAD + CONTROL_HEIGHT * best.len() as f32;
        let (ranking, spread) = if is_roomy {
            let both = card(ui, table.max(PLOT));
            let middle = both.center().x.round();
            (both.with_max_x(middle - GAP / 2.0), both.with_min_x(middle + GAP / 2.0))
        } else {
            (card(ui, table), card(ui, PLOT))
        };
        plots::spread(&mut widgets::panel(ui, spread), text, &self.latest);
        ranked(&mut widgets::panel(ui, ranking), text, best)
    }
}

fn ranked(ui: &mut Ui, text: Text, best: &[Score]) -> Option<GameId> {
    let theme = Theme::of(ui);
    widgets::subheading(ui, tr!(text, "records-best-times"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut watched = None;
    for (rank, score) in (1..).zip(best) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let medal = row.left_center() + vec2(11.0, 0.0);
        let (fill, ink) =
            if rank == 1 { (GOLD, theme::LIGHT.ink) } else { (theme.control, theme.ink) };
        ui.painter().circle_filled(medal, 11.0, fill);
        ui.painter().text(medal, Align2::CENTER_CENTER, rank, theme::bold(11.5), ink);
        let (time, from) = (text.time(score.time), |points| row.with_min_x(row.left() + points));
        widgets::line(ui, from(32.0), &time, theme::bold(14.0), theme.ink);
        widgets::line(
            ui,
            from(112.0),
            &text.moment(score.ended_at),
            theme::body(12.5),
            theme.faint_ink,
        );
        let watch = Button::tool(Icon::FILM, tr!(text, "history-watch")).about(&time);
        watched =
            watched.or(widgets::row_from_right(ui, row).add(watch).clicked().then_some(score.game));
    }
    watched
}

fn figures(text: Text, record: &Record) -> [Figure; 8] {
    let wins = format!("{} · {}", record.wins, text.percent(record.win_rate(), 0));
    let speed = record.best_speed.map(|speed| text.decimal(speed, 2));
    let efficiency = record.best_efficiency.map(|share| text.percent(share, 0));
    [
        Figure::new(tr!(text, "records-games"), record.games),
        Figure::new(tr!(text, "records-wins"), wins),
        Figure::new(tr!(text, "records-streak"), record.streak),
        Figure::new(tr!(text, "records-best-streak"), record.best_streak),
        Figure::optional(
            tr!(text, "records-best-time"),
            record.best_time.map(|time| text.time(time)),
        ),
        Figure::optional(tr!(text, "records-fewest"), record.fewest_interactions),
        Figure::optional(tr!(text, "records-best-speed"), speed)
            .explained(tr!(text, "figure-speed-explained")),
        Figure::optional(tr!(text, "records-best-efficiency"), efficiency)
            .explained(tr!(text, "figure-efficiency-explained")),
    ]
}
