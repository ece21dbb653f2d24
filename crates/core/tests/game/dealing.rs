//! How the first probe gets its board.

use buscaminas_core::job::Progress;
use buscaminas_core::rules::{FirstProbe, IllegalMove, Level, Tile};
use buscaminas_core::session::{Board, Command, Options, Phase, Setup};

use crate::support::{cell, daily, layout, options, played, random, secs};

fn no_guess() -> Options {
    options(|options| options.no_guess = true)
}

#[test]
fn a_no_guess_probe_waits_for_its_board_and_starts_the_clock_when_it_comes() {
    let no_guess =
        options(|options| (options.no_guess, options.first_probe) = (true, FirstProbe::Risky));
    let mut session = played(random(9, 9, 10), no_guess, "probe 5 5");
    assert_eq!(session.view(secs(5)).phase(), Phase::Dealing);
    assert_eq!(
        session.apply(Command::Mark(cell(1, 1)), secs(5)),
        Err(IllegalMove::NotDealt.into())
    );

    let (setup, first) = session.pending_deal().unwrap();
    session.finish_deal(setup.deal(first, &Progress::default()), secs(5));
    let view = session.view(secs(7));
    assert_eq!(
        (view.tile(cell(5, 5)), view.clock(), view.interactions()),
        (Tile::Open(0), secs(2), 1)
    );
}

#[test]
fn a_first_probe_that_is_refused_starts_no_deal() {
    for moves in ["mark 5 5, probe 5 5", "probe 10 10"] {
        let session = played(random(9, 9, 10), no_guess(), moves);
        assert_eq!(session.view(secs(9)).phase(), Phase::Ready, "{moves}");
    }
}

#[test]
fn a_board_of_another_size_is_not_laid() {
    let mut session = played(random(9, 9, 10), no_guess(), "probe 5 5");
    session.finish_deal(Ok(layout("..*")), secs(1));
    assert_eq!(session.view(secs(1)).phase(), Phase::Dealing);
}

#[test]
fn without_no_guess_a_setup_deals_the_ordinary_board_of_its_seed() {
    let (spec, first) = (Level::Expert.spec(), cell(1, 1));
    let safe = options(|options| options.first_probe = FirstProbe::Safe);
    let dealt = Setup::new(Board::Random(spec), safe, 7).deal(first, &Progress::default());
    assert_eq!(dealt, Ok(FirstProbe::Safe.deal(spec, first, 7)));
}

#[test]
fn a_board_names_the_start_cell_that_its_game_shows() {
    let shown = played(daily(), Options::default(), "").view(secs(0)).start();
    assert_eq!([daily().start(), random(9, 9, 10).start()], [Some(shown.unwrap()), None]);
}
