//! A sentence for the player, and how it should sound.

/// A sentence for the player, already in their language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// How it should sound.
    pub tone: Tone,
    /// The sentence.
    pub words: String,
}

/// How a [`Message`] should sound. A front end gives each tone a colour or an icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A fact.
    Plain,
    /// A detail that can be skipped, and is the first to go where room is short.
    Quiet,
    /// Something went well.
    Good,
    /// Something was not done, and this is why.
    Caution,
    /// Something went wrong. The player must get to read it, however fast they play.
    Bad,
}

impl Message {
    /// `words`, in `tone`.
    pub fn new(tone: Tone, words: String) -> Self {
        Self { tone, words }
    }
}
