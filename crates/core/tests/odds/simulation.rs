use std::num::NonZeroUsize;
use std::time::Duration;

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Dice, FirstProbe, Level, Size, Spec};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::solver::{Effort, Score, Simulation, best_move, simulate};

fn spec(rows: usize, cols: usize, mines: usize) -> Spec {
    Spec::new(Size::new(rows, cols).expect("a valid size"), mines).expect("the mines fit")
}

fn score(simulation: &Simulation) -> Score {
    simulate(simulation, &Progress::default())
}

/// Plays a real game, asking for each move afresh from what the board shows.
fn wins_a_real_game(spec: Spec, policy: FirstProbe, seed: u64) -> bool {
    let mut options = Options::default();
    options.first_probe = policy;
    let mut session = Session::new(Setup::new(Board::Random(spec), options, seed));
    loop {
        let view = session.view(Duration::ZERO);
        if let Some(ending) = view.ending() {
            return ending.is_win();
        }
        let advice = best_move(&view.position(), policy, Effort::Quick, &Progress::default());
        let cell = advice.expect("a real position").expect("an unfinished game").cell;
        session.apply(Command::Probe(cell), Duration::ZERO).expect("the bot probes a covered cell");
    }
}

#[test]
fn a_simulated_game_ends_as_the_same_game_played_by_the_rules() {
    let mut wins = 0;
    for (seed, policy) in (0..60).zip(FirstProbe::ALL.into_iter().cycle()) {
        let mut simulation = Simulation::new(spec(9, 10, 18), 1);
        (simulation.seed, simulation.first_probe) = (seed, policy);
        let won = wins_a_real_game(simulation.spec, policy, Dice::new(seed).seed());
        assert_eq!(score(&simulation).wins == 1, won, "seed {seed}");
        wins += u32::from(won);
    }
    assert!((15..55).contains(&wins), "{wins} wins do not try both endings");
}

#[test]
fn a_seed_gives_the_same_score_on_any_number_of_threads() {
    let mut simulation = Simulation::new(spec(8, 8, 13), 100);
    let [one, two, seven] = [1, 2, 7].map(|threads| {
        simulation.threads = NonZeroUsize::new(threads);
        score(&simulation)
    });
    assert_eq!((one.games, one, one), (100, two, seven));
}

#[test]
fn cancelling_gives_the_score_so_far() {
    let (simulation, progress) =
        (Simulation::new(Level::Beginner.spec(), u64::MAX), Progress::default());
    let score = std::thread::scope(|scope| {
        let running = scope.spawn(|| simulate(&simulation, &progress));
        while progress.fraction() == 0.0 {
            std::thread::yield_now();
        }
        progress.cancel();
        running.join().unwrap()
    });
    assert!(score.games > 0 && score.wins <= score.games);
}

#[test]
fn extreme_boards_are_played_to_the_end() {
    for spec in [spec(1, 2, 1), spec(3, 3, 8), spec(1, 1000, 1), spec(300, 300, 1)] {
        assert_eq!(score(&Simulation::new(spec, 2)).wins, 2, "{spec:?}");
    }
    assert_eq!(score(&Simulation::new(spec(100, 100, 5000), 2)).wins, 0);
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |games, wins| {
        let mut score = Score::default();
        (score.games, score.wins) = (games, wins);
        score.ci95().map(|end| (end * 1e4).round())
    };
    assert_eq!(interval(100, 50), [4038.0, 5962.0]);
    assert_eq!(interval(10, 10), [7225.0, 10_000.0]);
    assert_eq!(interval(0, 0), [0.0, 10_000.0]);
}
