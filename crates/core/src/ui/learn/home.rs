//! The menu of everything under Learn.

use super::activity::Activity;
use super::{Content, Menu, course};
use crate::app::App;
use crate::text::Text;
use crate::ui::Action;

#[derive(Debug)]
pub(super) struct Home;

impl Activity for Home {
    fn content(&self, text: Text, app: &App) -> Content {
        let entries = course::home_entries(text, app);
        Content::Menu(Menu::new(text.say(&Action::Learn), None, entries))
    }
}
