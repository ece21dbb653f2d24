//! What it costs to import 10,000 of the bot's games, a third from each level.
//! They take minutes to play, so they are kept in `target/tmp` for the next run.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::replay::{Format, Replay};
use buscaminas_core::rules::Level;
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::store::{self, Store};
use cpu_time::ProcessTime;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

const GAMES: u64 = 10_000;
const PACE: Duration = Duration::from_millis(300);

fn main() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bot-games");
    (0..GAMES).into_par_iter().for_each(|seed| write_game(&root, seed));
    println!("| Folder | Games | CPU time | Again | Files | Database |\n|---|---|---|---|---|---|");
    for folder in ["evf", "ron", "evf/Beginner", "evf/Intermediate", "evf/Expert"] {
        print!("| {folder} ");
        measure(root.join(folder));
    }
    // Only Linux tells.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
}

fn write_game(root: &Path, seed: u64) {
    let level = Level::ALL[seed as usize % Level::ALL.len()];
    let mut replay = None;
    for (extension, format) in [("evf", Format::Evf), ("ron", Format::Ron)] {
        let path = root.join(format!("{extension}/{level:?}/{seed}.{extension}"));
        if !path.exists() {
            let replay = replay.get_or_insert_with(|| play(level, seed));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format.write(replay).unwrap().0).unwrap();
        }
    }
}

fn play(level: Level, seed: u64) -> Replay {
    let mut session =
        Session::new(Setup::new(Board::Random(level.spec()), Options::default(), seed));
    let mut now = Duration::ZERO;
    while session.view(now).ending().is_none() {
        let advice = session.view(now).knowledge().best_move(&Progress::default());
        session.apply(Command::Probe(advice.unwrap().unwrap().cell), now).unwrap();
        // No hand keeps perfect time, and times that all match would compress too well.
        now += PACE + Duration::from_millis((now.as_millis() as u64 + seed).pow(2) % 499);
    }
    Replay::of(&session)
}

fn measure(folder: PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let import = || {
        let (began, paths) = (ProcessTime::now(), std::slice::from_ref(&folder));
        let report = Store::at(home.path()).games().import(paths, &Progress::default());
        assert_eq!((report.other_files, report.bad_files), (0, Vec::new()));
        (report.imported, began.elapsed())
    };
    let ((games, first), (twice, again)) = (import(), import());
    assert_eq!(twice, 0);
    let [files, database] = [&folder, home.path()].map(|folder| {
        let files = store::files_under(folder, &Progress::default());
        files.iter().map(|file| file.metadata().unwrap().len()).sum::<u64>() as f64 / 1e6
    });
    println!("| {games} | {first:.1?} | {again:.1?} | {files:.1} MB | {database:.1} MB |");
}
