//! The play screen: its cursor, the aim of the peek, and keeping up with the game.

mod action;
mod ending;
mod figures;
mod loss;
mod mouse;
mod perform;
mod status;

pub use action::{Action, CursorMove};
pub use ending::EndingCard;
pub use status::{StatusLine, Subject};

use super::{Effect, Highlight, Luck, LuckControl, Message, Numerals, Sound, Tone};
use crate::app::{App, Event, Notice, Now, Tip};
use crate::pointer::{Input, Spot};
use crate::rules::{Coord, Ending, Move, Patch};
use crate::session::{Command, Phase};
use crate::tr;

/// The play screen. The game itself is the [`App`]'s.
#[derive(Debug, Default)]
pub struct Play {
    cursor: Coord,
    steering: Steering,
    /// The cell that the pointer was last over.
    hovered: Option<Coord>,
    mode: Mode,
    telling: loss::Telling,
    /// Whether any game has had a move since the program started.
    has_played: bool,
    /// The warning that games are not being saved, for as long as it holds.
    save_warning: Option<Message>,
}

/// What moved the cursor last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Steering {
    #[default]
    Pointer,
    Keys,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Normal,
    /// The player is choosing where to peek.
    Aiming,
    /// Another screen has paused the game, or will once it is dealt. It goes on when that closes.
    Covered,
}

impl Play {
    /// Takes in finished work, the bot's moves and the app's notices. Call it before each frame,
    /// whatever screen is in view.
    pub fn update(&mut self, app: &mut App, now: Now) -> Vec<Effect> {
        app.update(now);
        let mut effects = self.follow_events(app, now);
        if self.mode == Mode::Covered && app.view(now).phase() == Phase::Playing {
            self.cover(app, now);
        }
        for notice in app.take_notices() {
            let message = Message::new((&notice).into(), app.text().say(&notice));
            match notice {
                Notice::GameNotSaved(_) => self.save_warning = Some(message.clone()),
                Notice::SavingAgain => {
                    effects.extend(self.save_warning.take().map(Effect::Retract));
                }
                _ => {}
            }
            effects.push(Effect::Tell(message));
        }
        effects
    }

    /// The cell that [`Action::Probe`] and its like act on.
    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    /// Moves the cursor for the front end's own reasons, such as scrolling. `at` is on the board.
    pub fn set_cursor(&mut self, at: Coord) {
        self.cursor = at;
    }

    /// Whether the cursor went where the pointer went, and so needs no mark beside the pointer.
    pub fn follows_pointer(&self) -> bool {
        self.steering == Steering::Pointer
    }

    /// The cells that the peek would show, while the player is aiming it.
    pub fn aim(&self, app: &App, now: Now) -> Option<Patch> {
        (self.mode == Mode::Aiming).then(|| app.view(now).peek_patch(self.cursor))
    }

    /// The control for luck, or `None` on a board that is not dealt at random.
    pub fn luck(&self, app: &App, now: Now) -> Option<LuckControl> {
        LuckControl::new(app.options(), app.view(now), app.text())
    }

    /// How to draw the numbers. They are plain while a hint, a peek or an ending is read.
    pub fn numerals(&self, app: &App, now: Now) -> Numerals {
        let view = app.view(now);
        let is_plain = app.tip().is_some() || view.peek().is_some() || view.ending().is_some();
        if is_plain { Numerals::default() } else { Numerals::new(app.settings()) }
    }

    /// The cells that the hint or the ending speaks of.
    pub fn highlight(&self, app: &App, now: Now) -> Highlight {
        let view = app.view(now);
        match (view.ending(), app.tip()) {
            (Some(Ending::Exploded { chord, .. }), _) => {
                let loss = app.postmortem().map(|postmortem| self.loss_highlight(postmortem, view));
                Highlight { played: chord, ..loss.unwrap_or_default() }
            }
            (None, Some(tip)) if self.mode != Mode::Aiming => {
                Highlight::of_tip(tip, |at| view.tile(at))
            }
            _ => Highlight::default(),
        }
    }

    /// Stops the bot and the clock, for a screen that hides the board.
    pub fn cover(&mut self, app: &mut App, now: Now) {
        app.stop_bot();
        app.mouse(Input::Cancel, Spot::AWAY, now);
        let is_covered = match app.view(now).phase() {
            Phase::Playing => app.apply(Command::Pause, now).is_ok(),
            Phase::Dealing => true,
            _ => self.mode == Mode::Covered,
        };
        self.mode = if is_covered { Mode::Covered } else { Mode::Normal };
    }

    /// Goes on with the game that [`Play::cover`] paused, unless another has taken its place.
    pub fn uncover(&mut self, app: &mut App, now: Now) -> Vec<Effect> {
        let mut effects = self.follow_events(app, now);
        if self.mode == Mode::Covered {
            self.mode = Mode::Normal;
            if app.view(now).phase() == Phase::Paused
                && let Err(refusal) = app.apply(Command::Resume, now)
            {
                effects.push(Effect::refusal(&refusal, app));
            }
        }
        effects
    }

    fn follow_events(&mut self, app: &mut App, now: Now) -> Vec<Effect> {
        let events = app.take_events();
        let mut effects = Vec::from_iter(Sound::of(&events, app).and_then(|sound| sound.play(app)));
        for event in events {
            match event {
                Event::Began => effects.extend(self.begin(app, now)),
                Event::Moved(played) => {
                    self.has_played = true;
                    effects.push(Effect::Changed(played.cell()));
                    effects.extend(app.is_bot_playing().then(|| self.go_to(played.cell())));
                }
                Event::Undone | Event::Ended(Ending::GaveUp) => {
                    effects.push(Effect::Changed(self.cursor));
                }
                Event::Ended(Ending::Exploded { mine, .. }) => {
                    self.set_telling(loss::Telling::NotYet);
                    self.cursor = mine;
                    effects.push(Effect::Reveal(mine));
                }
                Event::Ended(Ending::Won(_)) => {}
                Event::Hinted => effects.extend(app.tip().and_then(|tip| self.show(tip))),
            }
        }
        if self.mode == Mode::Aiming && app.view(now).check_peek().is_err() {
            self.mode = Mode::Normal;
        }
        effects
    }

    fn begin(&mut self, app: &App, now: Now) -> Vec<Effect> {
        let view = app.view(now);
        let left_off = app.last_move().map(Move::cell);
        self.cursor = left_off.or(view.start()).unwrap_or(view.size().centre());
        self.mode = Mode::Normal;
        self.set_telling(loss::Telling::NotYet);
        let mut effects = vec![Effect::NewBoard, Effect::Reveal(self.cursor)];
        // The control is for the next deal, and must not promise what this game cannot keep.
        if let Some(LuckControl { label: next, is_in_force: false, .. }) = self.luck(app, now) {
            let (text, this) = (app.text(), Luck::label(view.options(), app.text()));
            let words = tr!(text, "luck-not-this-one", this = this, next = next);
            effects.push(Effect::tell(Tone::Caution, words));
        }
        effects
    }

    /// Brings a hint into sight. Only its answer takes the cursor, which would give it away.
    fn show(&mut self, tip: &Tip) -> Option<Effect> {
        match tip {
            Tip::Partial(hint) => hint.area().map(|area| Effect::Reveal(area.centre())),
            _ => tip.target().map(|(at, _)| self.go_to(at)),
        }
    }

    /// Where the player is working. A pointer may have wandered off to press a button.
    fn place_of_work(&self, app: &App) -> Option<Coord> {
        match self.steering {
            Steering::Keys => Some(self.cursor),
            Steering::Pointer => app.last_move().map(Move::cell),
        }
    }

    fn go_to(&mut self, at: Coord) -> Effect {
        (self.cursor, self.steering) = (at, Steering::Keys);
        Effect::Reveal(at)
    }
}
