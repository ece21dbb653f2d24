//! A front end with no picture: it performs actions, and notes what it is asked to do.

use std::ops::{Deref, DerefMut};

use buscaminas_core::app::Now;
use buscaminas_core::pointer::{Button, Input, Spot};
use buscaminas_core::rules::Coord;
use buscaminas_core::session::Board;
use buscaminas_core::text::Language;
use buscaminas_core::ui::{Action, Effect, Play, Screen, StatusLine, Viewer};

use crate::support::{Home, Player, secs};

/// After a probe at 1 1 the left of it is open, with a 1-2-1 under its last row.
pub(crate) const WALL: &str = "..... ..... .*.*. ..... ....*";

pub(crate) struct FrontEnd<'a> {
    player: Player<'a>,
    home: &'a Home,
    pub(crate) play: Play,
}

impl<'a> FrontEnd<'a> {
    pub(crate) fn new(home: &'a Home, mut player: Player<'a>) -> Self {
        player.set_language(Some(Language::English));
        let mut front_end = Self { player, home, play: Play::default() };
        front_end.update();
        front_end
    }

    pub(crate) fn on(home: &'a Home, board: Board) -> Self {
        Self::new(home, home.play(board))
    }

    pub(crate) fn now(&self) -> Now {
        self.home.now()
    }

    /// Waits for the work in hand, as the frames after an action would.
    pub(crate) fn update(&mut self) -> Vec<Effect> {
        self.player.settle();
        self.play.update(&mut self.player, self.home.now())
    }

    /// Performs `action` a second after the last.
    pub(crate) fn perform(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = self.play.perform(action, &mut self.player, self.home.wait(secs(1)));
        effects.extend(self.update());
        effects
    }

    pub(crate) fn script(&mut self, moves: &str) -> &mut Self {
        self.player.moves(moves);
        self.update();
        self
    }

    pub(crate) fn mouse(&mut self, input: Input, spot: Spot) -> Vec<Effect> {
        self.play.mouse(input, spot, &mut self.player, self.home.now())
    }

    pub(crate) fn click(&mut self, at: Coord) {
        self.mouse(Input::Press(Button::Left), Spot::centre_of(at));
        self.mouse(Input::Release(Button::Left), Spot::centre_of(at));
    }

    pub(crate) fn cover(&mut self) {
        self.play.cover(&mut self.player, self.home.now());
    }

    pub(crate) fn uncover(&mut self) {
        self.play.uncover(&mut self.player, self.home.now());
    }

    pub(crate) fn status(&self) -> StatusLine {
        self.play.status(self, self.now()).unwrap()
    }

    pub(crate) fn is_enabled(&self, action: Action) -> bool {
        self.play.check(action, self, self.now()).is_ok()
    }
}

impl<'a> Deref for FrontEnd<'a> {
    type Target = Player<'a>;

    fn deref(&self) -> &Player<'a> {
        &self.player
    }
}

impl DerefMut for FrontEnd<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.player
    }
}

/// All that `effects` tell the player.
pub(crate) fn told(effects: &[Effect]) -> String {
    let words = |effect: &Effect| match effect {
        Effect::Tell(message) => Some(message.words.clone()),
        _ => None,
    };
    effects.iter().filter_map(words).collect::<Vec<_>>().join(" ")
}

/// The screen that `effects` lead to.
pub(crate) fn shown(effects: Vec<Effect>) -> Option<Screen> {
    effects.into_iter().find_map(|effect| match effect {
        Effect::Show(screen) => Some(screen),
        _ => None,
    })
}

/// The viewer that `effects` open, once its review is ready.
pub(crate) fn viewer(effects: Vec<Effect>, now: Now) -> Viewer {
    let Some(Screen::Viewer(mut viewer)) = shown(effects) else { panic!("no viewer opens") };
    while viewer.reviewing().is_some() {
        viewer.update(now);
    }
    *viewer
}
