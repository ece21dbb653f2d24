//! Turns the window's raw pointer events into the inputs of the core's mouse.
//!
//! egui's own clicks are no use here: it drops those that are slow, or made on the move.

use buscaminas_core::pointer::{Button, Input};
use egui::{Context, Event, PointerButton, Pos2, TouchPhase};

/// Seconds that a finger rests before it flags.
const LONG_TOUCH: f64 = 0.4;
/// Points that a resting finger may wander.
const TOUCH_SLACK: f32 = 10.0;

#[derive(Debug, Default)]
pub(crate) struct Mouse {
    /// The buttons that went down over the board. Only their release means anything.
    held: Vec<Button>,
    resting_finger: Option<(Pos2, f64)>,
}

impl Mouse {
    /// The input that `event` makes, and where. A press counts only at a point that is `ours`.
    pub(crate) fn read(
        &mut self,
        event: &Event,
        time: f64,
        ours: impl Fn(Pos2) -> bool,
    ) -> Option<(Input, Pos2)> {
        match *event {
            Event::PointerMoved(to) => {
                self.resting_finger.take_if(|(from, _)| from.distance(to) > TOUCH_SLACK);
                Some((Input::Move, to))
            }
            Event::PointerButton { pos, button, pressed: true, modifiers } if ours(pos) => {
                let input = match core_button(button)? {
                    Button::Left if modifiers.ctrl => return Some((Input::Flag, pos)),
                    Button::Left if modifiers.shift => Input::ShiftPress,
                    button => Input::Press(button),
                };
                self.held.extend(core_button(button));
                Some((input, pos))
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                let button = core_button(button).filter(|button| self.held.contains(button))?;
                self.held.retain(|&other| other != button);
                Some((Input::Release(button), pos))
            }
            Event::Touch { phase: TouchPhase::Start, pos, .. } if ours(pos) => {
                self.resting_finger = Some((pos, time));
                None
            }
            Event::Touch { phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
                self.resting_finger = None;
                None
            }
            _ => None,
        }
    }

    /// Where a finger has now rested long enough to flag.
    pub(crate) fn long_touch(&mut self, ctx: &Context) -> Option<Pos2> {
        let (place, since) = self.resting_finger?;
        let left = since + LONG_TOUCH - ctx.time();
        ctx.request_repaint_after_secs(left.max(0.0) as f32);
        (left <= 0.0).then_some(place)
    }

    /// Forgets what is held, and says whether anything was.
    pub(crate) fn let_go(&mut self) -> bool {
        !std::mem::take(self).held.is_empty()
    }
}

/// The core's name for `button`, if it has a use for it.
pub(crate) fn core_button(button: PointerButton) -> Option<Button> {
    match button {
        PointerButton::Primary => Some(Button::Left),
        PointerButton::Secondary => Some(Button::Right),
        PointerButton::Middle => Some(Button::Middle),
        PointerButton::Extra1 | PointerButton::Extra2 => None,
    }
}
