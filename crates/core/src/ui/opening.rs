//! What becomes of whatever the player opens, drops or pastes outside the editor.

use super::{Effect, Import, ask_for_total, open};
use crate::app::{App, Now};
use crate::store::{Opened, StoreError};

impl Effect {
    /// Plays the board that was `read`, watches the replay, analyzes the position even if it lacks
    /// its total, or imports the folder. Any other error comes back.
    pub fn open(
        read: Result<Opened, StoreError>,
        app: &mut App,
        now: Now,
    ) -> Result<Vec<Self>, StoreError> {
        match read {
            Ok(opened) => open(&opened, app, now),
            Err(error) => {
                Import::show_if_folder(error, app).or_else(|error| ask_for_total(error, app, now))
            }
        }
    }
}
