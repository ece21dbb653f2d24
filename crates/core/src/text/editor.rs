//! Words for the `editor` module.

use super::{Say, Text};
use crate::editor::Symmetry;
use crate::tr;

impl Say for Symmetry {
    fn say(&self, text: Text) -> String {
        match self {
            Self::None => tr!(text, "symmetry-none"),
            Self::LeftRight => tr!(text, "symmetry-left-right"),
            Self::TopBottom => tr!(text, "symmetry-top-bottom"),
            Self::Both => tr!(text, "symmetry-both"),
        }
    }
}
