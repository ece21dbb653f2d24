//! No game is lost: not to a kill, not to other programs, and a failing disk is owned up to.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command};
use std::thread;
use std::time::Duration;

use buscaminas_core::rules::Dice;
use serde_json::{Value, json};

use crate::sandbox::{CLASSROOM_LOSS, CLASSROOM_WIN, Sandbox, assert_has, each, objects};

/// A running `--json` game.
pub(crate) struct Game {
    child: Child,
    stdout: BufReader<ChildStdout>,
    pub(crate) state: Value,
}

impl Game {
    pub(crate) fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::spawn(sandbox.command(&format!("{arguments} --json")))
    }

    pub(crate) fn spawn(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self { child, stdout, state: Value::Null };
        game.receive();
        game
    }

    pub(crate) fn send(&mut self, line: &str) -> &Value {
        self.type_ahead(line);
        self.receive()
    }

    pub(crate) fn type_ahead(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    fn receive(&mut self) -> &Value {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        self.state = serde_json::from_str(&line).unwrap();
        &self.state
    }

    /// Ends the input, and waits for the program to leave.
    #[cfg(unix)]
    pub(crate) fn finish(mut self) {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }

    /// Kills the program outright, and gives the last state that it had shown.
    pub(crate) fn kill(mut self) -> Value {
        self.child.kill().unwrap();
        let mut unread = String::new();
        self.stdout.read_to_string(&mut unread).unwrap();
        let whole_lines = unread.rfind('\n').map_or("", |end| &unread[..end]);
        objects(whole_lines).pop().unwrap_or_else(|| self.state.take())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Moves that never lose, each of which counts one interaction.
fn long_game(options: &str) -> Vec<String> {
    let board = Sandbox::new().json(&format!("generate {options} --start 1,1"), "").remove(0);
    let is_mine = |row, col| board["mine_cells"].as_array().unwrap().contains(&json!([row, col]));
    let cells = (1..=15).flat_map(|row| (1..=30).map(move |col| (row, col)));
    cells
        .map(|(row, col)| format!("{} {row} {col}", if is_mine(row, col) { "m" } else { "p" }))
        .collect()
}

#[test]
fn a_killed_program_has_kept_every_move_that_it_showed() {
    let options = "--level expert --no-expand --seed 11";
    let moves = long_game(options);
    let states = Sandbox::new().json(options, moves.join("\n"));
    let interactions = |state: &Value| state["interactions"].as_u64().unwrap() as usize;

    let (sandbox, mut dice) = (Sandbox::new(), Dice::new(5));
    let mut game = Game::start(&sandbox, options);
    game.send(&moves[0]);
    for _ in 0..20 {
        // The kill lands somewhere in a burst of moves, which the program is busy storing.
        let played = interactions(&game.state);
        game.type_ahead(&moves[played..played + 20].join("\n"));
        for _ in 0..dice.below(8) {
            game.receive();
        }
        thread::sleep(Duration::from_micros(dice.below(3000).into()));
        let shown = game.kill();

        game = Game::start(&sandbox, "--resume");
        assert!(interactions(&game.state) >= interactions(&shown));
        assert_eq!(game.state, states[interactions(&game.state)]);
    }
}

#[test]
fn a_kill_does_not_give_the_peek_back() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "--map classroom");
    game.send("2 2");
    assert!(game.send("peek 4 4")["peek"].is_object());
    game.kill();
    assert!(Game::start(&sandbox, "--resume").send("peek 4 4")["error"].is_string());
}

#[test]
fn twenty_programs_on_one_folder_lose_no_game() {
    let sandbox = Sandbox::new();
    let input = format!("{CLASSROOM_WIN}new\n{CLASSROOM_LOSS}new\n2 2\n5 6\n");
    thread::scope(|scope| {
        for _ in 0..20 {
            // On a busy machine one may say that a move had to wait, so warnings are allowed.
            scope.spawn(|| assert_eq!(sandbox.run("--map classroom", &input).status, Some(0)));
        }
    });
    let stats = sandbox.json("stats --history", "").remove(0);
    assert_eq!((&stats["games"], &stats["wins"]), (&json!(40), &json!(20)));
    let history = stats["history"].as_array().unwrap();
    let counts =
        [11, 5, 2].map(|moves| history.iter().filter(|game| game["interactions"] == moves).count());
    assert_eq!((history.len(), counts), (60, [20; 3]));
}

#[test]
fn two_programs_that_resume_one_game_do_not_tangle_it() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom", "2 2\n");
    let (mut first, mut second) =
        (Game::start(&sandbox, "--resume"), Game::start(&sandbox, "--resume"));
    first.send("5 6");
    second.send("m 1 1");
    first.send("5 8");
    assert_eq!(sandbox.json("--game 1", "")[0], first.state);
    assert_eq!(sandbox.json("--game 2", "")[0], second.state);
}

#[test]
fn a_game_that_cannot_be_saved_plays_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("home", "a file where the folder should be");
    let run = sandbox.run("--map classroom", "2 2\n5 6\nsave\n");
    assert_eq!((run.status, run.stderr.matches("games are not being saved").count()), (Some(0), 1));
    assert!(run.stdout.ends_with("This game could not be saved.\n"), "{}", run.stdout);

    let states = objects(&sandbox.run("--map classroom --json", "2 2\n").stdout);
    assert_eq!(each(&states, "status"), json!(["playing", "playing", "playing"]));
    assert!(states[2]["error"].is_string());
}

#[test]
fn a_damaged_database_is_set_aside_and_the_game_is_saved_anew() {
    let sandbox = Sandbox::new();
    sandbox.write("home/games.sqlite", "not a database, ".repeat(100));
    let run = sandbox.run("--map classroom", "2 2\n");
    assert_has(&run.stderr, "damaged");
    assert_eq!(sandbox.json("--resume", "")[0]["interactions"], 1);
}

#[test]
fn a_damaged_row_is_skipped_and_reported() {
    let sandbox = Sandbox::new();
    sandbox.text("--map classroom", "q\nnew\nq\nnew\nq\n");
    let db = rusqlite::Connection::open(sandbox.path("home/games.sqlite")).unwrap();
    db.execute("UPDATE games SET setup = CAST(x'ff' || setup AS TEXT) WHERE id = 2", []).unwrap();
    let run = sandbox.run("stats --history --json", "");
    let stats = objects(&run.stdout).remove(0);
    assert_eq!(each(stats["history"].as_array().unwrap(), "game"), json!([3, 1]));
    assert_has(&run.stderr, "Game 2 is damaged");
    assert_eq!(run.status, Some(0));
}

#[test]
fn a_slip_in_the_settings_is_named_and_the_other_settings_hold() {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.ron", "Settings(\n  theme: Dark,\n  language: es,\n)\n");
    for command in ["stats", "--map classroom"] {
        assert_has(&sandbox.run(command, "").stderr, "settings.ron: Línea 2");
    }
}

#[test]
fn no_save_plays_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let input = format!("{CLASSROOM_WIN}noguess on\nexpert\n5 5\nhint\n");
    let states = sandbox.json("play --no-save --map classroom", input);
    assert_eq!(
        (&states[11]["status"], &states[11]["summary"]["records"]),
        (&json!("won"), &json!([]))
    );
    assert!(states.iter().all(|state| state["error"].is_null() && state["status"] != "saved"));
    assert!(!sandbox.path("home").exists());
    assert_has(&sandbox.error("--no-save --resume", 2), "--no-save");
}

#[test]
fn word_that_saving_works_again_does_not_replace_the_answer_to_a_line() {
    let sandbox = Sandbox::new();
    let mut game = Game::start(&sandbox, "--map classroom");
    game.send("5 8");
    let other = rusqlite::Connection::open(sandbox.path("home/games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    game.send("m 2 6");
    drop(other);
    // By then the next try is due.
    thread::sleep(Duration::from_millis(600));
    let state = game.send("next");
    assert!(state["next"].is_object() && state["text"].is_null(), "{state}");
}
