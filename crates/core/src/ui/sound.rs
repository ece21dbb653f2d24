//! Which sound goes with what happens.

use super::Effect;
use crate::app::{App, Event};
use crate::rules::{Ending, Move};

/// Something to be heard. A move makes one sound, however many cells it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// A probe opened cells.
    Open,
    /// A mark was put or taken off.
    Flag,
    /// A chord opened cells.
    Chord,
    /// A mine went off.
    Explosion,
    /// The game is won.
    Win,
    /// An answer in a lesson or a puzzle is right.
    Right,
    /// Such an answer is wrong.
    Wrong,
}

impl Sound {
    /// Every sound.
    pub const ALL: &[Self] = &[
        Self::Open,
        Self::Flag,
        Self::Chord,
        Self::Explosion,
        Self::Win,
        Self::Right,
        Self::Wrong,
    ];

    /// The sound of the last of `events` that has one, so an ending takes the place of its move.
    pub(super) fn of(events: &[Event], app: &App) -> Option<Self> {
        events.iter().rev().find_map(|event| match event {
            Event::Ended(Ending::Won(_)) => Some(Self::Win),
            Event::Ended(Ending::Exploded { .. }) => Some(Self::Explosion),
            // At its pace the bot would rattle.
            Event::Moved(_) if app.is_bot_playing() => None,
            Event::Moved(Move::Probe(_)) => Some(Self::Open),
            Event::Moved(Move::Mark(_)) => Some(Self::Flag),
            Event::Moved(Move::Chord(_)) => Some(Self::Chord),
            _ => None,
        })
    }

    /// Asks for it to be played, if the player wants sound.
    pub(super) fn play(self, app: &App) -> Option<Effect> {
        app.settings().sound.then_some(Effect::Sound(self))
    }
}
