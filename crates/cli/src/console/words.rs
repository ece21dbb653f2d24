//! The words that the console knows. One table serves both the parser and the help.

use buscaminas_core::rules::Level;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Probe,
    Mark,
    Chord,
    Peek,
    Hint,
    Undo,
    Review,
    Pause,
    New,
    Retry,
    Daily,
    Map,
    NoGuess,
    Resume,
    Save,
    Quit,
    View,
    Up,
    Down,
    Left,
    Right,
    Row,
    Column,
    Around,
    Board,
    Position,
    Code,
    Help,
    Again,
    Ordinary,
    Cancel,
}

/// Each verb's English and Spanish words, the usual one first. All work in either language.
const WORDS: &[(Word, &[&str], &[&str])] = &[
    (Word::Probe, &["probe", "p"], &["sondear", "s", "sondeo"]),
    (Word::Mark, &["mark", "m", "flag", "f"], &["marcar", "m", "bandera", "conjetura"]),
    (Word::Chord, &["chord", "c"], &["despejar", "c"]),
    (Word::Peek, &["peek"], &["vistazo"]),
    (Word::Hint, &["hint"], &["pista"]),
    (Word::Undo, &["undo"], &["deshacer"]),
    (Word::Review, &["review"], &["revisar"]),
    (Word::Pause, &["pause"], &["pausa"]),
    (Word::New, &["new"], &["nueva"]),
    (Word::Retry, &["retry"], &["repetir"]),
    (Word::Daily, &["daily"], &["diario"]),
    (Word::Map, &["map"], &["mapa"]),
    (Word::NoGuess, &["no-guess", "noguess"], &["sin-adivinar"]),
    (Word::Resume, &["resume", "continue"], &["continuar", "reanudar"]),
    (Word::Save, &["save", "exit"], &["guardar", "salir"]),
    (Word::Quit, &["quit", "q"], &["terminar", "rendirse"]),
    (Word::View, &["view"], &["ver"]),
    (Word::Up, &["up"], &["arriba"]),
    (Word::Down, &["down"], &["abajo"]),
    (Word::Left, &["left"], &["izquierda"]),
    (Word::Right, &["right"], &["derecha"]),
    (Word::Row, &["row"], &["fila"]),
    (Word::Column, &["column", "col"], &["columna"]),
    (Word::Around, &["around"], &["alrededor"]),
    (Word::Board, &["board"], &["tablero"]),
    (Word::Position, &["position"], &["posición", "posicion"]),
    (Word::Code, &["code"], &["código", "codigo"]),
    (Word::Help, &["help", "?"], &["ayuda", "?"]),
    (Word::Again, &["again"], &["reintentar"]),
    (Word::Ordinary, &["ordinary"], &["normal"]),
    (Word::Cancel, &["cancel"], &["cancelar"]),
];

impl Word {
    /// The verb that a word in lower case stands for.
    pub(super) fn named(word: &str) -> Option<Self> {
        let found = WORDS.iter().find(|(_, en, es)| en.contains(&word) || es.contains(&word));
        found.map(|&(verb, ..)| verb)
    }

    /// The usual word in the player's language.
    pub(super) fn word(self, text: Text) -> &'static str {
        let row = WORDS.iter().find(|(verb, ..)| *verb == self);
        row.map_or(
            "",
            |(_, en, es)| if text.language() == Language::Spanish { es[0] } else { en[0] },
        )
    }
}

/// The help: what to type, and what it does.
pub(super) fn help(text: Text) -> Vec<[String; 2]> {
    let word = |verb: Word| verb.word(text).to_owned();
    let words =
        |verbs: &[Word]| verbs.iter().map(|&verb| word(verb)).collect::<Vec<_>>().join(", ");
    let with = |verb: Word, rest: &str| format!("{} {rest}", word(verb));
    let (cell, name) = (tr!(text, "help-a-cell"), tr!(text, "help-a-name"));
    vec![
        [with(Word::Probe, &cell), tr!(text, "help-probe")],
        [with(Word::Mark, &cell), tr!(text, "help-mark")],
        [with(Word::Chord, &cell), tr!(text, "help-chord")],
        [with(Word::Peek, &cell), tr!(text, "help-peek")],
        [word(Word::Hint), tr!(text, "help-hint")],
        [word(Word::Review), tr!(text, "help-review")],
        [words(&[Word::Undo, Word::Pause]), tr!(text, "help-undo-pause")],
        [words(&[Word::New, Word::Retry]), tr!(text, "help-new-retry")],
        [with(Word::New, "12 20 30"), tr!(text, "help-new-size")],
        [format!("{}, {}", word(Word::Daily), with(Word::Map, &name)), tr!(text, "help-daily-map")],
        [word(Word::NoGuess), tr!(text, "help-no-guess")],
        [word(Word::Resume), tr!(text, "help-resume")],
        [with(Word::View, &cell), tr!(text, "help-view")],
        [format!("{}, {}", with(Word::Row, "N"), with(Word::Column, "N")), tr!(text, "help-line")],
        [with(Word::Around, &cell), tr!(text, "help-around")],
        [word(Word::Board), tr!(text, "help-board")],
        [words(&[Word::Position, Word::Code]), tr!(text, "help-share")],
        [word(Word::Quit), tr!(text, "help-quit")],
        [word(Word::Save), tr!(text, "help-save")],
    ]
}

/// What can be typed in place of a board's size.
pub(super) fn shortcuts(no_guess: bool, text: Text) -> Vec<[String; 2]> {
    let levels = Level::ALL.map(|level| text.say(&level).to_lowercase()).join(", ");
    let state = if no_guess { "on" } else { "off" };
    vec![
        [levels, tr!(text, "greeting-levels")],
        [format!("{} first-steps", Word::Map.word(text)), tr!(text, "greeting-lesson")],
        [Word::Daily.word(text).into(), tr!(text, "greeting-daily")],
        [Word::NoGuess.word(text).into(), tr!(text, "greeting-no-guess", state = state)],
    ]
}
