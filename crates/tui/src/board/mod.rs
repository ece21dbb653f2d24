//! The board on the screen, for the game and for every page that shows one.

mod camera;
mod face;
mod figures;
mod frame;
mod paint;
mod stage;
mod text_pane;

pub(crate) use camera::{Camera, CameraMove, Scale, Viewport, Zoom};
pub(crate) use face::{Face, Scene};
pub(crate) use stage::{Side, Stage};
pub(crate) use text_pane::{Pager, TextPane};
