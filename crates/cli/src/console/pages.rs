//! The screens other than the board, each printed once: review, figures and maps.

use std::thread;

use buscaminas_core::rules::Coord;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{self, Rule};
use buscaminas_core::ui::{Figure, MapList, Screen, Viewer};

use super::help::Topic;
use super::input::Part;
use super::reply::{Place, Reply};
use super::{Console, Mode, settings, spoken};
use crate::clock::now;
use crate::commands::{maps, review};
use crate::output::{Cell, Frame, Look, Meter, Table, palette};

impl Console<'_, '_, '_> {
    /// What stands for `screen` here, unless it is the board.
    pub(super) fn open(&mut self, screen: Screen) -> Option<Reply> {
        let page = match screen {
            Screen::Viewer(viewer) => self.review(*viewer),
            Screen::Figures(figures) => Ok(self.figures(figures)),
            Screen::Records => self.records(""),
            Screen::History => self.history(""),
            Screen::Library => Ok(self.library()),
            Screen::Settings => Ok(Reply::Settings),
            Screen::Luck => {
                Ok(Reply::Page(settings::luck(&self.app, self.out.look, self.out.text)))
            }
            Screen::Help => Ok(Reply::Help(Topic::Overview)),
            Screen::Learn(topic) => Ok(Reply::Visit(Place::Learn(topic))),
            Screen::Editor => self.open_editor(|_, _| Ok(Vec::new())),
            Screen::EditMap { map, file } => {
                self.open_editor(|editor, app| Ok(editor.open(&map, file.as_deref(), app.text())))
            }
            _ => return None,
        };
        Some(page.unwrap_or_else(Reply::Error))
    }

    fn review(&self, mut viewer: Viewer) -> Result<Reply, String> {
        let text = self.out.text;
        let meter = Meter::new(&tr!(text, "task-thinking"), self.out.look);
        while let Some(fraction) = viewer.reviewing() {
            meter.show(fraction);
            thread::sleep(Meter::TICK);
            viewer.update(now());
        }
        let review = viewer.review().ok_or_else(|| tr!(text, "no-advice"))?;
        Ok(Reply::Text(review::in_words(review, text)))
    }

    fn figures(&self, figures: Vec<Figure>) -> Reply {
        let mut table = Table::labelled("", palette::ACCENT);
        for Figure { name, value, explanation, .. } in figures {
            table.add([name, value, explanation.unwrap_or_default()]);
        }
        Reply::Page(table.lines(self.page_look()))
    }

    fn library(&mut self) -> Reply {
        let how = self.page_look().wrap(palette::FAINT, &tr!(self.out.text, "maps-words"));
        Reply::Page([self.map_table(), how].concat())
    }

    pub(super) fn map_table(&mut self) -> Vec<String> {
        let (text, list) = (self.out.text, MapList::load(&mut self.app));
        list.broken().iter().for_each(|error| self.out.warn(&text.say(error)));
        let table = maps::table(list.items().iter().map(|item| (item.entry(), item.win())), text);
        table.lines(self.page_look())
    }

    /// Each rule over its picture.
    pub(super) fn rules(&self) -> Reply {
        let (text, look) = (self.out.text, self.page_look());
        let rule = |Rule { words, picture, .. }| {
            let picture = match self.mode() {
                Mode::Spoken => Vec::from_iter(spoken::read(Part::Board, &picture, text)),
                Mode::Drawn | Mode::Json => Frame::around(Coord::default(), picture.size(), look)
                    .draw("", palette::ACCENT, |at| Cell::of(picture[at], look)),
            };
            [look.wrap(palette::PLAIN, &words), picture].concat()
        };
        let mut parts = Vec::from_iter(learn::rules(text).into_iter().map(rule));
        parts.push(look.wrap(palette::PLAIN, &tr!(text, "how-to-play")));
        Reply::Page(parts.join(&String::new()))
    }

    /// A page that goes into JSON has no colour, and is not wrapped.
    pub(super) fn page_look(&self) -> Look {
        if self.out.look.json { Look::PLAIN } else { self.out.look }
    }
}
