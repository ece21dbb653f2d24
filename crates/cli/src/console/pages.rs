//! The screens other than the board, each printed once: review, records, history and maps.

use std::thread;

use buscaminas_core::rules::Coord;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{self, Rule};
use buscaminas_core::ui::{History, MapList, Message, Records, Screen, Tone, Viewer};

use super::help::Topic;
use super::input::Part;
use super::reply::{Place, Reply};
use super::{Console, Mode, settings, spoken};
use crate::clock::now;
use crate::commands::{history, maps, review};
use crate::output::{Cell, Frame, Look, Meter, Table, palette};

/// The games that `history` lists.
const LATEST_GAMES: usize = 10;
/// The wins that `records` lists.
const BEST_TIMES: usize = 5;

impl Console<'_, '_, '_> {
    /// What stands for `screen` here, unless it is the board.
    pub(super) fn open(&mut self, screen: Screen) -> Option<Reply> {
        let page = match screen {
            Screen::Viewer(viewer) => self.review(*viewer),
            Screen::Records => self.records(None),
            Screen::History => self.history(),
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

    /// The records of the group with this `number`, or else of the likeliest.
    pub(super) fn records(&mut self, number: Option<usize>) -> Result<Reply, String> {
        let (text, look) = (self.out.text, self.page_look());
        let mut records = Records::load(&mut self.app);
        let count = records.groups().len();
        match number {
            Some(number @ 1..) if number <= count => records.choose(number - 1, &mut self.app),
            Some(_) if count > 0 => return Err(tr!(text, "records-no-such-group", count = count)),
            _ => {}
        }
        records
            .placeholder(text)
            .map_or_else(|| Ok(records_page(&records, look, text)), placeholder)
    }

    fn history(&mut self) -> Result<Reply, String> {
        let (text, look) = (self.out.text, self.page_look());
        let mut history = History::load(&mut self.app);
        history.look_at(0..LATEST_GAMES, &mut self.app);
        if let Some(message) = history.placeholder(text) {
            return placeholder(message);
        }
        let entries: Vec<_> =
            (0..LATEST_GAMES).map_while(|row| history.get(row).cloned()).collect();
        let mut lines = history::lines(&entries, look, text);
        lines.extend(look.wrap(palette::FAINT, &tr!(text, "history-words")));
        if history.len() > entries.len() {
            lines.extend(
                look.wrap(palette::FAINT, &tr!(text, "history-more", count = history.len())),
            );
        }
        Ok(Reply::Page(lines))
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

fn placeholder(message: Message) -> Result<Reply, String> {
    if message.tone == Tone::Bad { Err(message.words) } else { Ok(Reply::Text(message.words)) }
}

fn records_page(records: &Records, look: Look, text: Text) -> Reply {
    let mut groups = Table::labelled("  ", palette::TARGET);
    let mut lines = Vec::new();
    for (index, record) in records.groups().iter().enumerate() {
        if index == records.chosen() {
            lines = look.wrap(palette::STRONG, &text.say(&record.group));
        } else {
            groups.add([tr!(text, "records-group", number = index + 1), text.say(&record.group)]);
        }
    }

    let mut figures = Table::labelled("  ", palette::ACCENT);
    records.figures(text).into_iter().for_each(|figure| figures.add([figure.name, figure.value]));
    lines.extend(figures.lines(look));

    let best = records.best_times().iter().take(BEST_TIMES);
    let best =
        best.map(|win| tr!(text, "records-win", time = text.time(win.time), game = win.game.0));
    let fastest = || tr!(text, "records-fastest", wins = text.list(best));
    lines.extend(look.wrap(palette::PLAIN, &records.why_no_times(text).unwrap_or_else(fastest)));

    if records.groups().len() > 1 {
        lines.extend([String::new(), tr!(text, "records-other-groups")]);
        lines.extend(groups.lines(look));
    }
    Reply::Page(lines)
}
