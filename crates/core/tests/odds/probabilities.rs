use buscaminas_core::job::Progress;
use buscaminas_core::rules::{Coord, Dice, FirstProbe, Grid, Layout, Size, Spec};
use buscaminas_core::solver::{Clash, Position, Probabilities, probabilities};
use buscaminas_core::text::{Language, Text};
use proptest::prelude::*;

use crate::{brute, cancelled, position, view};

fn solve(position: &Position) -> Result<Probabilities, Clash> {
    probabilities(position, &Progress::default())
}

/// A random board with each safe cell open at a chance of `percent` in 100.
fn speckled(side: usize, mines: usize, percent: u32) -> (Layout, Position) {
    let size = Size::new(side, side).expect("the side is within the limits");
    let spec = Spec::new(size, mines).expect("the mines fit");
    let layout = FirstProbe::Risky.deal(spec, Coord::default(), 1);
    let mut dice = Dice::new(2);
    let position = view(&layout, |_| dice.below(100) < percent);
    (layout, position)
}

fn assert_no_false_certainty(odds: &Probabilities, layout: &Layout) {
    for (at, chance) in odds.iter() {
        assert!((0.0..=1.0).contains(&chance), "{chance} at {at}");
        assert!(!if layout.is_mine(at) { odds.is_safe(at) } else { odds.is_mine(at) }, "{at}");
    }
}

proptest! {
    #![proptest_config(brute::seeded(400))]

    #[test]
    fn chances_and_clashes_match_brute_force(
        possible in brute::positions(13),
        extra_mines in prop_oneof![3 => Just(0), 1 => -2..=2_isize],
        typo in prop::option::weighted(0.2, (any::<prop::sample::Index>(), 0..4_u8)),
    ) {
        let mut numbers = possible.numbers().clone();
        if let Some((place, number)) = typo {
            *place.get_mut(numbers.as_mut_slice()) = Some(number);
        }
        let position = Position::new(numbers, possible.mines().saturating_add_signed(extra_mines));
        let layouts = brute::layouts(&position);

        let odds = solve(&position);
        prop_assert_eq!(odds.is_err(), layouts.is_empty(), "{}", position);
        let Ok(odds) = odds else { return Ok(()) };
        prop_assert!(odds.is_exact());
        prop_assert!(odds.iter().map(|(at, _)| at).eq(brute::covered(&position)));
        for (at, chance) in odds.iter() {
            let mined = layouts.iter().filter(|mines| mines.contains(&at)).count();
            prop_assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12);
            prop_assert_eq!((odds.is_safe(at), odds.is_mine(at)), (mined == 0, mined == layouts.len()));
        }
    }

    #[test]
    fn a_cancelled_count_claims_only_what_is_true(position in brute::positions(20)) {
        let (exact, rough) = (solve(&position)?, probabilities(&position, &cancelled())?);
        for (at, chance) in rough.iter() {
            if rough.is_exact() || rough.is_safe(at) || rough.is_mine(at) {
                prop_assert_eq!(Some(chance), exact.get(at));
            }
        }
    }
}

#[test]
fn a_cancelled_count_says_that_it_is_an_estimate() {
    let odds = probabilities(&position(".1. ...", 1), &cancelled()).unwrap();
    assert!(!odds.is_exact());
    assert!((odds.get(Coord::new(0, 0)).unwrap() - 0.2).abs() < 1e-6);
}

#[test]
fn each_kind_of_clash_is_named() {
    let clash = |rows, mines| solve(&position(rows, mines)).unwrap_err();
    let at = Coord::new(0, 1);
    assert_eq!(clash(".3.", 2), Clash::NoRoom { at, number: 3, covered: 2 });
    assert!(matches!(clash("12 .. ..", 2), Clash::Numbers(_)));
    assert!(matches!(clash(".. 13 ..", 3), Clash::Numbers(_)));
    assert_eq!(clash(".2..", 1), Clash::TooFewMines { total: 1, least: 2 });
    assert_eq!(clash(".1..", 3), Clash::TooManyMines { total: 3, most: 2 });
    // These numbers allow 6 mines, or 8.
    assert_eq!(clash("..1. .3.1 .5.2 ....", 7), Clash::Total(7));
}

#[test]
fn a_clash_is_explained_in_both_languages() {
    let clash = solve(&position(".3.", 2)).unwrap_err();
    let english = "This position is impossible: the 3 at (1,2) touches only 2 covered cells.";
    assert_eq!(clash.to_string(), english);
    let spanish = "Esta posición es imposible: el 3 de (1,2) solo toca 2 casillas cubiertas.";
    assert_eq!(Text::new(Language::Spanish).say(&clash), spanish);
}

#[test]
fn the_largest_board_with_thousands_of_components_is_exact() {
    let (layout, position) = speckled(1000, 200_000, 2);
    let odds = solve(&position).unwrap();
    assert!(odds.is_exact());
    assert_no_false_certainty(&odds, &layout);
    let expected_mines: f64 = odds.iter().map(|(_, chance)| chance).sum();
    assert!((expected_mines - 200_000.0).abs() < 1e-4, "{expected_mines}");
}

/// Two 1s that share one cell hold a mine there, in 1 way, or one each among their 7 other cells,
/// in 49. With 8 free cells for each such pair, the count is a short sum over the pairs that share.
#[test]
fn long_series_match_a_closed_form_however_few_the_mines() {
    let (pairs, size) = (40 * 40, Size::new(200, 200).unwrap());
    let is_one = |at: Coord| matches!((at.row() % 5, at.col() % 5), (1, 1) | (3, 3));
    let numbers = Grid::from_fn(size, |at| is_one(at).then_some(1));
    let sea = 8 * pairs;
    for spare in [0_usize, 1, 50, 3000, sea + pairs - 1] {
        // `apart` pairs hold two mines, and the free cells take the other spare ones.
        let range = spare.saturating_sub(sea)..=spare.min(pairs);
        let logs: Vec<f64> = (range.clone())
            .map(|apart| {
                ln_choose(pairs, apart) + apart as f64 * 49_f64.ln() + ln_choose(sea, spare - apart)
            })
            .collect();
        let peak = logs.iter().copied().fold(f64::MIN, f64::max);
        let weights = || logs.iter().map(|log| (log - peak).exp());
        let sharing = range.zip(weights()).map(|(apart, weight)| (pairs - apart) as f64 * weight);
        let expected = sharing.sum::<f64>() / weights().sum::<f64>() / pairs as f64;

        let odds = solve(&Position::new(numbers.clone(), pairs + spare)).unwrap();
        let shared = Coord::new(2, 2);
        assert!(odds.is_exact());
        assert!((odds.get(shared).unwrap() - expected).abs() < 1e-9, "{spare} spare mines");
        assert_eq!([odds.is_mine(shared), odds.is_safe(Coord::new(0, 4))], [spare == 0; 2]);
    }
}

fn ln_choose(n: usize, k: usize) -> f64 {
    (0..k.min(n - k)).map(|i| ((n - i) as f64 / (i + 1) as f64).ln()).sum()
}

#[test]
fn a_tangle_past_the_budget_is_estimated_without_false_certainty() {
    let (layout, position) = speckled(120, 5000, 45);
    let odds = solve(&position).unwrap();
    assert!(!odds.is_exact());
    assert_no_false_certainty(&odds, &layout);
    assert!(odds.iter().any(|(at, _)| odds.is_safe(at)));
}
