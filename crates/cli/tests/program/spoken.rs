//! What a screen reader hears.

use crate::sandbox::{CLASSROOM_LOSS, Sandbox, assert_has};

fn hear(input: &str) -> String {
    Sandbox::new().text("--map classroom --screen-reader", input)
}

/// The lines that answer the last line of `input`.
fn last_reply(input: &str) -> Vec<String> {
    let heard = hear(input);
    let reply = heard.rsplit("\n> ").nth(1).unwrap();
    reply.lines().skip(1).map(String::from).collect()
}

#[test]
fn there_is_no_grid() {
    let heard = hear(&format!(
        "{CLASSROOM_LOSS}undo\npeek 1 1\nhint\nodds\nnext\nset\nboard\nhelp\nnew expert\n1 1\nquit\n"
    ));
    assert!(!heard.contains(['|', '#', '+']), "{heard}");
}

#[test]
fn a_number_tells_what_it_needs_and_what_is_covered() {
    let summary = |moves: &str| {
        let reply = last_reply(&format!("5 8\n{moves}\n")).remove(0);
        reply.split_once('.').unwrap().0.to_owned()
    };
    assert_eq!(summary("around 2 7"), "(2,7): 1, needs 1 more; covered: (1,6) and (2,6)");
    assert_eq!(summary("m 2 6\naround 2 7"), "(2,7): 1, has all its flags; covered: (1,6)");
    assert_eq!(
        summary("m 2 6\nm 1 6\naround 2 7"),
        "(2,7): 1, has 1 flag too many; nothing covered"
    );
}

#[test]
fn the_status_is_told_only_when_it_has_changed() {
    assert_eq!(
        last_reply("5 8\nm 2 6\n")[1],
        "10 mines, 1 flag, 2 interactions, 38 safe cells left."
    );
    assert_eq!(last_reply("5 8\nm 2 6\n\n"), ["The game goes on, with the board as it was."]);
    assert_has(&last_reply("5 8\nstatus\n")[0], "38 safe cells left");
    assert_eq!(
        last_reply("retry\n").last().unwrap(),
        "10 mines, 0 flags, 0 interactions, 54 safe cells left."
    );
}

#[test]
fn next_goes_round_the_numbers_that_have_work_left() {
    assert_eq!(
        last_reply("5 8\nnext\n"),
        ["(6,6): 2, needs 2 more; covered: (5,5), (6,5), (7,5), (7,6) and (7,7)."]
    );
    assert_has(&last_reply("5 8\nnext\nnext\nnext\nnext\n")[0], "(1,7): 1");
    assert_has(&last_reply("next\n")[0], "No number");
}

#[test]
fn the_odds_are_told_as_the_safe_cells_the_mines_and_the_rest() {
    assert_eq!(
        last_reply("2 2\nodds\n"),
        [
            "Lowest risks beside a number: 25% at (1,1), 25% at (1,2) and 25% at (1,3).",
            "Away from the numbers: 15%."
        ]
    );
    assert_eq!(last_reply("2 2\nodds 8 8\n"), ["At (8,8): 14.5%"]);
    let reply = last_reply("5 8\nodds\n");
    assert!(reply[0].starts_with("Safe: (1,6)") && reply[1].contains("flag: (2,6)"), "{reply:?}");
}

#[test]
fn the_setting_is_remembered_and_the_option_is_not() {
    let sandbox = Sandbox::new();
    let is_drawn = |arguments: &str, input| {
        sandbox.text(&format!("--map classroom {arguments}"), input).contains('|')
    };
    assert!(!is_drawn("--screen-reader", "set expansion off\n"));
    assert!(is_drawn("", "set screen-reader on\n"));
    assert!(!is_drawn("", ""));
    assert!(is_drawn("--screen-reader", "set screen-reader off\nboard\n"));
    assert!(is_drawn("", ""));
}

#[test]
fn a_loss_begins_with_boom_and_names_the_wrong_flags() {
    let reply = last_reply("5 8\nm 1 6\nc 2 7\n");
    assert!(reply[0].starts_with("BOOM!"), "{reply:?}");
    assert!(reply.contains(&"Flags with no mine: (1,6).".into()), "{reply:?}");
}
