use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, FirstProbe, Grid, Level, Size};
use buscaminas_core::solver::{Advice, Clash, Effort, Motive, Position, best_move, probabilities};
use buscaminas_core::text::{Language, Text};
use proptest::prelude::*;

use crate::{brute, cancelled, position};

fn try_advice(position: &Position) -> Result<Option<Advice>, Clash> {
    best_move(position, FirstProbe::Safe, Effort::Quick, &Progress::default())
}

fn advice(position: &Position) -> Advice {
    try_advice(position).expect("the position is possible").expect("a cell may be safe")
}

/// An expert board with these rows in its top left corner.
fn expert(corner: &str) -> Position {
    let (spec, corner) = (Level::Expert.spec(), position(corner, 0));
    Position::new(Grid::from_fn(spec.size(), |at| corner.number(at)), spec.mines())
}

proptest! {
    #![proptest_config(brute::seeded(400))]

    #[test]
    fn the_endgame_search_matches_exhaustive_play(position in brute::positions(7)) {
        let (layouts, covered) = (brute::layouts(&position), brute::covered(&position));
        let layouts: Vec<&[Coord]> = layouts.iter().map(Vec::as_slice).collect();
        let Some(advice) = try_advice(&position)? else {
            prop_assert_eq!(covered.len(), position.mines());
            return Ok(());
        };
        let most = brute::wins(&layouts, &covered);
        match advice.motive {
            Motive::FirstMove => prop_assert!(position.is_untouched()),
            Motive::ProvenSafe => {
                prop_assert!(layouts.iter().all(|mines| !mines.contains(&advice.cell)));
            }
            motive => {
                let win_chance = most as f64 / layouts.len() as f64;
                prop_assert_eq!(motive, Motive::Endgame { win_chance }, "{}", position);
                prop_assert_eq!(brute::wins_after(advice.cell, &layouts, &covered), most);
            }
        }
    }

    #[test]
    fn advice_gives_the_true_risks_and_guesses_only_when_it_must(position in brute::positions(16)) {
        let odds = probabilities(&position, &Progress::default())?;
        let advice = try_advice(&position)?.filter(|advice| advice.motive != Motive::FirstMove);
        if let Some(advice) = advice {
            let least = odds.iter().map(|(_, risk)| risk).fold(1.0, f64::min);
            prop_assert!((odds.get(advice.cell).unwrap() - advice.risk).abs() < 1e-9);
            prop_assert!((odds.get(advice.safest).unwrap() - least).abs() < 1e-9);
            prop_assert!((advice.least_risk - least).abs() < 1e-9);
            prop_assert_eq!(advice.motive == Motive::ProvenSafe, least == 0.0);
        }
    }
}

#[test]
fn the_first_move_suits_the_promise_of_the_board() {
    let first = |policy| {
        let advice = best_move(&expert("."), policy, Effort::Quick, &Progress::default());
        advice.unwrap().map(|advice| (advice.cell.one_based(), advice.risk))
    };
    assert_eq!(first(FirstProbe::Safe), Some(([1, 1], 0.0)));
    assert_eq!(first(FirstProbe::Opening), Some(([4, 4], 0.0)));
    assert_eq!(first(FirstProbe::Risky), Some(([1, 1], 99.0 / 480.0)));
}

#[test]
fn on_the_sparser_levels_an_opening_is_taken_nearer_the_corner() {
    for spec in [Level::Beginner.spec(), Level::Intermediate.spec()] {
        let untouched = Position::new(Grid::filled(spec.size(), None), spec.mines());
        let advice =
            best_move(&untouched, FirstProbe::Opening, Effort::Quick, &Progress::default());
        assert_eq!(advice.unwrap().map(|advice| advice.cell.one_based()), Some([3, 3]));
    }
}

#[test]
fn an_impossible_position_gets_no_advice_even_with_a_cell_that_looks_safe() {
    assert_eq!(try_advice(&position("0..", 2)), Err(Clash::TooManyMines { total: 2, most: 1 }));
    assert_eq!(try_advice(&position("..", 3)), Err(Clash::TooManyMines { total: 3, most: 2 }));
}

#[test]
fn of_equally_safe_cells_it_takes_one_likely_to_open_up() {
    let advice = advice(&expert("1"));
    assert!([[1, 30], [16, 1], [16, 30]].contains(&advice.cell.one_based()), "{advice:?}");
    assert_eq!((advice.motive, advice.safest), (Motive::Safest, advice.cell));
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_a_safer_guess() {
    // The two cells at the top of the first column lie behind a wall of mines.
    let advice = advice(&expert(".12 .34 ..4"));
    assert_eq!((advice.cell.col(), advice.risk, advice.motive), (0, 0.5, Motive::FiftyFifty));
    assert!(advice.least_risk < 0.25);
}

#[test]
fn a_searched_endgame_is_explained_with_its_chance_of_winning() {
    let advice = advice(&position(".1.", 1));
    assert_eq!(
        Text::new(Language::English).say(&advice),
        "Nothing is certain. The best guess is (1,1), with a risk of 50%. \
         With the best play from there, the chance of winning is 50.0%."
    );
}

#[test]
fn a_guess_that_is_not_the_safest_names_the_safest() {
    let advice = advice(&expert("1. .2"));
    assert_eq!(advice.motive, Motive::Prospects);
    assert!(advice.least_risk < advice.risk);
    for language in [Language::English, Language::Spanish] {
        let words = Text::new(language).say(&advice);
        assert!([advice.cell, advice.safest].iter().all(|at| words.contains(&at.to_string())));
    }
}

#[test]
fn a_chance_never_reads_as_certain_unless_it_is() {
    let words = [0.0, 0.004, 0.124, 0.996, 1.0].map(|p| Text::new(Language::English).chance(p, 0));
    assert_eq!(words, ["0%", "<1%", "12%", ">99%", "100%"]);
}

#[test]
fn cancelled_advice_owns_up_to_being_an_estimate() {
    let advice = best_move(&expert("1"), FirstProbe::Safe, Effort::Thorough, &cancelled());
    assert_eq!(advice.unwrap().map(|advice| advice.motive), Some(Motive::Estimate));
}

#[test]
fn on_a_board_too_large_to_look_ahead_it_still_prefers_a_corner() {
    let mut numbers = Grid::filled(Size::new(1000, 1000).unwrap(), None);
    numbers[Coord::new(0, 0)] = Some(1);
    let cell = advice(&Position::new(numbers, 250_000)).cell;
    assert!(cell.one_based().iter().all(|side| [1, 1000].contains(side)), "{cell}");
}
