//! The board on the screen, for the game and for every page that shows one.

mod camera;
mod face;
mod figures;
mod frame;
mod paint;
mod stage;
mod text_pane;
mod viewport;

pub(crate) use camera::{Camera, CameraMove, Zoom};
pub(crate) use face::{Face, Scene};
pub(crate) use stage::{Side, Stage};
pub(crate) use text_pane::{Pager, TextPane};
pub(crate) use viewport::{Scale, Viewport};
