//! What there is to say about the game as it stands.

use buscaminas_core::app::{App, Task};
use buscaminas_core::rules::{Coord, Ending};
use buscaminas_core::session::{PEEK_TIME, Phase, Summary, Title, View};
use buscaminas_core::solver::Probabilities;
use buscaminas_core::text::Text;
use buscaminas_core::tr;

use crate::board::Commentary;
use crate::canvas::Message;
use crate::look::Tone;

pub(super) fn message(text: Text, app: &App, view: View<'_>, cursor: Coord) -> Commentary {
    let mut message = Commentary::default();
    if let Some(summary) = view.summary() {
        ending(&mut message, text, app, view, summary);
    } else if view.phase() == Phase::Paused {
        message.say(Tone::Plain, tr!(text, "say-paused"));
    } else if app.is_bot_playing() {
        message.say(Tone::Accent, tr!(text, "dock-bot"));
    } else if let Some(peek) = view.peek() {
        let seconds = peek.remaining.as_secs_f32().ceil();
        message.say(Tone::Accent, tr!(text, "dock-peeking", seconds = seconds as u32));
        message.meter = Some(seconds / PEEK_TIME.as_secs_f32());
    } else {
        advice(&mut message, text, app, view, cursor);
    }
    if let Some(work) = app.work() {
        message.say(Tone::Plain, text.say(&work.task));
        message.meter =
            (work.task == Task::Dealing || work.fraction > 0.0).then_some(work.fraction);
    }
    message
}

fn advice(message: &mut Commentary, text: Text, app: &App, view: View<'_>, cursor: Coord) {
    if let Some(tip) = app.tip() {
        message.say(Tone::Plain, text.say(tip));
    }
    if let Some(odds) = app.odds() {
        message.groups.push(chances(text, odds, cursor));
    }
    if !message.groups.is_empty() || view.phase() == Phase::Dealing {
        return;
    }
    if let Some(blurb) = text.blurb(&view.title()) {
        message.say(Tone::Plain, blurb);
    }
    match (view.phase(), view.start()) {
        (Phase::Ready, Some(_)) if matches!(view.title(), Title::Daily(_)) => {
            message.say(Tone::Faint, tr!(text, "dock-daily", title = text.say(&view.title())));
        }
        (Phase::Ready, Some(_)) => message.say(Tone::Faint, tr!(text, "dock-start")),
        (Phase::Ready, None) => message.say(Tone::Faint, tr!(text, "say-ready")),
        _ => {}
    }
}

fn chances(text: Text, odds: &Probabilities, cursor: Coord) -> Vec<Message> {
    let here = odds
        .get(cursor)
        .map(|chance| tr!(text, "say-chance", cell = cursor, chance = text.chance(chance, 1)));
    let legend =
        if odds.is_exact() { tr!(text, "say-odds") } else { tr!(text, "say-odds-estimated") };
    [Message::new(Tone::Faint, legend)]
        .into_iter()
        .chain(here.map(|here| Message::new(Tone::Strong, here)))
        .collect()
}

fn ending(message: &mut Commentary, text: Text, app: &App, view: View<'_>, summary: &Summary) {
    let tone = if summary.ending.is_win() { Tone::Good } else { Tone::Bad };
    message.banner = text.banner(summary.ending).map(|banner| (banner, tone));
    let mut figures =
        vec![text.time(summary.time), tr!(text, "interactions-made", count = summary.interactions)];
    match (summary.ending, summary.bbbv_per_second()) {
        (Ending::Won(_), Some(speed)) => figures.push(format!("{} 3BV/s", text.decimal(speed, 2))),
        (Ending::Won(_), None) => {}
        _ => {
            figures.push(tr!(text, "say-found", found = summary.found_mines, mines = view.mines()));
        }
    }
    let figures: Vec<String> = figures.iter().map(|figure| figure.replace(' ', "\u{a0}")).collect();
    message.groups.push(vec![
        Message::new(Tone::Strong, text.say(&summary.ending)),
        Message::new(Tone::Faint, figures.join("   ")),
    ]);
    if let Some(records) = text.new_records(app.new_records()) {
        message.say(Tone::Caution, records);
    }
    if let Some(postmortem) = app.postmortem() {
        message.explain_loss(text, postmortem);
    }
    if let Some(aid) = view.aid().filter(|_| summary.ending.is_win()) {
        message.say(Tone::Faint, text.say(&aid));
    }
}
