//! `records` and `history`, and the words after them that narrow and sort the games.

use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{History, Message, Pickers, Ranking, Records, Tone};

use super::Console;
use super::reply::Reply;
use crate::clock::now;
use crate::commands::{filter, history};
use crate::output::{Look, Table, palette};

/// The games that `history` lists.
const LISTED_GAMES: usize = 10;
/// The wins that `records` ranks.
const BEST_WINS: usize = 5;

impl Console<'_, '_, '_> {
    /// The records of the group whose number is among `words`, or else of the likeliest.
    pub(super) fn records(&mut self, words: &str) -> Result<Reply, String> {
        let (text, look) = (self.out.text, self.page_look());
        let mut records = Records::load(&mut self.app);
        if let Some(message) = records.placeholder(text) {
            return placeholder(message);
        }
        let count = records.groups().len();
        for word in words.split_whitespace() {
            match word.parse::<usize>() {
                Ok(number @ 1..) if number <= count => records.choose(number - 1),
                Ok(_) => return Err(tr!(text, "records-no-such-group", count = count)),
                Err(_) => self.pick(&mut records, word)?,
            }
        }
        Ok(Reply::Page(records_page(&records, look, text)))
    }

    pub(super) fn history(&mut self, words: &str) -> Result<Reply, String> {
        let (text, look) = (self.out.text, self.page_look());
        let mut history = History::load(&mut self.app, now());
        // A player's name may have spaces.
        if self.pick(&mut history, words).is_err() {
            words.split_whitespace().try_for_each(|word| self.pick(&mut history, word))?;
        }
        history.look_at(0..LISTED_GAMES, &mut self.app);
        if let Some(message) = history.placeholder(text) {
            return placeholder(message);
        }
        let entries: Vec<_> =
            (0..LISTED_GAMES).map_while(|row| history.get(row).cloned()).collect();
        let summary = [history.picked(text), vec![history.summary(text)]].concat().join(" · ");
        let mut lines = history::lines(&entries, history.filter(), &summary, look, text);
        lines.extend(look.wrap(palette::FAINT, &tr!(text, "history-words")));
        if history.len() > entries.len() {
            let more = tr!(text, "history-more", count = history.len());
            lines.extend(look.wrap(palette::FAINT, &more));
        }
        Ok(Reply::Page(lines))
    }

    /// Takes the choice that `word` names, or else lists the words that there are.
    fn pick(&mut self, screen: &mut impl Pickers, word: &str) -> Result<(), String> {
        let (text, pickers) = (self.out.text, screen.pickers(self.out.text));
        let Some((facet, index)) = pickers.iter().find_map(|it| Some((it.facet, it.find(word)?)))
        else {
            let each = pickers.iter().map(|it| {
                format!("{}: {}.", text.say(&it.facet), filter::words(&it.choices, text))
            });
            return Err(tr!(text, "filter-words", words = each.collect::<Vec<_>>().join(" ")));
        };
        screen.pick(facet, index, &mut self.app);
        Ok(())
    }
}

fn placeholder(message: Message) -> Result<Reply, String> {
    if message.tone == Tone::Bad { Err(message.words) } else { Ok(Reply::Text(message.words)) }
}

fn records_page(records: &Records, look: Look, text: Text) -> Vec<String> {
    let mut groups = Table::labelled("  ", palette::TARGET);
    let mut lines = Vec::new();
    for (index, record) in records.groups().iter().enumerate() {
        if index == records.chosen() {
            let title = [vec![text.say(&record.group)], records.picked(text)].concat();
            lines = look.wrap(palette::STRONG, &title.join(" · "));
        } else {
            groups.add([tr!(text, "records-group", number = index + 1), text.say(&record.group)]);
        }
    }

    let mut figures = Table::labelled("  ", palette::ACCENT);
    records.figures(text).into_iter().for_each(|figure| figures.add([figure.name, figure.value]));
    lines.extend(figures.lines(look));
    lines.extend(records.restarts(text).into_iter().flat_map(|it| look.wrap(palette::FAINT, &it)));
    lines.push(String::new());
    lines.extend(match records.why_no_times(text) {
        Some(why) => look.wrap(palette::PLAIN, &why),
        None => ranked(records, look, text),
    });

    if records.groups().len() > 1 {
        lines.extend([String::new(), tr!(text, "records-other-groups")]);
        lines.extend(groups.lines(look));
    }
    lines
}

fn ranked(records: &Records, look: Look, text: Text) -> Vec<String> {
    let ranking = records.ranking();
    let headings =
        [ranking.title(text), "3BV".into(), tr!(text, "heading-game"), tr!(text, "heading-played")];
    let mut table = Table::new(headings);
    let most = if ranking == Ranking::TimeByBbbv { usize::MAX } else { BEST_WINS };
    for win in records.ranked().iter().take(most) {
        let (figure, bbbv) = (ranking.figure(win, text), records.bbbv(win, text));
        table.add([figure, bbbv, win.game.to_string(), text.moment(win.ended_at)]);
    }
    let notes = records.legend(text).into_iter().chain([tr!(text, "records-words")]);
    table
        .lines(look)
        .into_iter()
        .chain(notes.flat_map(|it| look.wrap(palette::FAINT, &it)))
        .collect()
}
