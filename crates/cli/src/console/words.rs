//! The words that the console knows. One table serves both the parser and the help.

use buscaminas_core::rules::Level;
use buscaminas_core::text::{Language, Text};
use buscaminas_core::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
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
const WORDS: &[(Verb, &[&str], &[&str])] = &[
    (Verb::Probe, &["probe", "p"], &["sondear", "s"]),
    (Verb::Mark, &["mark", "m", "flag", "f"], &["marcar", "m"]),
    (Verb::Chord, &["chord", "c"], &["despejar", "c"]),
    (Verb::Peek, &["peek"], &["vistazo"]),
    (Verb::Hint, &["hint"], &["pista"]),
    (Verb::Undo, &["undo"], &["deshacer"]),
    (Verb::Review, &["review"], &["revisar"]),
    (Verb::Pause, &["pause"], &["pausa"]),
    (Verb::New, &["new"], &["nueva"]),
    (Verb::Retry, &["retry"], &["repetir"]),
    (Verb::Daily, &["daily"], &["diario"]),
    (Verb::Map, &["map"], &["mapa"]),
    (Verb::NoGuess, &["no-guess", "noguess"], &["sin-adivinar"]),
    (Verb::Resume, &["resume", "continue"], &["continuar", "reanudar"]),
    (Verb::Save, &["save", "exit"], &["guardar", "salir"]),
    (Verb::Quit, &["quit", "q"], &["terminar", "rendirse"]),
    (Verb::View, &["view"], &["ver"]),
    (Verb::Up, &["up"], &["arriba"]),
    (Verb::Down, &["down"], &["abajo"]),
    (Verb::Left, &["left"], &["izquierda"]),
    (Verb::Right, &["right"], &["derecha"]),
    (Verb::Row, &["row"], &["fila"]),
    (Verb::Column, &["column", "col"], &["columna"]),
    (Verb::Around, &["around"], &["alrededor"]),
    (Verb::Board, &["board"], &["tablero"]),
    (Verb::Position, &["position"], &["posición", "posicion"]),
    (Verb::Code, &["code"], &["código", "codigo"]),
    (Verb::Help, &["help", "?"], &["ayuda", "?"]),
    (Verb::Again, &["again"], &["reintentar"]),
    (Verb::Ordinary, &["ordinary"], &["normal"]),
    (Verb::Cancel, &["cancel"], &["cancelar"]),
];

impl Verb {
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
    let word = |verb: Verb| verb.word(text).to_owned();
    let words =
        |verbs: &[Verb]| verbs.iter().map(|&verb| word(verb)).collect::<Vec<_>>().join(", ");
    let with = |verb: Verb, rest: &str| format!("{} {rest}", word(verb));
    let (cell, name) = (tr!(text, "help-a-cell"), tr!(text, "help-a-name"));
    vec![
        [with(Verb::Probe, &cell), tr!(text, "help-probe")],
        [with(Verb::Mark, &cell), tr!(text, "help-mark")],
        [with(Verb::Chord, &cell), tr!(text, "help-chord")],
        [with(Verb::Peek, &cell), tr!(text, "help-peek")],
        [word(Verb::Hint), tr!(text, "help-hint")],
        [word(Verb::Review), tr!(text, "help-review")],
        [words(&[Verb::Undo, Verb::Pause]), tr!(text, "help-undo-pause")],
        [words(&[Verb::New, Verb::Retry]), tr!(text, "help-new-retry")],
        [with(Verb::New, "12 20 30"), tr!(text, "help-new-size")],
        [format!("{}, {}", word(Verb::Daily), with(Verb::Map, &name)), tr!(text, "help-daily-map")],
        [word(Verb::NoGuess), tr!(text, "help-no-guess")],
        [word(Verb::Resume), tr!(text, "help-resume")],
        [with(Verb::View, &cell), tr!(text, "help-view")],
        [format!("{}, {}", with(Verb::Row, "N"), with(Verb::Column, "N")), tr!(text, "help-line")],
        [with(Verb::Around, &cell), tr!(text, "help-around")],
        [word(Verb::Board), tr!(text, "help-board")],
        [words(&[Verb::Position, Verb::Code]), tr!(text, "help-share")],
        [word(Verb::Quit), tr!(text, "help-quit")],
        [word(Verb::Save), tr!(text, "help-save")],
    ]
}

/// What can be typed in place of a board's size.
pub(super) fn shortcuts(no_guess: bool, text: Text) -> Vec<[String; 2]> {
    let levels = Level::ALL.map(|level| text.say(&level).to_lowercase()).join(", ");
    let state = if no_guess { "on" } else { "off" };
    vec![
        [levels, tr!(text, "greeting-levels")],
        [format!("{} first-steps", Verb::Map.word(text)), tr!(text, "greeting-lesson")],
        [Verb::Daily.word(text).into(), tr!(text, "greeting-daily")],
        [Verb::NoGuess.word(text).into(), tr!(text, "greeting-no-guess", state = state)],
    ]
}
