//! The board on the screen, for the game, the replay viewer and the map browser alike.

mod camera;
mod face;
mod figures;
mod frame;
mod paint;
mod stage;
mod text_pane;

pub(crate) use camera::{Camera, CameraMove, Scale, Viewport, Zoom};
pub(crate) use face::Scene;
pub(crate) use paint::paint_preview;
pub(crate) use stage::{Side, Stage};
pub(crate) use text_pane::{Pager, TextPane};
