//! The board on the screen, for the game, the replay viewer and the map browser alike.

mod camera;
mod face;
mod figures;
mod frame;
mod message;
mod paint;
mod stage;

pub(crate) use camera::{Camera, NOTCH, Scale, Window, Zoom};
pub(crate) use face::{Evidence, Scene};
pub(crate) use figures::Switch;
pub(crate) use message::{Message, Pager};
pub(crate) use stage::{Side, Stage};
