//! The mouse over the board. What its buttons mean in play is the [`Pointer`]'s business.
//!
//! [`Pointer`]: crate::pointer::Pointer

use super::{Action, Mode, Play, Steering};
use crate::app::{App, Now};
use crate::pointer::{Button, Input, Spot};
use crate::session::Phase;
use crate::ui::Effect;

impl Play {
    /// Takes one mouse input at `spot`, which is [`Spot::AWAY`] where the board is out of sight.
    /// A click that does nothing is part of fast play, and gets no message.
    pub fn mouse(&mut self, input: Input, spot: Spot, app: &mut App, now: Now) -> Vec<Effect> {
        let mut effects = self.follow_events(app, now);
        let view = app.view(now);
        let (cell, is_paused) = (spot.cell(view.size()), view.phase() == Phase::Paused);
        let is_press = matches!(input, Input::Press(_) | Input::ShiftPress | Input::Flag);
        // A mouse that only trembles on the desk leaves the cursor to the keys.
        let has_moved = std::mem::replace(&mut self.hovered, cell) != cell;
        if let Some(at) = cell.filter(|_| has_moved || is_press) {
            (self.cursor, self.steering) = (at, Steering::Pointer);
        }
        let action = match (input, cell) {
            (Input::Release(Button::Left), Some(_)) if is_paused => Some(Action::Pause),
            (Input::Release(Button::Left), Some(at)) if self.mode == Mode::Aiming => {
                Some(Action::PeekAt(at))
            }
            (Input::Release(_), _) if self.mode == Mode::Aiming => Some(Action::Cancel),
            _ if is_paused || self.mode == Mode::Aiming => None,
            _ if is_press && app.is_bot_playing() => Some(Action::Cancel),
            _ => {
                app.mouse(input, spot, now);
                None
            }
        };
        effects.extend(match action {
            Some(action) => self.perform(action, app, now),
            None => self.follow_events(app, now),
        });
        effects
    }

    pub(super) fn start_aiming(&mut self, app: &mut App, now: Now) {
        // A button that is held must not probe once the peek is over.
        app.mouse(Input::Cancel, Spot::AWAY, now);
        self.mode = Mode::Aiming;
    }
}
