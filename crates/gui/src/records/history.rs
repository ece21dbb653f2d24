//! The history tab: the games that its filters let through.

use buscaminas_core::store::{Entry, GameId, Status, Variant};
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Confirmation, Figure, GameAction, History, Pickers};
use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::pickers;
use crate::art::Icon;
use crate::env::Env;
use crate::theme::{self, Theme};
use crate::widgets::{self, Button, Chip, MenuItem, Page, row_from_left, row_from_right};

const ROW: f32 = 56.0;

/// What the player asks for with one game.
pub(super) enum Wish {
    Do(GameAction, GameId),
    Delete(GameId, Confirmation),
}

pub(super) fn show(ui: &mut Ui, env: &mut Env, page: &Page, history: &mut History) -> Option<Wish> {
    let (text, body) = (env.text(), pickers::show(ui, env, page.body, history));
    let (summary, body) = body.split_top_bottom_at_y(body.top() + 22.0);
    let words = summary.with_max_y(summary.top() + 14.0).shrink2(vec2(4.0, 0.0));
    widgets::line(ui, words, &history.summary(text), theme::body(12.5), Theme::of(ui).faint_ink);
    if history.is_empty() {
        let mut note = widgets::panel(ui, body.with_max_y(body.top() + 46.0));
        widgets::caption(&mut note, tr!(text, "history-no-match"));
        return None;
    }
    let card = body.with_max_y(body.bottom().min(body.top() + ROW * history.len() as f32 + 8.0));
    widgets::paint_card(ui.painter(), card, Theme::of(ui).card);
    let ui = &mut widgets::column(ui, card.shrink(4.0));
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical()
        .id_salt(("history", history.picked(text)))
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let shown = list.show_rows(ui, ROW, history.len(), |ui, rows| {
        widgets::scroll_by_keys(ui);
        let mut asked = None;
        history.look_at(rows.clone(), &mut env.app);
        for (index, entry) in rows.filter_map(|index| Some((index, history.get(index)?))) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
            let ui = &mut ui
                .new_child(UiBuilder::new().scope_id(egui::Id::unique(entry.id)).max_rect(rect));
            let rect = rect.shrink2(vec2(12.0, 0.0));
            if index > 0 {
                let rule = (1.0, Theme::of(ui).line.gamma_multiply(0.6));
                ui.painter().hline(rect.x_range(), rect.top() + 0.5, rule);
            }
            let figures = history.filter().figures(entry, text);
            asked = asked.take().or(row(ui, text, rect, entry, figures, page.is_narrow));
        }
        asked
    });
    shown.inner
}

fn row(
    ui: &mut Ui,
    text: Text,
    rect: Rect,
    entry: &Entry,
    figures: [Figure; 4],
    is_narrow: bool,
) -> Option<Wish> {
    let theme = Theme::of(ui);
    let (icon, colour) = match entry.status {
        Status::Won => (Icon::TROPHY, theme.good),
        Status::Lost => (Icon::MINE, theme.bad),
        Status::Quit => (Icon::FLAG, theme.faint_ink),
        Status::Playing => (Icon::PAUSE, theme.accent),
    };
    let (mut title, status) = (text.say(&entry.title), text.say(&entry.status));
    // The end of the line may be cut, and help is what matters most.
    let (help, rules): (Vec<_>, Vec<_>) =
        entry.variants().into_iter().partition(|&variant| variant == Variant::Assisted);
    let mut aside: Vec<_> = help.iter().map(|variant| text.say(variant)).collect();
    aside.push(text.moment(entry.played_at));
    aside.extend(entry.player.clone().filter(|name| !name.is_empty()));
    aside.extend(rules.iter().map(|variant| text.say(variant)));
    let (start, end) = if is_narrow {
        widgets::paint_emblem(ui, rect, icon, 17.0, colour);
        title = format!("{title} · {}", text.time(entry.time));
        let [_, bbbv, ..] = figures;
        let pace = entry.performance.map(|_| format!("3BV {}", bbbv.value));
        aside.splice(help.len()..help.len(), pace);
        aside.insert(0, status);
        (42.0, 76.0)
    } else {
        row_from_left(ui, rect).add(Chip::new(icon, status, colour));
        let room = rect.with_min_x(rect.right() - 452.0).with_max_x(rect.right() - 132.0);
        widgets::tiles(&mut widgets::column(ui, room.shrink2(vec2(0.0, 11.0))), 4, figures);
        (128.0, 460.0)
    };
    let words = rect.with_min_x(rect.left() + start).with_max_x(rect.right() - end);
    let (top, bottom) = words.shrink2(vec2(0.0, 9.0)).split_top_bottom_at_fraction(0.53);
    widgets::line(ui, top, &title, theme::bold(14.0), theme.ink);
    widgets::line(ui, bottom, &aside.join(" · "), theme::body(12.0), theme.faint_ink);
    buttons(&mut row_from_right(ui, rect), text, entry, is_narrow)
}

fn buttons(ui: &mut Ui, text: Text, entry: &Entry, is_narrow: bool) -> Option<Wish> {
    let name = tr!(text, "history-game", number = entry.id.0);
    let (&likeliest, others) = GameAction::offered(entry).split_first()?;
    let icon = |action| match action {
        GameAction::Watch => Icon::FILM,
        GameAction::EditBoard => Icon::PENCIL,
        GameAction::Export => Icon::SHARE,
        _ => Icon::PLAY,
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    let more = ui.add(Button::tool(Icon::DOTS, tr!(text, "history-more")).about(&name));
    let picked = widgets::pick(&more, 250.0, || {
        let item =
            |&action| (Wish::Do(action, entry.id), MenuItem::new(icon(action), text.say(&action)));
        let delete = Wish::Delete(entry.id, History::confirm_delete(entry, text));
        others
            .iter()
            .map(item)
            .chain([(delete, MenuItem::new(Icon::TRASH, tr!(text, "history-delete")))])
    });
    let button = Button::new(text.say(&likeliest)).about(&name);
    let button = if likeliest == GameAction::Resume { button.primary() } else { button };
    let button = match is_narrow {
        true => button.icon(icon(likeliest)).icon_only(true),
        false => button.stretched(90.0),
    };
    picked.or(ui.add(button).clicked().then_some(Wish::Do(likeliest, entry.id)))
}
