//! The verdict on each move and on a lost game, and its agreement with hints and probabilities.

use std::fs;
use std::path::Path;

use buscaminas_core::app::Tip;
use buscaminas_core::job::Progress;
use buscaminas_core::map::Map;
use buscaminas_core::replay::{GuessKind, Judgement, Outcome, Replay, Review};
use buscaminas_core::rules::{FirstProbe, Grid, Move};
use buscaminas_core::session::{Board, Command, Options, Session, Setup};
use buscaminas_core::solver::{Effort, HintKind, MoveKind, best_move};
use buscaminas_core::text::{Language, Text};
use proptest::prelude::*;

use crate::support::{Home, any_command, cell, layout, map, played, random, script, secs, seeded};

fn review(board: Board, moves: &str) -> Review {
    Review::of(&Replay::of(&played(board, Options::default(), moves)), &Progress::default())
}

/// A map whose first cell is its start cell.
fn started(rows: &str) -> Board {
    Board::Map(Map::new(layout(rows), Some(cell(1, 1))).unwrap())
}

fn words(review: &Review) -> Vec<String> {
    review.moves.iter().map(|judged| Text::new(Language::English).say(judged)).collect()
}

fn ending(review: &Review) -> String {
    let (text, postmortem) = (Text::new(Language::English), review.postmortem.as_ref().unwrap());
    [vec![text.say(postmortem)], text.reasons(postmortem)].concat().join(" ")
}

fn last(review: &Review) -> Judgement {
    review.moves.last().unwrap().judgement
}

#[test]
fn a_forced_guess_that_fails_is_bad_luck() {
    let review = review(started("..* ..."), "probe 1 1, probe 1 3");
    assert_eq!(review.outcome, Outcome::BadLuck);
    assert!(matches!(
        review.moves[1].judgement,
        Judgement::ForcedGuess { risk: 0.5, least_risk: 0.5, bot: Some(_), .. }
    ));
    assert!(review.postmortem.unwrap().missed_cell().is_none());
}

#[test]
fn a_guess_while_a_cell_was_proven_safe_is_a_mistake_even_if_it_survives() {
    let lost = review(started(".*.. ...."), "probe 1 1, probe 1 2");
    assert_eq!(lost.outcome, Outcome::Mistake);
    assert_eq!(lost.postmortem.unwrap().missed_cell().unwrap().col(), 2);

    let lucky = review(started(".*.. ...."), "probe 1 1, probe 2 2");
    assert_eq!(lucky.outcome, Outcome::Unfinished);
    let needless = "Probe at (2,2): a needless guess, with a risk of 33%: (1,3) was proven safe.";
    assert_eq!(words(&lucky), ["Probe at (1,1): proven safe.", needless]);
}

#[test]
fn the_ending_and_the_review_point_at_the_same_missed_cell() {
    // (1,2) is safe too, and nearer.
    let lost = review(map("...*. ..*.."), "probe 2 4, probe 1 5, probe 1 4");
    let Judgement::NeedlessGuess { safe, .. } = lost.moves.last().unwrap().judgement else {
        panic!("{:?}", lost.moves)
    };
    assert_eq!((safe, lost.postmortem.unwrap().missed_cell()), (cell(1, 1), Some(cell(1, 1))));
}

#[test]
fn a_game_given_up_is_called_that_and_is_unfinished_for_scripts() {
    let outcome = review(started("..*."), "probe 1 1, quit").outcome;
    assert_eq!(
        (Text::new(Language::English).say(&outcome).as_str(), outcome.id()),
        ("Given up", "unfinished")
    );
}

#[test]
fn the_first_probe_is_judged_by_what_was_promised() {
    let first = |board| review(board, "probe 1 2").moves[0].judgement;
    assert_eq!(first(random(4, 4, 6)), Judgement::Safe);
    assert!(matches!(first(map("...*")), Judgement::ForcedGuess { risk: 0.25, .. }));
    assert!(matches!(first(started("...*")), Judgement::NeedlessGuess { .. }));
}

#[test]
fn what_was_learnt_before_an_undo_proves_nothing_after_it() {
    let review = review(started("..*. ...."), "probe 1 1, probe 1 4, undo, undo, probe 2 4");
    assert!(matches!(review.moves[2].judgement, Judgement::NeedlessGuess { .. }));
}

#[test]
fn a_lost_game_says_at_once_whether_it_was_luck() {
    let home = Home::new();
    let mut player = home.play(started("..*."));
    let postmortem = player.moves("probe 1 1, probe 1 3").postmortem().unwrap();
    assert_eq!(
        (postmortem.outcome(), postmortem.missed_cell()),
        (Outcome::Mistake, Some(cell(1, 4)))
    );
    assert!(player.moves("undo").postmortem().is_none());
}

#[test]
fn a_guess_that_the_bot_would_make_too_is_said_to_be_that() {
    let said = |moves| words(&review(started("..* ..."), moves)).remove(1);
    assert!(said("probe 1 1, probe 1 3").ends_with("50% (the bot would play it too)."));
    assert!(said("probe 1 1, probe 2 3").ends_with("the bot would play (1,3))."));
}

#[test]
fn a_chords_risk_is_that_any_of_its_cells_is_a_mine() {
    let lost = review(map("*... ..*. .... ...*"), "probe 2 2, mark 1 1, mark 1 2, chord 2 2");
    let Judgement::ForcedGuess { risk, .. } = last(&lost) else { panic!("{lost:?}") };
    assert!((risk - 27.0 / 28.0).abs() < 1e-12, "{risk}");
    assert!(ending(&lost).ends_with("The flag at (1,2) was wrong, and (2,3) was a mine."));
}

#[test]
fn a_chord_beside_a_wrong_flag_names_the_flag_and_the_mine() {
    let lost = review(started("..*. .... ...."), "probe 1 1, mark 1 4, chord 2 3");
    assert_eq!((lost.outcome, lost.moves[1].step), (Outcome::Mistake, 3));
    assert_eq!(
        words(&lost)[1],
        "Chord at (2,3): certain to set off a mine. The flag at (1,4) was wrong, and (1,3) was a mine."
    );
    assert_eq!(lost.postmortem.unwrap().proof.unwrap().cell(), cell(1, 3));
}

#[test]
fn a_chord_that_must_hit_one_of_two_cells_is_a_mistake_though_neither_is_proven() {
    let lost = review(started(".*. ..."), "probe 1 1, probe 2 2, mark 1 3, chord 2 2");
    assert_eq!((lost.outcome, last(&lost)), (Outcome::Mistake, Judgement::ProvenMine));
    assert!(ending(&lost).starts_with("A mistake: the numbers proved that this chord would"));
    assert!(lost.postmortem.unwrap().proof.is_none());
}

#[test]
fn a_guess_far_riskier_than_the_safest_is_poor_and_still_bad_luck() {
    let board = || started(".*... ..... ..... ....*");
    let lost = review(board(), "probe 1 1, probe 1 2");
    assert_eq!((lost.outcome.id(), last(&lost).is_poor()), ("bad-luck", true));
    let said =
        "A poor guess: no cell was certain, but you took a risk of 33% when 6% was on offer.";
    assert!(ending(&lost).starts_with(said), "{}", ending(&lost));
    assert_eq!(Text::new(Language::English).say(&lost), "Lost on a poor guess");
    assert!(words(&lost)[1].starts_with("Probe at (1,2): a poor guess, with a risk of 33%"));

    let unlucky = review(board(), "probe 1 1, probe 4 5");
    assert!(!last(&unlucky).is_poor() && ending(&unlucky).starts_with("Bad luck"));
}

#[test]
fn a_guess_just_ten_points_above_the_safest_is_not_poor() {
    // One mine among the 5 cells around the 1, and one among the 10 others.
    let lost = review(map("*... .... .... ...*"), "probe 1 2, probe 1 1");
    let Judgement::ForcedGuess { risk, least_risk, bot, kind, .. } = last(&lost) else { panic!() };
    assert!((risk - 0.2).abs() < 1e-12 && (least_risk - 0.1).abs() < 1e-12);
    assert_eq!((kind, bot == Some(cell(1, 1))), (GuessKind::Reasonable, false));
}

#[test]
fn the_start_cell_is_known_to_be_safe_until_it_is_opened() {
    let home = Home::new();
    let mut player = home.play(started(".*.. .... ..*."));
    player.moves("probe 3 4").show_odds(true, home.now()).unwrap();
    player.ask_hint(home.now()).unwrap();
    player.settle();
    assert_eq!(player.seen().start(), Some(cell(1, 1)));
    assert_eq!(player.text().say(player.tip().unwrap()), "(1,1) is the start cell, so it is safe.");
    // The mine away from the 1 is in one of 7 cells, not 8.
    let odds = player.odds().unwrap();
    assert!(odds.is_safe(cell(1, 1)) && (odds.get(cell(1, 2)).unwrap() - 1.0 / 7.0).abs() < 1e-12);

    let said = player.moves("probe 1 2").text().say(player.postmortem().unwrap());
    assert_eq!(said, "A mistake: there was no need to guess, as (1,1) was certainly safe.");
    assert_eq!(player.moves("undo, probe 1 1").seen().start(), None);
    assert_eq!(last(&Review::of(&player.replay(), &Progress::default())), Judgement::Safe);
}

#[test]
fn a_mine_that_the_start_cell_proves_is_explained_by_it() {
    assert_eq!(
        ending(&review(started("..*."), "probe 1 2, probe 1 3")),
        "A mistake: the numbers proved that this was a mine. Pattern: all mines. Leave aside the \
         start cell, (1,1), which is safe. The 1 at (1,2) touches only one covered cell, so (1,3) \
         is a mine. You could have opened (1,1) instead."
    );
}

#[test]
fn probing_a_proven_mine_is_told_first_why_it_was_one() {
    let lost = review(started("..*.. ..... ..*.. ..*.."), "probe 1 1, probe 4 1, probe 4 3");
    let postmortem = lost.postmortem.as_ref().unwrap();
    let proof = postmortem.evidence().unwrap();
    assert_eq!((proof.cell(), proof.kind()), (cell(4, 3), HintKind::Mine));
    let said = "A mistake: the numbers proved that this was a mine. Pattern: all mines. The 2 at";
    assert!(ending(&lost).starts_with(said), "{}", ending(&lost));
    assert!(postmortem.missed.is_some() && !ending(&lost).contains("Flag it"));
}

#[test]
fn a_sealed_fifty_fifty_is_forced_even_while_a_cell_is_safe() {
    // Only the 3s see (1,1) and (2,1), and they see both. Column 7 is safe.
    let moves = "probe 1 2, probe 2 2, probe 1 4, probe 2 4, probe 1 5, probe 2 5, probe 1 1";
    let lost = review(map("*.*..*. ..*...."), moves);
    assert!(matches!(last(&lost), Judgement::ForcedGuess { kind: GuessKind::FiftyFifty, .. }));
    assert_eq!((lost.outcome, last(&lost).is_poor()), (Outcome::BadLuck, false));
    assert!(ending(&lost).starts_with("Bad luck: no other move could ever settle this 50/50"));
    assert!(lost.postmortem.unwrap().missed_cell().is_none());
}

#[test]
fn the_review_agrees_with_every_guess_that_a_hint_gives() {
    let (progress, mut subtle_guesses) = (&Progress::default(), 0);
    for seed in 0..12 {
        let mut session = Session::new(Setup::new(random(6, 7, 9), Options::default(), seed));
        let mut flags = Grid::filled(session.view(secs(0)).size(), false);
        while let view = session.view(secs(0))
            && view.ending().is_none()
        {
            let hint =
                view.knowledge().hint(&flags, Default::default(), progress).unwrap().unwrap();
            if hint.kind() == HintKind::Guess {
                let quick = best_move(&view.position(), FirstProbe::Risky, Effort::Quick, progress);
                subtle_guesses += usize::from(quick.unwrap().unwrap().cell != hint.cell());
            }
            match hint.kind() {
                HintKind::Mine => flags[hint.cell()] = true,
                _ => session.apply(Command::Probe(hint.cell()), secs(0)).unwrap(),
            }
        }
        for judged in Review::of(&Replay::of(&session), progress).risks() {
            let Judgement::ForcedGuess { bot, .. } = judged.judgement else { panic!("{judged:?}") };
            assert_eq!((bot, judged.judgement.is_poor()), (Some(judged.played.cell()), false));
        }
    }
    assert!(subtle_guesses > 0, "no guess here tells the bot's two efforts apart");
}

#[test]
fn where_the_layouts_are_too_many_to_count_no_estimate_is_worded_as_a_fact() {
    // A lattice of 2s, each of which shares cells with all those around it.
    let rows = [".*".repeat(14) + ".", ".".repeat(29)];
    let rows: Vec<&str> = (0..29).map(|row| rows[row % 2].as_str()).collect();
    let lattice = (1..=14).flat_map(|row| (1..=14).map(move |col| (2 * row, 2 * col)));
    let moves: String = lattice.map(|(row, col)| format!("probe {row} {col},")).collect();
    let home = Home::new();
    let mut player = home.play(map(&rows.join(" ")));
    player.moves(&moves).ask_light_hint(home.now()).unwrap();
    player.settle();
    assert!(matches!(player.tip(), Some(Tip::Tangled)));

    let postmortem = player.moves("probe 3 4").postmortem().unwrap().clone();
    assert!(!postmortem.judgement.is_exact() && !postmortem.judgement.is_poor());
    let said = player.text().say(&postmortem);
    assert!(said.starts_with("Probably bad luck") && said.contains("estimated risk"), "{said}");
    assert!(player.text().say(&postmortem.judgement).contains("an estimated risk"));
}

#[test]
#[ignore = "needs ../shared/inputs"]
fn a_safe_cell_in_a_tangle_makes_a_guess_a_mistake() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/inputs/games");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let moves: String = read("tangle-moves.txt").lines().map(|at| format!("probe {at},")).collect();
    let home = Home::new();
    let mut player = home.play(map(&read("tangle-map.txt")));
    for command in script(&moves) {
        // Some of the cells are open already.
        let _ = player.apply(command, home.now());
    }
    player.settle();
    let postmortem = player.postmortem().unwrap();
    assert_eq!((postmortem.outcome(), postmortem.judgement.is_exact()), (Outcome::Mistake, false));
    assert_eq!(postmortem.missed_cell(), Some(cell(1, 17)));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The review keeps its proofs from move to move, and takes them back on an undo.
    #[test]
    fn the_review_judges_each_probe_as_if_it_had_worked_its_position_out_afresh(
        seed in any::<u64>(),
        commands in prop::collection::vec(any_command(), 1..80),
    ) {
        let progress = &Progress::default();
        let mut session = Session::new(Setup::new(random(6, 6, 7), Options::default(), seed));
        let mut afresh = Vec::new();
        for command in commands {
            let knowledge = session.view(secs(0)).knowledge();
            if let (Ok(()), Command::Probe(at)) = (session.apply(command, secs(0)), command) {
                afresh.push(knowledge.assess(&[at], progress)?.kind == MoveKind::Safe);
            }
            if session.view(secs(0)).ending().is_some() {
                session.apply(Command::Undo, secs(0))?;
            }
        }
        let review = Review::of(&Replay::of(&session), progress);
        let probes = review.moves.iter().filter(|judged| matches!(judged.played, Move::Probe(_)));
        let safe: Vec<bool> = probes.map(|judged| judged.judgement == Judgement::Safe).collect();
        prop_assert_eq!(safe, afresh);
    }
}
