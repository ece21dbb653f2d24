//! The state of the buttons, and the moves that their presses and releases make.

use crate::rules::{Coord, Move, Tile};
use crate::session::Clicks;

/// The state of the mouse buttons over a board.
#[derive(Clone, Debug, Default)]
pub struct Pointer {
    number_click: NumberClick,
    state: State,
    middle: Wheel,
    over: Option<(Coord, Tile)>,
    clicks: Clicks,
}

/// What a plain left click on an open number does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NumberClick {
    /// It chords.
    #[default]
    Chords,
    /// Nothing, as in the programs that competitive replays come from.
    DoesNothing,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Probes.
    Left,
    /// Marks.
    Right,
    /// Chords.
    Middle,
}

/// Something the mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// It moves.
    Move,
    /// A button goes down.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// The left button goes down with Shift held, which begins a chord.
    ShiftPress,
    /// Both buttons are now down.
    BothPress,
    /// A mark by other means, such as Ctrl-click or a long touch. It holds no button.
    Flag,
    /// The held buttons are forgotten, because a pan began or the focus was lost.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Left,
    Right(RightPress),
    Both(RightPress),
    /// The left button is still down after a chord, and its release does nothing.
    Spent,
    Shift,
}

/// The middle button, which works apart from the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wheel {
    #[default]
    Up,
    Down,
    /// Still down, but its release will not chord.
    Cancelled,
}

/// Whether a right press stands as a click of its own if a chord follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RightPress {
    Counts,
    /// It marked nothing, so it was only the first half of the chord.
    Idle,
}

impl Pointer {
    /// Chooses what a left click on a number does.
    pub(crate) fn set_number_click(&mut self, number_click: NumberClick) {
        self.number_click = number_click;
    }

    /// Takes one input `over` a cell and its tile, or off the board, and gives the move it makes.
    pub(crate) fn feed(&mut self, input: Input, over: Option<(Coord, Tile)>) -> Option<Move> {
        use Button::{Left, Middle, Right};
        use Input::{BothPress, Cancel, Flag, Press, Release, ShiftPress};

        self.over = over;
        let (state, played) = match (self.state, input) {
            (_, Cancel) => {
                if self.middle == Wheel::Down {
                    self.middle = Wheel::Cancelled;
                }
                (State::Idle, None)
            }
            (state, Press(Middle)) => {
                self.middle = Wheel::Down;
                (state, None)
            }
            (state, Release(Middle)) => match std::mem::take(&mut self.middle) {
                Wheel::Cancelled => (state, None),
                Wheel::Up | Wheel::Down => (state, self.chord()),
            },
            (state, Flag) => (state, self.mark()),

            (State::Idle, Press(Left)) => (State::Left, None),
            (State::Idle, ShiftPress) => (State::Shift, None),
            (State::Idle, Press(Right)) => (State::Right(self.right_press()), self.mark()),

            (State::Right(press) | State::Both(press), Press(Left) | ShiftPress | BothPress) => {
                (State::Both(press), None)
            }
            (State::Left | State::Spent | State::Shift, Press(Right)) | (_, BothPress) => {
                (State::Both(RightPress::Counts), None)
            }

            (State::Left, Release(Left)) if self.is_on_chording_number() => {
                (State::Idle, self.chord())
            }
            (State::Left, Release(Left)) => (State::Idle, self.probe()),
            (State::Shift, Release(Left)) => (State::Idle, self.chord()),
            (State::Both(press), Release(button @ (Left | Right))) => {
                if press == RightPress::Idle {
                    self.clicks.right = self.clicks.right.saturating_sub(1);
                }
                let held =
                    if button == Left { State::Right(RightPress::Counts) } else { State::Spent };
                (held, self.chord())
            }
            (State::Right(_), Release(Right)) | (State::Spent, Release(Left)) => {
                (State::Idle, None)
            }

            (state, _) => (state, None),
        };
        self.state = state;
        played
    }

    /// Whether held buttons press on `at`. A front end draws such a cell sunken if it can be probed.
    pub fn presses(&self, at: Coord) -> bool {
        let reach = match self.state {
            State::Both(_) | State::Shift => 1,
            _ if self.middle == Wheel::Down => 1,
            State::Left => usize::from(self.is_on_chording_number()),
            State::Idle | State::Right(_) | State::Spent => return false,
        };
        self.over.is_some_and(|(over, _)| over.distance(at) <= reach)
    }

    /// Whether a release now would probe or chord, which makes the face hold its breath.
    pub fn is_pressing(&self) -> bool {
        self.over.is_some_and(|(over, _)| self.presses(over))
    }

    /// The clicks so far, counted as the competitive programs count them.
    #[doc(hidden)]
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Starts counting clicks from zero.
    pub(crate) fn reset_clicks(&mut self) {
        self.clicks = Clicks::default();
    }

    fn is_on_chording_number(&self) -> bool {
        self.number_click == NumberClick::Chords && matches!(self.over, Some((_, Tile::Open(_))))
    }

    fn right_press(&self) -> RightPress {
        match self.over {
            None | Some((_, Tile::Open(_))) => RightPress::Idle,
            Some(_) => RightPress::Counts,
        }
    }

    fn probe(&mut self) -> Option<Move> {
        self.clicks.left += 1;
        self.over.map(|(at, _)| Move::Probe(at))
    }

    fn mark(&mut self) -> Option<Move> {
        self.clicks.right += 1;
        // Marking an open cell is how a right-first chord begins, so it is no move at all.
        self.over.filter(|_| self.right_press() == RightPress::Counts).map(|(at, _)| Move::Mark(at))
    }

    fn chord(&mut self) -> Option<Move> {
        let (at, _) = self.over?;
        self.clicks.double += 1;
        Some(Move::Chord(at))
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Left, Right};
    use super::Input::{Press, Release};
    use super::*;

    #[test]
    fn a_right_press_that_only_began_a_chord_is_no_click_of_its_own() {
        let clicks = |first_tile| {
            let mut pointer = Pointer::default();
            pointer.feed(Press(Right), Some((Coord::new(0, 0), first_tile)));
            for input in [Press(Left), Release(Left), Release(Right)] {
                pointer.feed(input, Some((Coord::new(1, 0), Tile::Open(1))));
            }
            pointer.clicks()
        };
        assert_eq!(clicks(Tile::Open(1)), Clicks { left: 0, right: 0, double: 1 });
        assert_eq!(clicks(Tile::Covered), Clicks { left: 0, right: 1, double: 1 });
    }
}
