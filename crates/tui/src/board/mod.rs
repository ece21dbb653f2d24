//! The board on the screen, for the game, the replay viewer and the map browser alike.

mod camera;
mod commentary;
mod face;
mod figures;
mod frame;
mod paint;
mod stage;

pub(crate) use camera::{Camera, NOTCH, Scale, Viewport, Zoom};
pub(crate) use commentary::{Commentary, Pager};
pub(crate) use face::{Evidence, Scene};
pub(crate) use figures::Switch;
pub(crate) use stage::{Side, Stage};
