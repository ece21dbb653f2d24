//! The words that the console knows. One table serves both the parser and the help.

use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;

const MAX_ECHO: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Probe,
    Mark,
    Chord,
    Next,
    Undo,
    Pause,
    Quit,
    Save,
    Hint,
    Nudge,
    Odds,
    Peek,
    Bot,
    Learn,
    Lesson,
    Find,
    Rules,
    New,
    Retry,
    Evil,
    Daily,
    Map,
    Maps,
    Edit,
    Resume,
    Board,
    Status,
    Row,
    Column,
    Around,
    View,
    Up,
    Down,
    Left,
    Right,
    Review,
    Figures,
    Records,
    History,
    Delete,
    Position,
    Code,
    Set,
    Luck,
    NoGuess,
    Help,
    Again,
    Ordinary,
    Cancel,
}

/// A word, its English and Spanish spellings with the usual one first, and its help.
pub(super) type Row<W> = (W, &'static [&'static str], &'static [&'static str], fn(Text) -> String);

#[rustfmt::skip]
const WORDS: &[Row<Word>] = &[
    (Word::Probe, &["probe", "p"], &["sondear", "s", "sondeo"], |text| tr!(text, "help-probe")),
    (Word::Mark, &["mark", "m", "flag", "f"], &["marcar", "m", "bandera", "conjetura"], |text| tr!(text, "help-mark")),
    (Word::Chord, &["chord", "c"], &["despejar", "c"], |text| tr!(text, "help-chord")),
    (Word::Next, &["next"], &["siguiente"], |text| tr!(text, "help-next")),
    (Word::Undo, &["undo"], &["deshacer"], |text| tr!(text, "help-undo")),
    (Word::Pause, &["pause"], &["pausa"], |text| tr!(text, "help-pause")),
    (Word::Quit, &["quit", "q"], &["rendirse", "terminar"], |text| tr!(text, "help-quit")),
    (Word::Save, &["save", "exit"], &["guardar", "salir"], |text| tr!(text, "help-save")),
    (Word::Hint, &["hint"], &["pista"], |text| tr!(text, "help-hint")),
    (Word::Nudge, &["nudge"], &["indicio"], |text| tr!(text, "help-nudge")),
    (Word::Odds, &["odds", "probabilities"], &["probabilidades", "prob"], |text| tr!(text, "help-odds")),
    (Word::Peek, &["peek"], &["vistazo"], |text| tr!(text, "help-peek")),
    (Word::Bot, &["bot"], &["bot", "robot"], |text| tr!(text, "help-bot")),
    (Word::Learn, &["learn"], &["aprender"], |text| tr!(text, "help-learn")),
    (Word::Lesson, &["lesson"], &["lección"], |text| tr!(text, "help-lesson")),
    (Word::Find, &["find"], &["buscar"], |text| tr!(text, "help-find")),
    (Word::Rules, &["rules"], &["reglas"], |text| tr!(text, "help-rules")),
    (Word::New, &["new"], &["nueva"], |text| tr!(text, "help-new")),
    (Word::Retry, &["retry"], &["repetir"], |text| tr!(text, "help-retry")),
    (Word::Evil, &["evil"], &["diabólico"], |text| tr!(text, "help-evil")),
    (Word::Daily, &["daily"], &["diario"], |text| tr!(text, "help-daily")),
    (Word::Map, &["map"], &["mapa"], |text| tr!(text, "help-map")),
    (Word::Maps, &["maps"], &["mapas"], |text| tr!(text, "help-maps")),
    (Word::Edit, &["edit", "editor"], &["editar", "editor"], |text| tr!(text, "help-edit")),
    (Word::Resume, &["resume", "continue"], &["continuar", "reanudar"], |text| tr!(text, "help-resume")),
    (Word::Board, &["board"], &["tablero"], |text| tr!(text, "help-board")),
    (Word::Status, &["status"], &["estado"], |text| tr!(text, "help-status")),
    (Word::Row, &["row"], &["fila"], |text| tr!(text, "help-row")),
    (Word::Column, &["column", "col"], &["columna"], |text| tr!(text, "help-column")),
    (Word::Around, &["around"], &["alrededor"], |text| tr!(text, "help-around")),
    (Word::View, &["view"], &["ver"], |text| tr!(text, "help-view")),
    (Word::Up, &["up"], &["arriba"], |text| tr!(text, "help-pan")),
    (Word::Down, &["down"], &["abajo"], |text| tr!(text, "help-pan")),
    (Word::Left, &["left"], &["izquierda"], |text| tr!(text, "help-pan")),
    (Word::Right, &["right"], &["derecha"], |text| tr!(text, "help-pan")),
    (Word::Review, &["review"], &["revisar"], |text| tr!(text, "help-review")),
    (Word::Figures, &["figures"], &["cifras"], |text| tr!(text, "help-figures")),
    (Word::Records, &["records", "stats"], &["récords"], |text| tr!(text, "help-records")),
    (Word::History, &["history"], &["historial"], |text| tr!(text, "help-history")),
    (Word::Delete, &["delete"], &["borrar"], |text| tr!(text, "help-delete")),
    (Word::Position, &["position"], &["posición"], |text| tr!(text, "help-position")),
    (Word::Code, &["code"], &["código"], |text| tr!(text, "help-code")),
    (Word::Set, &["set", "settings"], &["ajustes", "ajustar", "ajuste"], |text| tr!(text, "help-set")),
    (Word::Luck, &["luck"], &["azar", "suerte"], |text| tr!(text, "help-luck")),
    (Word::NoGuess, &["no-guess", "noguess"], &["sin-adivinar"], |text| tr!(text, "help-no-guess")),
    (Word::Help, &["help", "?"], &["ayuda", "?"], |text| tr!(text, "help-help")),
    (Word::Again, &["again"], &["reintentar"], |text| tr!(text, "help-again")),
    (Word::Ordinary, &["ordinary"], &["normal"], |text| tr!(text, "help-ordinary")),
    (Word::Cancel, &["cancel"], &["cancelar"], |text| tr!(text, "help-cancel")),
];

impl Vocabulary for Word {
    const ROWS: &[Row<Self>] = WORDS;
}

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
