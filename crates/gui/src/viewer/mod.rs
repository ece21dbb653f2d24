//! The replay viewer: a game played back, with the judgement of each move.

mod actions;
mod bars;
mod commentary;
mod field;
mod side;
mod timeline;

use std::time::Duration;

use actions::{Action, KEYS};
use buscaminas_core::job::Answer;
use buscaminas_core::replay::{Judged, Playback, Replay, Review, Stats};
use buscaminas_core::tr;
use egui::{Context, Popup, Ui};

use crate::board::BoardView;
use crate::env::{Env, Screen};
use crate::sheets::{Export, OpenSheet, Sheet, key_table};
use crate::widgets::{self, Page};

const SIDE_PANEL: f32 = 216.0;
const GAP: f32 = 12.0;
/// How long opening waits for the review, which is as a rule ready sooner.
const PATIENCE: Duration = Duration::from_millis(40);

pub(crate) struct Viewer {
    playback: Playback,
    review: Answer<Review>,
    stats: Option<Stats>,
    board: BoardView,
    /// Set for a game that can still be resumed, whose mines must not be given away.
    is_board_secret: bool,
    /// The screen that the back button leads to.
    back: Option<Screen>,
    /// egui's clock in the last frame.
    last_frame: Option<f64>,
    /// The step that was last painted.
    painted: usize,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    Figures,
    Help,
}

impl Viewer {
    /// Plays `replay` from its start.
    pub(crate) fn new(replay: Replay, env: &Env) -> Box<Self> {
        let judged = replay.clone();
        let mut review = Answer::ask(&env.waker, move |progress| Review::of(&judged, progress));
        let (stats, mut playback) = (replay.stats(), Playback::new(replay));
        playback.set_playing(true);
        review.update(PATIENCE);
        Box::new(Self {
            playback,
            review,
            stats,
            board: BoardView::default(),
            is_board_secret: false,
            back: None,
            last_frame: None,
            painted: 0,
            dialog: None,
        })
    }

    /// For a game of the history.
    pub(crate) fn of_own_game(replay: Replay, env: &Env) -> Box<Self> {
        let mut viewer = Self::new(replay, env);
        viewer.is_board_secret = viewer.playback.summary().is_none();
        viewer
    }

    /// For the game that has just ended. A lost one opens on the choice that lost it.
    pub(crate) fn of_ending(env: &Env) -> Box<Self> {
        let mut viewer = Self::of_own_game(env.app.replay(), env);
        viewer.playback.seek_fatal_choice();
        viewer
    }

    pub(crate) fn returning_to(mut self: Box<Self>, back: Screen) -> Box<Self> {
        self.back = Some(back);
        self
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        let (text, page) = (env.text(), Page::of(ui));
        let deck =
            page.body.with_min_y(page.body.bottom() - if page.is_narrow { 150.0 } else { 136.0 });
        let mut stage = page.body.with_max_y(deck.top() - GAP);
        let side = stage.with_min_x(stage.right() - SIDE_PANEL);
        if !page.is_narrow {
            stage.max.x = side.left() - GAP;
        }
        env.messages.stay_within(stage);
        self.run(ui);
        let mut placed =
            self.board.place(ui, field::less_rulers(stage), self.playback.view().size());
        let has_keys = !widgets::is_covered(ui) && placed.take_the_keyboard(ui);
        for action in KEYS.pressed(ui, Action::repeats) {
            if has_keys || !action.needs_the_board() {
                self.perform(action, ui, env);
            }
        }
        self.board.refit(&mut placed, self.playback.view().size());
        self.paint_field(ui, text, &placed);
        let asked = [
            self.title_bar(ui, text, &page),
            self.deck(ui, text, deck, page.is_narrow),
            (!page.is_narrow)
                .then(|| self.side_panel(&mut widgets::panel(ui, side), text))
                .flatten(),
        ];
        for action in asked.into_iter().flatten() {
            self.perform(action, ui, env);
            ui.request_repaint();
        }
        self.show_dialog(ui, env);
        if self.playback.is_playing() {
            ui.request_repaint();
        }
    }

    /// Moves on by the time since the last frame, if that was playing too.
    fn run(&mut self, ctx: &Context) {
        self.review.update(Duration::ZERO);
        let now = ctx.time();
        if let Some(then) = self.last_frame {
            self.playback.advance(Duration::from_secs_f64((now - then).max(0.0)));
        }
        self.last_frame = self.playback.is_playing().then_some(now);
    }

    /// The moves that were not proven safe.
    fn risks(&self) -> impl Iterator<Item = &Judged> {
        self.review.get().into_iter().flat_map(Review::risks)
    }

    fn perform(&mut self, action: Action, ctx: &Context, env: &mut Env) {
        let ahead = self.playback.step() + 1;
        let playback = &mut self.playback;
        match action {
            Action::PlayOrPause => playback.set_playing(!playback.is_playing()),
            Action::StepBack => playback.step_back(),
            Action::StepOn => playback.step_forward(),
            Action::First => playback.seek_step(0),
            Action::Last => playback.seek_step(usize::MAX),
            Action::Slower => playback.set_speed(playback.speed().slower()),
            Action::Faster => playback.set_speed(playback.speed().faster()),
            Action::Seek(time) => playback.seek(time),
            Action::Face(step) => playback.seek_before(step),
            Action::NextRisk | Action::PreviousRisk => {
                let steps = self.risks().map(|judged| judged.step);
                let wanted = match action {
                    Action::NextRisk => steps.filter(|&other| other > ahead).min(),
                    _ => steps.filter(|&other| other < ahead).max(),
                };
                wanted.into_iter().for_each(|step| self.playback.seek_before(step));
            }
            Action::TryAgain | Action::PlayBoard | Action::EditBoard if self.is_board_secret => {
                env.messages.remark(tr!(env.text(), "viewer-secret"));
            }
            Action::TryAgain => {
                env.app.play_from(playback, env.now);
                env.go(Screen::Play);
            }
            Action::PlayBoard => playback.replay().map().into_iter().for_each(|map| env.play(map)),
            Action::EditBoard => playback.replay().map().iter().for_each(|map| env.edit(map)),
            Action::Export => env.open_sheet(Sheet::Export(Export::of(playback.replay().clone()))),
            Action::Open => env.open_sheet(Sheet::Open(OpenSheet::default())),
            Action::Zoom(zoom) => self.board.look(zoom),
            Action::Figures => self.dialog = Some(Dialog::Figures),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Menu => Popup::open_id(ctx, bars::menu_id()),
            Action::Back => env.go(self.back.take().unwrap_or(Screen::Play)),
        }
    }

    fn show_dialog(&mut self, ctx: &Context, env: &mut Env) {
        let text = env.text();
        let stays = match self.dialog {
            None => return,
            Some(Dialog::Help) => widgets::sheet(ctx, text, &tr!(text, "page-keys"), 700.0, |ui| {
                key_table(ui, text, &KEYS);
            }),
            Some(Dialog::Figures) => {
                widgets::sheet(ctx, text, &text.say(&Action::Figures), 300.0, |ui| {
                    if let Some(action) = self.side_panel(ui, text) {
                        self.perform(action, ctx, env);
                        ui.close();
                    }
                })
            }
        };
        if stays.is_none() {
            self.dialog = None;
            ctx.request_repaint();
        }
    }
}
