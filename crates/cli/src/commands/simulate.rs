//! `simulate`: the bot's win rate.

use std::num::{NonZeroU64, NonZeroUsize};

use buscaminas_core::args::GameArgs;
use buscaminas_core::rules::{GuessRule, Spec};
use buscaminas_core::session::Title;
use buscaminas_core::solver::{self, Effort, Score, Simulation};
use buscaminas_core::tr;
use serde::Serialize;

use crate::failure::Result;
use crate::output::{Interrupt, Meter, Output};

#[derive(Debug, clap::Args)]
#[command(mut_args = super::hide(&[
    "map", "daily", "no_guess", "logic", "guesses", "resume", "win", "no_expand", "question_marks",
]))]
pub(crate) struct Simulate {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    games: NonZeroU64,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "quick|thorough", ignore_case = true)]
    effort: Option<Effort>,
    #[command(flatten)]
    options: GameArgs,
}

#[derive(Serialize)]
struct Simulated {
    games: u64,
    wins: u64,
    win_rate: f64,
    ci95: [f64; 2],
    seed: u64,
    interrupted: bool,
}

impl Simulate {
    pub(super) fn run(&self, out: &mut Output) -> Result {
        let simulation = self.simulation(out)?;
        let interrupt = Interrupt::catch();
        let score = Meter::new(&tr!(out.text, "simulate-playing"), out.look)
            .watch(Some(&interrupt), |progress| solver::simulate(&simulation, progress));
        if !out.look.json {
            return describe(&simulation, score, out);
        }
        out.json(&Simulated {
            games: score.games,
            wins: score.wins,
            win_rate: score.win_rate(),
            ci95: score.ci95(),
            seed: simulation.seed,
            interrupted: score.games < simulation.games,
        })
    }

    fn simulation(&self, out: &Output) -> Result<Simulation> {
        let options = &self.options;
        let unusable = [
            ("--map", options.map.is_some()),
            ("--daily", options.daily),
            ("--no-guess", options.no_guess),
            ("--logic", options.logic.is_some()),
            ("--guesses", options.guesses.is_some_and(|rule| rule != GuessRule::Luck)),
            ("--resume", options.resume),
        ];
        super::refuse_given("simulate", &unusable, out.text)?;
        let spec = options.spec()?.unwrap_or(Spec::DEFAULT);
        let mut simulation = Simulation::new(spec, self.games.get());
        simulation.first_probe = options.first_probe.unwrap_or_default();
        simulation.seed = options.seed.unwrap_or_else(super::fresh_seed);
        simulation.effort = self.effort.unwrap_or_default();
        simulation.threads = self.threads;
        Ok(simulation)
    }
}

fn describe(simulation: &Simulation, score: Score, out: &mut Output) -> Result {
    let (text, Score { games, wins, .. }) = (out.text, score);
    if games < simulation.games {
        out.say(&tr!(text, "simulate-stopped", games = games, wanted = simulation.games))?;
    }
    out.say(&tr!(
        text,
        "simulate-setup",
        board = text.say(&Title::Random(simulation.spec)),
        first = text.say(&simulation.first_probe).to_lowercase(),
        effort = text.say(&simulation.effort).to_lowercase(),
        seed = simulation.seed
    ))?;
    let [low, high] = score.ci95().map(|share| text.percent(share, 2));
    let rate = text.percent(score.win_rate(), 2);
    let result = tr!(
        text,
        "simulate-score",
        wins = wins,
        games = games,
        rate = rate,
        low = low,
        high = high
    );
    out.say(&result)
}
