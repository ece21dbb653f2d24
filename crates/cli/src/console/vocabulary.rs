//! How the words of any place are spelt, found in a line and explained.

use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;

const MAX_ECHO: usize = 30;

/// A word, its English and Spanish spellings with the usual one first, and its help.
pub(super) type Row<W> = (W, &'static [&'static str], &'static [&'static str], fn(Text) -> String);

/// The words of one place, such as the game or the editor.
pub(super) trait Vocabulary: Copy + PartialEq + 'static {
    const ROWS: &[Row<Self>];

    fn all() -> impl Iterator<Item = Self> {
        Self::ROWS.iter().map(|&(word, ..)| word)
    }

    /// The word that `typed` spells in either language.
    fn named(typed: &str) -> Option<Self> {
        let typed = fold(typed);
        let has = |spellings: &[&str]| spellings.iter().any(|spelling| fold(spelling) == typed);
        Self::ROWS.iter().find(|(_, en, es, _)| has(en) || has(es)).map(|&(word, ..)| word)
    }

    /// The usual spelling in the player's language.
    fn spelling(self, text: Text) -> &'static str {
        self.spellings(text)[0]
    }

    fn spellings(self, text: Text) -> &'static [&'static str] {
        let (_, english, spanish, _) = self.row();
        if text.language() == Language::Spanish { spanish } else { english }
    }

    /// What it does, and what may follow it.
    fn help(self, text: Text) -> String {
        (self.row().3)(text)
    }

    /// What to say of a line that has the word, and the wrong things after it.
    fn usage(self, text: Text) -> String {
        tr!(text, "line-usage", word = self.spelling(text), help = self.help(text))
    }

    /// The word that `line` begins with, and the rest of the line.
    fn split(line: &str) -> Option<(Self, &str)> {
        let ends_word = |c: char| c.is_whitespace() || c.is_ascii_digit() || "([,".contains(c);
        let (word, rest) = line.split_at(line.find(ends_word).unwrap_or(line.len()));
        Some((Self::named(word)?, rest.trim()))
    }

    fn row(self) -> Row<Self> {
        *Self::ROWS.iter().find(|(word, ..)| *word == self).expect("every word has a row")
    }
}

/// Whether `line` is a cell with no word before it.
pub(super) fn is_bare_cell(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit() || "([-".contains(c))
}

/// As much of an unknown word as is worth repeating to the player.
pub(super) fn echo(typed: &str) -> String {
    typed.chars().take_while(|c| !c.is_whitespace()).take(MAX_ECHO).collect()
}

/// `typed` in lower case and without accents, as words are compared.
pub(super) fn fold(typed: &str) -> String {
    deunicode::deunicode(typed).to_lowercase()
}
