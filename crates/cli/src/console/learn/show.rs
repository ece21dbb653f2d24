//! A menu or a page of Learn, for people.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::learn::{
    self, Chart, Content, Diagram, Entry, Menu, Page, Standing, Steps,
};
use textwrap::core::display_width;

use super::words::typed_for;
use super::{Answer, board};
use crate::console::{Console, Mode};
use crate::failure::Result;
use crate::output::{Look, Table, message, palette};

/// The most columns that a chart takes.
const CHART_WIDTH: usize = 60;

#[derive(Clone, Copy)]
struct Printer {
    look: Look,
    text: Text,
    mode: Mode,
}

impl Console<'_, '_, '_> {
    pub(super) fn show_learning(&mut self, content: &Content, answer: &Answer) -> Result {
        let printer = Printer { look: self.out.look, text: self.out.text, mode: self.mode() };
        let lines = match (answer, content) {
            (Answer::Leave(_), _) => Vec::new(),
            (Answer::Error(why), _) => printer.look.wrap(palette::CAUTION, why),
            (Answer::Lines(lines), _) => lines.clone(),
            (_, Content::Menu(menu)) => printer.menu(menu),
            (Answer::New, Content::Page(page)) => printer.page(page),
            (Answer::Replied(before), Content::Page(page)) => {
                printer.reply(page, before.as_deref())
            }
        };
        self.out.lines(&lines)
    }
}

impl Printer {
    fn menu(self, menu: &Menu) -> Vec<String> {
        let Self { look, text, .. } = self;
        let mut lines = self.title(&menu.title);
        lines.extend(self.say(menu.intro.clone()));
        let name = |entry: &Entry| match entry.standing {
            Standing::Done => format!("{} ({})", entry.name, tr!(text, "learn-done")),
            _ => entry.name.clone(),
        };
        let width =
            menu.entries.iter().map(|it| display_width(&name(it))).max().unwrap_or_default();
        for (entry, number) in menu.entries.iter().zip(1..) {
            lines.extend(entry.heading.as_ref().map(|name| look.paint(palette::ACCENT, name)));
            lines.push(match self.mode {
                Mode::Spoken => format!("{number}. {}. {}", name(entry), entry.detail),
                _ => self.entry(number, format!("{:width$}", name(entry)), entry),
            });
        }
        let how = tr!(text, "learn-choose", number = menu.selected + 1);
        [lines, look.wrap(palette::FAINT, &how)].concat()
    }

    /// An entry on one line, so that a long menu still fits the screen.
    fn entry(self, number: usize, name: String, entry: &Entry) -> String {
        let (look, number) = (self.look, format!("{number:3}  "));
        let used = number.len() + display_width(&name) + "  ...".len();
        let room = look.screen().map_or(usize::MAX, |screen| screen.cols.saturating_sub(used));
        let detail = match &textwrap::wrap(&entry.detail, room)[..] {
            [first, _, ..] => format!("{first}…"),
            _ => entry.detail.clone(),
        };
        let style = if entry.standing == Standing::Done { palette::GOOD } else { palette::PLAIN };
        let parts = [(palette::TARGET, number), (style, name + "  "), (palette::FAINT, detail)];
        parts.map(|(style, part)| look.paint(style, &part)).concat()
    }

    fn page(self, page: &Page) -> Vec<String> {
        let Self { look, text, .. } = self;
        let place = page.steps.map(|Steps { current, total }| {
            format!(". {}", tr!(text, "learn-step", current = current, total = total))
        });
        let mut lines = self.title(&(page.title.clone() + &place.unwrap_or_default()));
        lines.extend(message::lines(&page.sentences, look));
        lines.extend(page.board.iter().flat_map(|it| match self.mode {
            Mode::Spoken => self.say(board::speak(it, text)),
            _ => board::draw(it, look, text),
        }));
        lines.extend(self.figures(page));
        lines.extend(page.chart.iter().flat_map(|chart| self.chart(chart)));
        lines.extend(page.table.iter().flat_map(|table| self.table(table)));
        lines.extend(message::lines(page.reply.as_slice(), look));
        lines.extend(self.choices(page));
        lines
    }

    /// What an answer or a hint has changed. The choices are told again once they are others.
    fn reply(self, page: &Page, before: Option<&Diagram>) -> Vec<String> {
        let Self { look, text, .. } = self;
        let reply = message::lines(page.reply.as_slice(), look);
        let mut lines = match (self.mode, &page.board, before) {
            (Mode::Spoken, Some(now), Some(before)) => {
                [reply, self.say(board::speak_change(now, before, text))].concat()
            }
            (_, Some(now), _) => {
                [vec![String::new()], board::draw(now, look, text), self.figures(page), reply]
                    .concat()
            }
            (_, None, _) => reply,
        };
        if !page.takes_answers() {
            lines.extend(self.figures(page).into_iter().filter(|_| self.mode == Mode::Spoken));
            lines.extend(self.choices(page));
        }
        lines
    }

    fn figures(self, page: &Page) -> Vec<String> {
        let word = |figure| message::figure(&figure, self.look);
        let figures = Vec::from_iter(page.figures_with_mines(self.text).into_iter().map(word));
        let between = if self.mode == Mode::Spoken { ". " } else { " · " };
        self.say((!figures.is_empty()).then(|| figures.join(between)))
    }

    fn chart(self, Chart { name, values, .. }: &Chart) -> Vec<String> {
        let (Some(first), Some(last)) = (values.first(), values.last()) else { return Vec::new() };
        let [low, high] = [f64::min, f64::max].map(|by| values.iter().copied().fold(*first, by));
        let [first, last, best] = [*first, *last, high].map(|value| self.text.decimal(value, 0));
        let words =
            tr!(self.text, "learn-chart", name = name, first = first, last = last, best = best);
        let mut lines = self.say([words]);
        if self.mode == Mode::Drawn && self.look.unicode {
            let shown = values.iter().rev().step_by(values.len().div_ceil(CHART_WIDTH)).rev();
            let bars = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
            let bar = |value: &f64| bars[(7.0 * (value - low) / (high - low).max(1.0)) as usize];
            lines.push(self.look.paint(palette::ACCENT, &String::from_iter(shown.map(bar))));
        }
        lines
    }

    fn table(self, learn::Table { header, rows, .. }: &learn::Table) -> Vec<String> {
        if self.mode == Mode::Spoken {
            let cell = |(name, value): (&String, &String)| format!("{name}: {value}.");
            let row = |row| Vec::from_iter(header.iter().zip(row).map(cell)).join(" ");
            return self.say(rows.iter().map(row));
        }
        let mut table = Table::new(header.clone());
        rows.iter().for_each(|row| table.add(row.clone()));
        table.lines(self.look)
    }

    /// What can be typed now.
    fn choices(self, page: &Page) -> Vec<String> {
        let text = self.text;
        let choice = |(typed, button): (String, &learn::Button)| match button.is_main {
            true => format!("{} ({})", tr!(text, "key-enter"), button.label),
            false if typed == button.label.to_lowercase() => typed,
            false => format!("{typed} ({})", button.label),
        };
        let mut buttons = Vec::from_iter(typed_for(&page.buttons, text));
        buttons.sort_by_key(|(_, button)| !button.is_main);
        let ways = tr!(text, "learn-ways-out");
        let choices = Vec::from_iter(buttons.into_iter().map(choice).chain([ways])).join(", ");
        let words = match page.takes_answers() {
            true => tr!(text, "learn-how-to-answer", choices = choices),
            false => tr!(text, "learn-choices", choices = choices),
        };
        self.look.wrap(palette::FAINT, &words)
    }

    fn title(self, title: &str) -> Vec<String> {
        [vec![String::new()], self.look.wrap(palette::STRONG, title)].concat()
    }

    fn say(self, sentences: impl IntoIterator<Item = String>) -> Vec<String> {
        sentences.into_iter().flat_map(|words| self.look.wrap(palette::PLAIN, &words)).collect()
    }
}
