//! A menu, as a card of rows for each group of entries.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{Entry, LearnAction, Menu, Standing, Topic};
use egui::{RichText, Ui};

use super::{LearnScreen, keys};
use crate::art::Icon;
use crate::theme::Theme;
use crate::widgets::{self, ListRow, Page};

const WIDEST: f32 = 620.0;

impl LearnScreen {
    pub(super) fn menu(&mut self, ui: &mut Ui, text: Text, menu: &Menu) -> Vec<LearnAction> {
        let frame = Page::of(ui).no_wider_than(WIDEST);
        let bar = frame.buttons(ui, 0.0);
        let back = super::title(ui, text, &frame, &bar, [&menu.title, ""]);
        let place = Some((self.state.topic(), menu.selected));
        let has_moved = std::mem::replace(&mut self.scrolled_to, place) != place;
        let cards = |ui: &mut Ui| groups(ui, text, menu, has_moved);
        let picked = ui.push_id(&menu.title, |ui| frame.scroll(ui, frame.body, cards)).inner;
        let clicked = back.or(picked.map(LearnAction::Open));
        keys::pressed_off_board(ui).into_iter().chain(clicked).collect()
    }
}

fn groups(ui: &mut Ui, text: Text, menu: &Menu, scrolls_to_selected: bool) -> Option<Topic> {
    let (theme, mut picked) = (Theme::of(ui), None);
    if let Some(intro) = &menu.intro {
        ui.label(RichText::new(intro).color(theme.faint_ink));
    }
    let entries: Vec<_> = menu.entries.iter().enumerate().collect();
    for group in entries.chunk_by(|_, (_, next)| next.heading.is_none()) {
        if let Some(heading) = &group[0].1.heading {
            ui.add_space(4.0);
            widgets::subheading(ui, heading);
        }
        widgets::list_card(ui, |ui| {
            for &(index, entry) in group {
                let response = ui.add(row(theme, text, entry, index == menu.selected).large());
                if index == menu.selected && scrolls_to_selected {
                    // The heading above comes along.
                    ui.scroll_to_rect(response.rect.expand(90.0), None);
                }
                picked = picked.or(response.clicked().then_some(entry.topic));
            }
        });
    }
    picked
}

fn row(theme: &Theme, text: Text, entry: &Entry, is_selected: bool) -> ListRow {
    let icon = match (entry.standing, entry.topic) {
        (Standing::Done, _) => (Icon::CHECK, theme.good),
        (Standing::Next, _) => (Icon::PLAY, theme.accent),
        (_, Topic::Lesson(_)) => (Icon::RING, theme.faint_ink),
        (_, Topic::Course) => (Icon::CAP, theme.accent),
        (_, Topic::Drills | Topic::Drill(_)) => (Icon::TARGET, theme.accent),
        (_, Topic::Streak) => (Icon::TROPHY, theme.accent),
        (_, Topic::Mistakes) => (Icon::RETRY, theme.accent),
        (_, Topic::Progress) => (Icon::CHART, theme.accent),
        _ => (Icon::LOGIC, theme.accent),
    };
    let name = match entry.standing {
        Standing::Done => tr!(text, "learn-entry-done", name = &entry.name),
        _ => entry.name.clone(),
    };
    let (title, aside) = (entry.name.clone(), entry.detail.clone());
    ListRow { name: format!("{name}. {aside}"), title, aside, icon: Some(icon), is_selected }
}
