//! Kills, locks, damage and full disks at random. After each, every game that was shown as saved
//! is there, or its loss has been reported.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use buscaminas_core::rules::Dice;
use buscaminas_core::store::{GameId, Store};

use crate::sandbox::{PROGRAM, Sandbox, assert_has, finish, objects};
use crate::storage::Game;

const DATABASE: &str = "home/games.sqlite";
const PAGE: u32 = 4096;

/// A folder under attack. Each game in it is known by its own number of columns.
struct Trial {
    sandbox: Sandbox,
    dice: Dice,
    /// A program that runs on through the faults.
    bystander: Option<Game>,
    last_game: u64,
    shown_as_saved: BTreeSet<u64>,
}

/// The program, on a disk where no file can grow past `blocks` of 512 bytes.
fn on_a_full_disk(sandbox: &Sandbox, blocks: u32, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}"),
        PROGRAM,
    ]);
    shell.envs(sandbox.environment());
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

impl Trial {
    /// A program whose warnings join those of the others.
    fn start(&self) -> Game {
        let warnings = File::options().create(true).append(true).open(self.sandbox.path("told"));
        let mut command = self.sandbox.command("--json");
        command.stderr(warnings.unwrap());
        Game::spawn(command)
    }

    /// The lines of a game that ends, and its number.
    fn next_game(&mut self) -> ([String; 3], u64) {
        self.last_game += 1;
        ([format!("new 3 {} 2", self.last_game), "m 1 1".into(), "q".into()], self.last_game)
    }

    fn play_a_game(&mut self, program: &mut Game) {
        let (lines, game) = self.next_game();
        lines.iter().for_each(|line| _ = program.send(line));
        assert_eq!(program.state["status"], "quit");
        self.shown_as_saved.insert(game);
    }

    fn kill(&mut self) {
        let (mut program, (lines, game)) = (self.start(), self.next_game());
        program.send(&lines[0]);
        program.type_ahead(&lines[1..].join("\n"));
        thread::sleep(Duration::from_micros(self.dice.below(10_000).into()));
        if program.kill()["status"] == "quit" {
            self.shown_as_saved.insert(game);
        }
    }

    fn kill_and_damage_the_log(&mut self) {
        let mut program = self.bystander.take().unwrap_or_else(|| self.start());
        self.play_a_game(&mut program);
        for line in ["new", "m 1 1", "m 1 2"].iter().take(self.dice.below(4) as usize) {
            program.send(line);
        }
        program.kill();
        self.spoil_a_page("home/games.sqlite-wal");
    }

    fn lock(&mut self) {
        let other = rusqlite::Connection::open(self.sandbox.path(DATABASE)).unwrap();
        // This fails on a file that is still damaged, which leaves an ordinary game.
        let _ = other.execute_batch("BEGIN IMMEDIATE");
        let mut program = self.start();
        self.play_a_game(&mut program);
        program.send("new");
        drop(other);
        program.finish();
    }

    fn fill_the_disk(&mut self) {
        let (lines, game) = self.next_game();
        let mut command = on_a_full_disk(&self.sandbox, self.dice.below(300), "--json");
        let run = finish(command.spawn().unwrap(), lines.join("\n").as_bytes());
        assert_eq!(run.status, Some(0), "{run:?}");
        if run.stderr.contains("not being saved") {
            assert_has(&run.stderr, "the disk is full");
        } else {
            self.shown_as_saved.insert(game);
        }
        let told = fs::read_to_string(self.sandbox.path("told")).unwrap();
        self.sandbox.write("told", told + &run.stderr);
    }

    fn damage(&mut self) {
        self.spoil_a_page(DATABASE);
    }

    fn cut_short(&mut self) {
        let file = File::options().write(true).open(self.sandbox.path(DATABASE)).unwrap();
        let lost = u64::from(1 + self.dice.below(3)) * u64::from(PAGE);
        file.set_len(file.metadata().unwrap().len() - lost).unwrap();
    }

    fn spoil_a_page(&mut self, name: &str) {
        let file = File::options().write(true).open(self.sandbox.path(name)).unwrap();
        let page = self.dice.below(1.max(file.metadata().unwrap().len() as u32 / PAGE));
        let noise: Vec<u8> = (0..PAGE).map(|_| self.dice.below(256) as u8).collect();
        file.write_all_at(&noise, (page * PAGE).into()).unwrap();
    }

    /// The finished games that `stats` lists and that can be read whole, and all that was said.
    fn audit(&mut self) -> (BTreeSet<u64>, String) {
        let run = self.sandbox.run("stats --history --json", "");
        assert_eq!(run.status, Some(0), "{run:?}");
        let mut games = Store::at(self.sandbox.path("home")).games();
        let history = objects(&run.stdout).remove(0)["history"].take();
        let found = (history.as_array().unwrap().iter())
            .filter(|game| game["status"] == "quit")
            .filter(|game| games.replay(GameId(game["game"].as_i64().unwrap())).is_ok())
            .map(|game| game["cols"].as_u64().unwrap())
            .collect();
        let warnings: String = games.take_warnings().iter().map(ToString::to_string).collect();
        let told = self.sandbox.read("told") + &run.stderr + &warnings;
        self.sandbox.write("told", "");
        (found, told)
    }
}

#[test]
fn every_game_shown_as_saved_is_there_or_its_loss_was_reported() {
    type Fault = fn(&mut Trial);
    /// Each fault, how often it comes, and whether it can destroy a saved game.
    const FAULTS: [(Fault, usize, bool); 6] = [
        (Trial::kill, 10, false),
        (Trial::kill_and_damage_the_log, 6, false),
        (Trial::lock, 2, false),
        (Trial::fill_the_disk, 8, false),
        (Trial::damage, 8, true),
        (Trial::cut_short, 2, true),
    ];
    let seed = std::env::var("FAULT_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut trial = Trial {
        sandbox: Sandbox::new(),
        dice: Dice::new(seed),
        bystander: None,
        last_game: 2,
        shown_as_saved: BTreeSet::new(),
    };
    let mut faults: Vec<_> = FAULTS.iter().flat_map(|fault| vec![fault; fault.1]).collect();
    while !faults.is_empty() {
        let mut bystander = trial.bystander.take().unwrap_or_else(|| trial.start());
        trial.play_a_game(&mut bystander);
        trial.bystander = Some(bystander);

        let (fault, _, can_destroy) = faults.remove(trial.dice.below(faults.len() as u32) as usize);
        fault(&mut trial);
        let (found, told) = trial.audit();
        let lost: Vec<_> = trial.shown_as_saved.difference(&found).collect();
        let is_reported = *can_destroy && told.contains("damaged");
        assert!(
            lost.is_empty() || is_reported,
            "{} faults left: lost {lost:?}\n{told}",
            faults.len()
        );
        trial.shown_as_saved = found;
    }
}

#[test]
fn on_a_full_disk_saved_games_can_be_read_and_saving_names_the_cause() {
    let sandbox = Sandbox::new();
    let mut killed = Game::start(&sandbox, "--map classroom");
    for line in ["q", "new", "2 2"] {
        killed.send(line);
    }
    killed.kill();
    let run = |arguments, input: &str| {
        finish(on_a_full_disk(&sandbox, 0, arguments).spawn().unwrap(), input.as_bytes())
    };
    let stats = objects(&run("stats --history --json", "").stdout).remove(0);
    assert_eq!(stats["history"].as_array().unwrap().len(), 2, "one is still in the log");
    let played = run("--resume", "5 6\n");
    assert_has(&played.stderr, "the disk is full");
    assert_has(&played.stderr, "One game could not be saved");
}
