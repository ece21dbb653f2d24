//! Watching a replay: play, pause, step, seek.

use std::time::Duration;

use super::Replay;
use crate::pointer::Trace;
use crate::rules::Ending;
use crate::session::{Command, Session, Summary, View};

/// A replay being watched. A *step* is a command that was not refused; step 0 is the start.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// For each step, the commands up to it and its time, which never goes back.
    stops: Vec<(usize, Duration)>,
    duration: Duration,
    summary: Option<Summary>,
    session: Session,
    step: usize,
    time: Duration,
    playing: bool,
    speed: Speed,
}

/// How fast a replay runs, from a quarter of real time to sixteen times it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    doublings: i8,
}

impl Speed {
    /// Twice as fast, up to the limit.
    pub fn faster(self) -> Self {
        Self { doublings: (self.doublings + 1).min(4) }
    }

    /// Half as fast, down to the limit.
    pub fn slower(self) -> Self {
        Self { doublings: (self.doublings - 1).max(-2) }
    }

    /// Game seconds for each real one.
    pub fn factor(self) -> f64 {
        f64::from(self.doublings).exp2()
    }
}

impl Playback {
    /// The replay at its start, paused.
    pub fn new(replay: Replay) -> Self {
        let session = replay.session_after(0);
        let mut end = session.clone();
        let mut stops = vec![(0, Duration::ZERO)];
        let mut latest = Duration::ZERO;
        for (index, event) in replay.log.iter().enumerate() {
            latest = latest.max(event.time);
            if end.apply(event.command, event.time).is_ok() {
                stops.push((index + 1, latest));
            }
        }
        Self {
            duration: replay.duration(),
            summary: end.view(latest).summary().copied(),
            replay,
            stops,
            session,
            step: 0,
            time: Duration::ZERO,
            playing: false,
            speed: Speed::default(),
        }
    }

    /// What is being watched.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The board as the player saw it at this point.
    pub fn view(&self) -> View<'_> {
        self.session.view(self.time)
    }

    /// The figures at the replay's end, if the game was finished.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// The time reached.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The replay's length.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// The steps played.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The steps in all.
    pub fn steps(&self) -> usize {
        self.stops.len() - 1
    }

    /// The steps that are moves on the board, in order. The rest only take help or set an option.
    pub(crate) fn moves(&self) -> Vec<usize> {
        let is_move = |&step: &usize| {
            let command = self.replay.log[self.stops[step].0 - 1].command;
            command.as_move().is_some() || matches!(command, Command::Undo | Command::GiveUp)
        };
        (1..=self.steps()).filter(is_move).collect()
    }

    /// Whether [`Playback::advance`] moves it on.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Plays or pauses. Playing from the end starts over.
    pub fn set_playing(&mut self, playing: bool) {
        if playing && self.is_at_end() {
            self.seek_step(0);
        }
        self.playing = playing;
    }

    /// How fast it plays.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Changes how fast it plays.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }

    /// Moves on by `elapsed` of real time if it is playing, and pauses at the end.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.playing {
            let game_time = elapsed.min(Duration::from_secs(3600)).mul_f64(self.speed.factor());
            self.seek(self.time.saturating_add(game_time));
            self.playing = !self.is_at_end();
        }
    }

    /// Goes to `time`, with every step up to it played.
    pub fn seek(&mut self, time: Duration) {
        self.play_to(self.stops.partition_point(|&(_, at)| at <= time) - 1);
        self.time = time.min(self.duration);
    }

    /// Pauses just after step number `step`.
    pub fn seek_step(&mut self, step: usize) {
        self.play_to(step.min(self.steps()));
        self.time = self.stops[self.step].1;
        self.playing = false;
    }

    /// Pauses at the last moment before step number `step`, on the choice that the player faced.
    pub fn seek_before(&mut self, step: usize) {
        let step = step.min(self.steps());
        self.seek_step(step.saturating_sub(1));
        self.time = self.stops[step].1;
    }

    /// Pauses on the choice that lost the game, if it was lost.
    pub fn seek_fatal_choice(&mut self) {
        if let Some(Summary { ending: Ending::Exploded { .. }, .. }) = self.summary {
            self.seek_before(self.steps());
        }
    }

    /// Pauses one step on.
    pub fn step_forward(&mut self) {
        self.seek_step(self.step + 1);
    }

    /// Pauses one step back.
    pub fn step_back(&mut self) {
        self.seek_step(self.step.saturating_sub(1));
    }

    /// The pointer's path over the last `span` of game time. It ends where the pointer is now.
    pub fn recent_trail(&self, span: Duration) -> &[Trace] {
        let trail = &self.replay.trail;
        let past = &trail[..trail.partition_point(|trace| trace.time <= self.time)];
        let first = past.partition_point(|trace| trace.time < self.time.saturating_sub(span));
        &past[first.min(past.len().saturating_sub(1))..]
    }

    /// A new, assisted game from this point, or from just before it if the game is over here. It
    /// is paused, since its clock has followed the replay's time and not the player's.
    pub(crate) fn branch(&self) -> Session {
        let step = self.step.saturating_sub(usize::from(self.view().ending().is_some()));
        let (events, time) = self.stops[step];
        let mut session = self.replay.branch_after(events);
        session.suspend_at(time);
        session
    }

    fn is_at_end(&self) -> bool {
        self.step == self.steps() && self.time >= self.duration
    }

    fn play_to(&mut self, step: usize) {
        let (done, wanted) = (self.stops[self.step].0, self.stops[step].0);
        match self.replay.log.get(done..wanted) {
            Some(ahead) => super::run(&mut self.session, ahead),
            None => self.session = self.replay.session_after(wanted),
        }
        self.step = step;
    }
}
