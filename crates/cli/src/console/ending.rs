//! What is said when a game has ended.

use buscaminas_core::app::App;
use buscaminas_core::session::Summary;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use super::message::Message;
use crate::clock::now;
use crate::output::palette;

/// The reason, the figures, the verdict and the records. Nothing while the game goes on.
pub(super) fn messages(app: &App, text: Text) -> Vec<Message> {
    let view = app.view(now());
    let Some(summary) = view.summary() else { return Vec::new() };
    let reason = match text.banner(summary.ending) {
        Some(banner) => {
            tr!(text, "ending-cry", word = banner.word(), reason = text.say(&summary.ending))
        }
        None => text.say(&summary.ending),
    };
    let (postmortem, is_win) = (app.postmortem(), summary.ending.is_win());
    let reasons = postmortem.map(|postmortem| text.reasons(postmortem).join(" "));
    let messages = [
        Some(Message::new(palette::mood(view.ending()), reason)),
        Some(Message::plain(tally(summary, text))),
        pace(summary, text).map(Message::plain),
        postmortem.map(|postmortem| Message::plain(text.say(postmortem))),
        reasons.filter(|reasons| !reasons.is_empty()).map(Message::detail),
        text.new_records(app.new_records()).map(|news| Message::new(palette::CAUTION.bold(), news)),
        view.aid().filter(|_| is_win).map(|aid| Message::new(palette::FAINT, text.say(&aid))),
    ];
    messages.into_iter().flatten().collect()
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
