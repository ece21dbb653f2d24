use buscaminas_core::ui::MapAction;

use super::*;

const LANGUAGES: [Language; 2] = [Language::English, Language::Spanish];

#[test]
fn a_cell_can_be_written_in_many_ways() {
    for line in ["2 3", "2,3", "(2, 3)", " [2;3] ", "p 2 3", "P2,3", "Sondear(2,3)", "s\t2 3"] {
        let probe = Input::Act(Action::Move(Move::Probe(Coord::new(1, 2))));
        assert_eq!(Input::parse(line), Ok(probe), "{line}");
    }
}

#[test]
fn anything_but_two_whole_numbers_is_no_cell() {
    for line in ["2", "2 3 4", "2.5 3", "p", "p a b", "2 3x", "-", "()"] {
        assert_eq!(Input::parse(line), Err(ParseError::NeedsCell(Word::Probe)), "{line}");
    }
}

#[test]
fn new_takes_a_level_or_a_size() {
    let custom = Input::Custom { rows: 12, cols: 20, mines: Some(30) };
    assert_eq!(Input::parse("new 12x20/30"), Ok(custom));
    assert_eq!(Input::parse("NUEVA experto"), Ok(Input::Act(Action::Level(Level::Expert))));
    assert_eq!(Input::parse("new 5"), Err(ParseError::NeedsBoard));
}

#[test]
fn no_two_words_share_a_spelling() {
    for (word, language) in Word::all().flat_map(|word| LANGUAGES.map(|language| (word, language)))
    {
        for spelling in word.spellings(Text::new(language)) {
            assert_eq!(Word::named(spelling), Some(word), "{spelling}");
        }
    }
}

/// What every word asks for, alone or with something after it, and what each level's name does.
fn typed_inputs() -> Vec<Input> {
    let text = Text::new(Language::English);
    let words = Word::all().flat_map(|word| {
        ["", " 1", " board", " heart"].map(|rest| word.spelling(text).to_owned() + rest)
    });
    let lines = words.chain(Level::ALL.map(|level| text.say(&level))).chain(["8x8".into()]);
    lines.filter_map(|line| Input::parse(&line).ok()).collect()
}

#[test]
fn every_action_of_the_play_screen_has_a_word_or_a_reason() {
    let inputs = typed_inputs();
    for action in Action::all() {
        let reason = match action {
            Action::Cursor(_) | Action::Frontier(_) => Some("a line names its cell"),
            Action::Probe | Action::Mark | Action::Chord => Some("its word gives `Move`"),
            Action::Peek => Some("its word gives `PeekAt`"),
            Action::CustomBoard => Some("`new R C M` gives what the dialog asks for"),
            Action::Open => Some("`map NAME` gives what the dialog asks for"),
            Action::Analyze => Some("the `analyze` command does it"),
            Action::Choose(NoBoardChoice::Cancel) => Some("`Cancel` gives that answer"),
            Action::NextMap => Some("`next` gives it once the game is over"),
            Action::Menu => Some("`help` lists every word"),
            Action::Sound => Some("a terminal has only its bell"),
            _ => None,
        };
        assert_eq!(
            inputs.contains(&Input::Act(action)),
            reason.is_none(),
            "{action:?}: {reason:?}"
        );
    }
}

#[test]
fn every_action_on_a_stored_game_has_a_word_or_a_reason() {
    let inputs = typed_inputs();
    for &action in GameAction::ALL {
        let reason = match action {
            GameAction::PlayBoard => Some("`resume N` and then `retry` play the board again"),
            GameAction::Export => Some("files are written by commands: `stats --export N`"),
            _ => None,
        };
        let has_word = inputs.contains(&Input::Game(action, GameId(1)));
        assert_eq!(has_word, reason.is_none(), "{action:?}: {reason:?}");
    }
}

#[test]
fn every_action_on_a_map_has_a_word_or_a_reason() {
    let inputs = typed_inputs();
    for &action in MapAction::ALL {
        let way = match action {
            MapAction::Play => Ok(Input::Map("1".into())),
            MapAction::CopyCode => Ok(Input::Act(Action::CopyCode)),
            MapAction::Edit => Ok(Input::Edit("heart".into())),
            MapAction::Delete => Err("a map is a file, for the shell to delete"),
            MapAction::ShowMines => Err("the list has no previews"),
            _ => panic!("{action:?} has neither"),
        };
        assert!(way.iter().all(|input| inputs.contains(input)), "{action:?}");
    }
}

#[test]
fn every_value_of_every_setting_can_be_typed_in_either_language() {
    for (setting, language) in
        Setting::all().flat_map(|one| LANGUAGES.map(|language| (one, language)))
    {
        let text = Text::new(language);
        for (index, choice) in setting.choices(text).iter().enumerate() {
            let words = [Word::Set.spelling(text), setting.word(language), choice.word(language)];
            let line = words.join(" ");
            assert_eq!(Input::parse(&line), Ok(Input::Set(setting, Some(index))), "{line}");
        }
    }
}

#[test]
fn a_setting_can_be_written_in_many_ways() {
    let on = Input::parse("set screen-reader on").unwrap();
    for line in ["SET --screen-reader yes", "set screen_reader  y", "Ajustar lector SÍ"] {
        assert_eq!(Input::parse(line).as_ref(), Ok(&on), "{line}");
    }
    assert_eq!(Input::parse("set language Español"), Input::parse("set language es"));
    assert!(matches!(Input::parse("set first-probe yes"), Err(ParseError::NeedsValue(_))));
}
