//! The status line or the ending, as the words beside the board.

use buscaminas_core::app::Task;
use buscaminas_core::text::Text;
use buscaminas_core::tr;
use buscaminas_core::ui::{self, EndingCard, Figure, StatusLine, Subject};

use crate::board::TextPane;
use crate::look::Tone;

pub(super) fn status(pane: &mut TextPane, text: Text, line: StatusLine) {
    let (tone, words) = match line.subject {
        // The panel's meter says as much.
        Subject::Progress => return,
        Subject::Ruling(ruling) => (ui::Tone::from(ruling).into(), line.words),
        Subject::Odds => (Tone::Faint, tr!(text, "odds-signs")),
        Subject::EstimatedOdds => (Tone::Faint, tr!(text, "odds-signs-estimated")),
        Subject::Ready => (Tone::Faint, line.words),
        Subject::Bot | Subject::Peek | Subject::Aim => (Tone::Accent, line.words),
        _ => (Tone::Plain, line.words),
    };
    pane.say(tone, words);
    match (line.detail, line.subject) {
        (Some(start), Subject::Board) => pane.say(Tone::Faint, start),
        (Some(chance), _) => pane.add(Tone::Strong, chance),
        (None, _) => {}
    }
    // Other work is as a rule over within a frame, and an empty bar would flash.
    let is_deal = line.subject == Subject::Work(Task::Dealing);
    pane.meter = line.meter.filter(|&fraction| is_deal || fraction > 0.0);
}

pub(super) fn ending(pane: &mut TextPane, text: Text, card: EndingCard) {
    pane.banner =
        text.banner(card.summary.ending).map(|banner| (banner, card.headline.tone.into()));
    pane.say(Tone::Strong, card.headline.words);
    let unbroken =
        |figure: &Figure| format!("{} {}", figure.name, figure.value).replace(' ', "\u{a0}");
    pane.add(Tone::Faint, card.figures.iter().map(unbroken).collect::<Vec<_>>().join("   "));
    for note in card.notes {
        match note.tone {
            ui::Tone::Quiet => pane.add(Tone::Faint, note.words),
            tone => pane.say(tone.into(), note.words),
        }
    }
}
