//! What is said when a game has ended.

use anstyle::Style;
use buscaminas_core::app::App;
use buscaminas_core::session::Summary;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use crate::now;
use crate::output::palette;

/// The reason, the figures, the verdict and the records. Nothing while the game goes on.
pub(super) fn sentences(app: &App, text: Text) -> Vec<(Style, String)> {
    let view = app.view(now());
    let Some(summary) = view.summary() else { return Vec::new() };
    let reason = match text.banner(summary.ending) {
        Some(banner) => {
            tr!(text, "ending-cry", word = banner.word(), reason = text.say(&summary.ending))
        }
        None => text.say(&summary.ending),
    };
    let (postmortem, is_win) = (app.postmortem(), summary.ending.is_win());
    [
        (palette::mood(view.ending()), Some(reason)),
        (palette::PLAIN, Some(tally(summary, text))),
        (palette::PLAIN, pace(summary, text)),
        (palette::PLAIN, postmortem.map(|postmortem| text.say(postmortem))),
        (
            palette::PLAIN,
            postmortem.and_then(|postmortem| Some(text.say(postmortem.missed.as_ref()?))),
        ),
        (palette::CAUTION.bold(), text.new_records(app.new_records())),
        (palette::FAINT, view.aid().filter(|_| is_win).map(|aid| text.say(&aid))),
    ]
    .into_iter()
    .filter_map(|(style, sentence)| Some((style, sentence?)))
    .collect()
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
