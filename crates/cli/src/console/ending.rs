//! The card of a game that has ended, in sentences.

use buscaminas_core::session::Summary;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, EndingCard, Message, Tone};

/// The reason, the figures, and then the card's notes.
pub(super) fn messages(card: EndingCard, text: Text) -> Vec<Message> {
    let EndingCard { summary, mut headline, mut notes, next, .. } = card;
    if let Some(banner) = text.banner(summary.ending) {
        headline.words = tr!(text, "ending-cry", word = banner.word(), reason = &headline.words);
    }
    if next.contains(&Action::NextMap) {
        notes.push(Message::new(Tone::Plain, tr!(text, "ending-next-map")));
    }
    let figures = [tally(&summary, text)].into_iter().chain(pace(&summary, text));
    let figures = figures.map(|words| Message::new(Tone::Plain, words));
    [headline].into_iter().chain(figures).chain(notes).collect()
}

fn tally(summary: &Summary, text: Text) -> String {
    tr!(
        text,
        "ending-tally",
        found = summary.found_mines,
        unfound = summary.unfound_mines,
        wrong = summary.wrong_flags,
        interactions = summary.interactions
    )
}

fn pace(summary: &Summary, text: Text) -> Option<String> {
    let (speed, efficiency) = (summary.bbbv_per_second()?, summary.efficiency()?);
    summary.ending.is_win().then(|| {
        tr!(
            text,
            "ending-pace",
            time = text.time(summary.time),
            speed = text.decimal(speed, 2),
            efficiency = text.percent(efficiency, 0)
        )
    })
}
