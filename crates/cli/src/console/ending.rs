//! The card of a game that has ended, in sentences.

use buscaminas_core::replay::Performance;
use buscaminas_core::rules::WinRule;
use buscaminas_core::session::Summary;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{Action, EndingCard, Message, Tone};

/// The reason, the figures, and then the card's notes.
pub(super) fn messages(card: EndingCard, win: WinRule, text: Text) -> Vec<Message> {
    let EndingCard { summary, pace, mut headline, mut notes, next, .. } = card;
    if let Some(banner) = text.banner(summary.ending) {
        headline.words = tr!(text, "ending-cry", word = banner.word(), reason = &headline.words);
    }
    if next.contains(&Action::NextMap) {
        notes.push(Message::new(Tone::Plain, tr!(text, "ending-next-map")));
    }
    let pace = pace.and_then(|pace| in_words(&pace, summary.ending.is_win(), text));
    let figures = [Message::new(Tone::Plain, tally(&summary, win, text))].into_iter().chain(pace);
    [headline].into_iter().chain(figures).chain(notes).collect()
}

/// Where flags can win, the mines found are the score, even for one who found none.
fn tally(summary: &Summary, win: WinRule, text: Text) -> String {
    let interactions = summary.interactions;
    if summary.no_flag && win == WinRule::Classic {
        return tr!(text, "ending-interactions", interactions = interactions);
    }
    let (found, unfound, wrong) = (summary.found_mines, summary.unfound_mines, summary.wrong_flags);
    tr!(
        text,
        "ending-tally",
        found = found,
        unfound = unfound,
        wrong = wrong,
        interactions = interactions
    )
}

fn in_words(pace: &Performance, is_won: bool, text: Text) -> Option<Message> {
    let words = tr!(
        text,
        "ending-pace",
        time = text.time(pace.time),
        solved = pace.solved_bbbv,
        bbbv = pace.bbbv,
        speed = text.decimal(pace.bbbv_per_second()?, 2),
        efficiency = text.percent(pace.efficiency()?, 0)
    );
    Some(match pace.estimated_time().filter(|_| !is_won) {
        // The reason for a loss matters more, where the screen is short of room.
        Some(time) => Message::new(
            Tone::Quiet,
            tr!(text, "ending-estimate", pace = words, time = text.time(time)),
        ),
        None => Message::new(Tone::Plain, words),
    })
}
