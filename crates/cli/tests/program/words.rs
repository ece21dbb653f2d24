//! The words that reach past the moves: advice, the bot, settings and the other screens.

use serde_json::{Value, json};

use crate::sandbox::{CLASSROOM_LOSS, CLASSROOM_WIN, Sandbox, assert_has, each};

fn classroom(input: &str) -> Vec<Value> {
    Sandbox::new().json("--map classroom", input)
}

#[track_caller]
fn assert_says(state: &Value, key: &str, part: &str) {
    assert_has(state[key].as_str().unwrap_or_default(), part);
}

#[test]
fn odds_come_each_time_they_are_asked_for_and_make_the_game_assisted() {
    let states = classroom("2 2\nodds\nprobabilidades\n\n5 5\nodds\n");
    let odds = &states[2]["probabilities"];
    assert_eq!((&odds[1][1], &states[2]["exact"]), (&Value::Null, &json!(true)));
    for (chance, wanted) in [(&odds[0][0], 2.0 / 8.0), (&odds[7][7], 8.0 / 55.0)] {
        assert!((chance.as_f64().unwrap() - wanted).abs() < 1e-9, "{chance}");
    }
    assert_eq!((&states[3], &states[4]), (&states[2], &states[1]));
    assert_eq!(states[5]["summary"]["assisted"], true);
    assert_says(&states[6], "error", "over");
}

#[test]
fn odds_that_are_refused_cost_nothing() {
    let states = classroom("2 2\nodds 2 2\nodds 9 9\nodds x\nquit\n");
    assert!(states[2..5].iter().all(|state| state["error"].is_string()));
    assert_eq!(states[5]["summary"]["assisted"], false);
}

#[test]
fn the_bot_plays_the_moves_asked_for_or_else_to_the_end() {
    let states = Sandbox::new().json("--map cat", "bot 1\nbot 3\nbot 0\nbot\nbot\n");
    assert_eq!(each(&states[..4], "interactions"), json!([0, 1, 4, 4]));
    assert_eq!(
        (&states[4]["status"], &states[4]["summary"]["assisted"]),
        (&json!("won"), &json!(true))
    );
    assert!(states[3]["error"].is_string() && states[5]["error"].is_string());
}

#[test]
fn the_bot_stops_where_no_board_is_found() {
    let states = Sandbox::new().json("--rows 2 --cols 2 --mines 1 --no-guess", "bot\nordinary\n");
    assert_says(&states[1], "error", "ordinary");
    assert_eq!(states[2]["interactions"], 1);
}

#[test]
fn next_names_a_number_and_is_no_help() {
    let states = classroom("next\n5 8\nnext\nsiguiente\nquit\n");
    assert!(states[1]["error"].is_string());
    assert_eq!(
        [&states[3]["next"]["cell"], &states[4]["next"]["cell"]],
        [&json!([6, 6]), &json!([6, 7])]
    );
    assert_eq!(states[5]["summary"]["assisted"], false);
}

#[test]
fn a_nudge_names_no_cell() {
    let states = classroom("5 8\nnudge\n");
    assert_says(&states[2], "text", "There is a certain move");
    assert!(states[2]["hint"].is_null());
}

#[test]
fn a_hint_straight_after_a_peek_is_marked() {
    assert_has(&Sandbox::new().text("--map classroom", "5 8\npeek 8 1\nhint\nhint\nhint\n"), "1A");
}

#[test]
fn a_risky_first_probe_is_set_at_the_first_question_and_remembered() {
    let sandbox = Sandbox::new();
    let warning = "even your first probe can explode";
    assert_has(&sandbox.text("", "set first-probe risky\n\n\n\n"), warning);
    assert_has(&sandbox.text("", "beginner\n"), warning);
    assert_has(&sandbox.text("", "set first-probe\n"), "May explode");
}

#[test]
fn an_option_changes_an_untouched_game_and_waits_for_the_end_of_another() {
    let states = classroom("set expansion off\n5 8\nset expansion on\nnew\n5 8\n");
    assert_eq!([&states[2]["board"][4], &states[5]["board"][4]], [".......0", ".....100"]);
    assert_says(&states[3], "text", "from the next game on");
}

#[test]
fn a_bare_set_lists_the_settings_and_a_bad_one_changes_none() {
    let states = classroom("set\nset dance on\nset theme loud\nset\najustar tema oscuro\nset\n");
    assert_says(&states[2], "error", "dance");
    assert_says(&states[3], "error", "system, light, dark, classic");
    assert_eq!(states[4], states[1]);
    assert_eq!(
        [&states[1]["settings"]["theme"], &states[6]["settings"]["theme"]],
        ["system", "dark"]
    );
}

#[test]
fn the_language_changes_at_once_and_for_good() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.text("", "set language es\n"), "Filas, de 1");
    assert_has(&sandbox.text("--map classroom", ""), "Minas: 10");
}

#[test]
fn past_games_can_be_listed_reviewed_and_taken_up() {
    let sandbox = Sandbox::new();
    let empty = sandbox.json("", "history\nrecords\nrecords 2\n");
    assert!(empty[1..4].iter().all(|state| state["text"].is_string()));
    for game in [CLASSROOM_LOSS, CLASSROOM_WIN, "2 2\n"] {
        sandbox.json("--map classroom", game);
    }
    let states =
        sandbox.json("", "history\nrecords\nrecords 9\nreview 1\nreview 9\nresume 3\nresume 1\n");
    ["Lost", "Won", "1 restart"].iter().for_each(|result| assert_says(&states[1], "text", result));
    assert_says(&states[2], "text", "Best times");
    assert_says(&states[4], "text", "A mistake");
    assert!(states[3]["error"].is_string() && states[5]["error"].is_string());
    assert_eq!((&states[6]["interactions"], &states[7]["status"]), (&json!(1), &json!("lost")));
}

#[test]
fn the_maps_list_has_the_players_own_first() {
    let sandbox = Sandbox::new();
    sandbox.write("home/maps/own.ron", r#"Map(version: 1, name: "Own", board: ["*.."])"#);
    let listed = sandbox.text("", "maps\n");
    assert!(listed.find("\nown ").unwrap() < listed.find("\nfirst-steps ").unwrap());
}

#[test]
fn help_fits_a_screen_and_explains_each_word_that_it_names() {
    for language in ["--lang en", "--lang es"] {
        let help = Sandbox::new().json(language, "help\n")[1]["text"].as_str().unwrap().to_owned();
        assert!(help.lines().count() <= 18 && help.lines().all(|line| line.chars().count() < 80));
        let groups = help.split("\n\n").nth(1).unwrap().lines();
        let words: Vec<_> =
            groups.flat_map(|line| line.rsplit("  ").next().unwrap().split(", ")).collect();
        assert!(words.len() > 20);
        let lines: String = words.iter().map(|word| format!("help {word}\n")).collect();
        for (word, state) in words.iter().zip(&Sandbox::new().json(language, lines)[1..]) {
            assert!(state["text"].as_str().unwrap().starts_with(word), "{word}");
        }
    }
}
