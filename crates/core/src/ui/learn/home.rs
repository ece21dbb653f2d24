//! The menu of everything under Learn.

use super::activity::Activity;
use super::{Content, Menu, course, practice};
use crate::app::{App, Now};
use crate::text::Text;
use crate::ui::Action;

#[derive(Debug)]
pub(super) struct Home;

impl Activity for Home {
    fn content(&self, text: Text, app: &App) -> Content {
        let entries = [course::home_entries(text, app), practice::home_entries(text, app)].concat();
        Content::Menu(Menu::new(text.say(&Action::Learn), None, entries))
    }

    fn update(&mut self, app: &mut App, now: Now) {
        app.follow_overview(now);
    }
}
