//! `help`: the moves, every other word by name, and more on request.

use buscaminas_core::rules::Level;
use buscaminas_core::session::Options;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::Luck;

use super::vocabulary::Vocabulary;
use super::words::Word;
use crate::output::{Look, Table, palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Overview,
    Word(Word),
    EveryWord,
}

pub(super) fn page(topic: Topic, look: Look, text: Text) -> Vec<String> {
    match topic {
        Topic::Overview => overview(look, text),
        Topic::Word(word) => about(word, look, text),
        Topic::EveryWord => explain(Word::all(), look, text),
    }
}

/// A word in all its spellings, and what it does.
pub(super) fn about(word: impl Vocabulary, look: Look, text: Text) -> Vec<String> {
    list("", [[word.spellings(text).join(", "), word.help(text)]], look)
}

/// Each of `words` beside what it does.
pub(super) fn explain(
    words: impl IntoIterator<Item = impl Vocabulary>,
    look: Look,
    text: Text,
) -> Vec<String> {
    list("", words.into_iter().map(|word| [word.spelling(text).into(), word.help(text)]), look)
}

/// What can be typed in place of a board's size.
pub(super) fn shortcuts(options: Options, look: Look, text: Text) -> Vec<String> {
    let levels = Level::ALL.map(|level| text.say(&level).to_lowercase()).join(", ") + ", 8x8";
    let luck = Luck::label(options, text).to_lowercase();
    let rows = [
        [levels, tr!(text, "greeting-levels")],
        [Word::Daily.spelling(text).into(), tr!(text, "greeting-daily")],
        [Word::Learn.spelling(text).into(), tr!(text, "greeting-learn")],
        [Word::Luck.spelling(text).into(), tr!(text, "greeting-luck", luck = luck)],
        [Word::Set.spelling(text).into(), tr!(text, "greeting-set")],
    ];
    list("  ", rows, look)
}

fn overview(look: Look, text: Text) -> Vec<String> {
    use Word::{
        Around, Board, Bot, Chord, Code, Column, Daily, Down, Hint, History, Left, Map, Maps, Mark,
        New, Next, NoGuess, Nudge, Odds, Pause, Peek, Position, Probe, Quit, Records, Resume,
        Retry, Review, Right, Row, Save, Set, Status, Undo, Up, View,
    };
    let example = |word: Word| [format!("{} 2 3", word.spelling(text)), word.help(text)];
    let alone = |word: Word| [word.spelling(text).into(), word.help(text)];
    let moves = [Probe, Mark, Chord].map(example).into_iter().chain([Quit, Save].map(alone));

    let mut groups = Table::labelled("", palette::ACCENT);
    for (heading, words) in [
        (tr!(text, "help-group-play"), &[Next, Undo, Pause][..]),
        (tr!(text, "help-group-aid"), &[Hint, Nudge, Odds, Peek, Bot]),
        (tr!(text, "help-group-learn"), &[Word::Rules, Word::Learn, Word::Lesson, Word::Find]),
        (tr!(text, "help-group-read"), &[Board, Status, Row, Column, Around]),
        (tr!(text, "help-group-view"), &[View, Up, Down, Left, Right]),
        (tr!(text, "help-group-games"), &[New, Retry, Word::Evil, Daily, Map, Maps, Resume]),
        (tr!(text, "help-group-past"), &[Review, Word::Figures, Records, History, Word::Delete]),
        (tr!(text, "help-group-share"), &[Word::Edit, Position, Code]),
        (tr!(text, "do-settings"), &[Set, Word::Luck, NoGuess]),
    ] {
        let words: Vec<_> = words.iter().map(|word| word.spelling(text)).collect();
        groups.add([heading, words.join(", ")]);
    }
    let more = look.wrap(palette::PLAIN, &tr!(text, "help-more"));
    [list("", moves, look), groups.lines(look), more].join(&String::new())
}

/// What can be typed, beside what it does.
fn list(
    indent: &'static str,
    rows: impl IntoIterator<Item = [String; 2]>,
    look: Look,
) -> Vec<String> {
    let mut table = Table::labelled(indent, palette::TARGET);
    rows.into_iter().for_each(|row| table.add(row));
    table.lines(look)
}
