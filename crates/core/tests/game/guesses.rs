//! The rules for guesses: what survives, what explodes, and that the mines move only as they may.

use std::collections::HashMap;
use std::time::Duration;

use buscaminas_core::app::{FrontEnd, Notice};
use buscaminas_core::job::Progress;
use buscaminas_core::replay::{Format, Playback, Replay, Review};
use buscaminas_core::rules::{
    Content, Coord, Ending, FirstProbe, GuessRule, Layout, Level, Size, Spec, Tile, Victory,
    WinRule,
};
use buscaminas_core::session::{Board, Command, Refusal, Ruling, Session, Setup};
use buscaminas_core::solver::{Grade, MoveKind};
use buscaminas_core::text::{Language, Text};
use proptest::prelude::*;

use crate::support::{
    Home, any_command, cell, daily, layout, map, options, picture, played, random, script, secs,
    seeded,
};

const NOW: Duration = Duration::ZERO;

/// A random board that was dealt as `rows`, in which each `o` has been probed. A zero opens only
/// itself, and flags can win.
fn dealt(rows: &str, rule: &str, seed: u64) -> Session {
    let (size, mines) = (layout(rows).size(), layout(rows).mines());
    let signs = size.coords().zip(rows.split_whitespace().flat_map(str::chars));
    let probe = |(at, _): (Coord, char)| format!("(0, probe({}, {})),", at.row() + 1, at.col() + 1);
    let moves: String = signs.filter(|&(_, sign)| sign == 'o').map(probe).collect();
    let board: Vec<_> = rows.split_whitespace().map(|row| row.replace('o', ".")).collect();
    let file = format!(
        "Replay(version: 3, board: {board:?}, moves: [{moves}], game: Game(
            board: random, rows: {}, cols: {}, mines: {mines}, first_probe: safe, no_guess: false,
            guesses: {rule}, win: conjecture, expansion: false, question_marks: false,
            seed: {seed}, aid: None))",
        size.rows(),
        size.cols(),
    );
    Replay::from_ron(&file).unwrap().session()
}

fn after(rows: &str, rule: &str, moves: &str) -> Session {
    let mut session = dealt(rows, rule, 1);
    script(moves).into_iter().for_each(|command| session.apply(command, NOW).unwrap());
    session
}

#[track_caller]
fn check(rows: &str, rule: &str, moves: &str, shown: &str, ruling: Option<Ruling>) {
    let session = after(rows, rule, moves);
    assert_eq!((&*picture(session.view(NOW)), session.view(NOW).ruling()), (shown, ruling));
}

fn layout_of(session: &Session) -> Layout {
    Replay::of(session).map().unwrap().layout().clone()
}

fn has_exploded(session: &Session) -> bool {
    matches!(session.view(NOW).ending(), Some(Ending::Exploded { .. }))
}

/// Three cells hold one mine, and nothing is certain.
const FORCED: &str = "o* ..";
/// The total proves the last cell safe, and its number tells where the mine is.
const NEEDLESS: &str = ".o*.";
/// The mine on the left is in a 50/50 that nothing can settle, and the last column is safe.
const SEALED: &str = "*ooo. .ooo.";

#[test]
fn a_forced_guess_survives_unless_it_is_left_to_luck() {
    check(FORCED, "luck", "probe 1 2", "1@ ..", None);
    check(FORCED, "fair", "probe 1 2", "11 ..", Some(Ruling::Saved));
    check(FORCED, "strict", "probe 1 2", "11 ..", Some(Ruling::Saved));
    check(FORCED, "strict", "probe 2 2", "1. .1", None);
}

#[test]
fn a_needless_guess_takes_its_chance_under_fair_and_has_none_under_strict() {
    check(NEEDLESS, "fair", "probe 1 1", "01..", None);
    check(NEEDLESS, "fair", "probe 1 3", ".1@.", None);
    check(NEEDLESS, "strict", "probe 1 1", "@1..", Some(Ruling::Punished));
    check(NEEDLESS, "strict", "probe 1 3", ".1@.", Some(Ruling::Punished));
}

#[test]
fn a_far_cell_that_only_the_total_proves_is_a_safe_move() {
    check(NEEDLESS, "strict", "probe 1 4, probe 1 1", "01+1", None);
}

#[test]
fn a_sealed_fifty_fifty_may_be_taken_early() {
    check(SEALED, "strict", "probe 1 1", "1100. .100.", Some(Ruling::Saved));
    check(SEALED, "strict", "probe 2 1", ".100. 1100.", None);
}

#[test]
fn a_proven_mine_explodes_under_every_rule() {
    for rule in ["luck", "fair", "strict"] {
        check("o*.*", rule, "probe 1 2", "1@.*", None);
    }
}

#[test]
fn a_chord_is_judged_by_all_that_it_opens() {
    check(FORCED, "fair", "mark 2 2, chord 1 1", "11 1+", Some(Ruling::Saved));
    check(NEEDLESS, "strict", "mark 1 3, chord 1 2", "@1x.", Some(Ruling::Punished));
    check("o*o.*.", "strict", "mark 1 2, chord 1 3", "1+11..", None);
}

#[test]
fn what_a_peek_or_an_undone_move_showed_stays_true() {
    check(FORCED, "fair", "peek 1 1, probe 1 2", "1@ ..", Some(Ruling::Immovable));
    check(NEEDLESS, "strict", "peek 1 1, probe 1 1", "01..", None);
    check(NEEDLESS, "strict", "probe 1 4, undo, probe 1 1", "01..", None);
    check(FORCED, "fair", "probe 2 1, undo, probe 1 2, probe 2 1", "11 1+", None);
}

#[test]
fn no_mine_moves_once_an_ending_has_shown_them() {
    check(FORCED, "fair", "quit, undo, probe 1 2", "1@ ..", None);
    check(NEEDLESS, "strict", "probe 1 3, undo, probe 1 1", "01..", None);
}

#[test]
fn flags_win_only_once_they_are_proven() {
    let ending = |rule, moves| after(NEEDLESS, rule, moves).view(NOW).ending();
    let by_flags = Some(Ending::Won(Victory::Flagged));
    assert_eq!((ending("luck", "mark 1 3"), ending("fair", "mark 1 3")), (by_flags, None));
    assert_eq!(ending("strict", "mark 1 3, probe 1 4"), by_flags);
}

#[test]
fn trying_again_from_a_move_keeps_the_mines_and_does_not_end_early() {
    let home = Home::new();
    let mut playback = Playback::new(Replay::of(&after(FORCED, "fair", "mark 1 2, quit")));
    playback.seek(Duration::MAX);
    let mut player = home.open();
    player.play_from(&playback, home.now());
    assert_eq!((&*player.picture(), player.seen().guess_rule()), ("1+ ..", GuessRule::Luck));
    assert_eq!(player.moves("mark 1 2, probe 1 2").picture(), "1@ ..");
}

#[test]
fn maps_the_daily_board_and_a_retry_never_move_their_mines() {
    let strict = options(|options| options.guesses = GuessRule::Strict);
    let retry = played(random(9, 9, 10), strict, "probe 5 5").retry();
    for session in [played(map(".*"), strict, ""), played(daily(), strict, ""), retry] {
        assert_eq!(session.view(NOW).guess_rule(), GuessRule::Luck);
    }
    let home = Home::new();
    let mut player = home.launch(FrontEnd::Console, |request| {
        (request.board, request.guesses) = (Some(daily()), Some(GuessRule::Fair));
    });
    assert_eq!(player.take_notices(), [Notice::GuessesNotRuled]);
}

/// Every layout with the size and total of `like`.
fn every_layout(like: &Layout) -> impl Iterator<Item = Layout> {
    let size = like.size();
    let sets = (0..1_u32 << size.cells()).filter(|set| set.count_ones() as usize == like.mines());
    sets.map(move |set| {
        Layout::with_mines(size, size.coords().filter(|&at| set >> size.index(at) & 1 == 1))
    })
}

/// Checks that the last of `moves` draws each layout equally often that fits the open numbers of
/// `rows`, and `is_wanted`.
#[track_caller]
fn assert_uniform(rows: &str, rule: &str, moves: &str, is_wanted: impl Fn(&Layout) -> bool) {
    const EACH: usize = 30;
    let before = dealt(rows, rule, 0);
    let fits = |layout: &Layout| {
        layout.size().coords().all(|at| match before.view(NOW).tile(at) {
            Tile::Open(number) => layout.content(at) == Content::Number(number),
            _ => true,
        })
    };
    let mut counts: HashMap<Layout, usize> =
        every_layout(&layout(rows)).filter(fits).filter(is_wanted).map(|it| (it, 0)).collect();
    assert!(counts.len() > 10, "{}", counts.len());
    for seed in 0..(EACH * counts.len()) as u64 {
        let mut session = dealt(rows, rule, seed);
        script(moves).into_iter().for_each(|command| session.apply(command, NOW).unwrap());
        *counts.get_mut(&layout_of(&session)).expect("the layout fits") += 1;
    }
    let square = |&count: &usize| count.abs_diff(EACH).pow(2) as f64 / EACH as f64;
    let (chi_squared, freedom) =
        (counts.values().map(square).sum::<f64>(), counts.len() as f64 - 1.0);
    let bound = freedom + 4.0 * (2.0 * freedom).sqrt();
    assert!(chi_squared < bound && !counts.values().any(|&count| count == 0), "{chi_squared}");
}

#[test]
fn a_saved_guess_draws_every_fitting_layout_equally_often() {
    // The two numbers need one mine or two, and the total makes those unequally likely.
    assert_uniform("*o.o*.* .......", "fair", "probe 1 1", |it| !it.is_mine(cell(1, 1)));
    // Here they share no cell, and the guess is far from both.
    assert_uniform("o*..*o ...*..", "fair", "probe 2 4", |it| !it.is_mine(cell(2, 4)));
}

#[test]
fn a_punished_chord_draws_every_fitting_layout_equally_often() {
    let opened = [cell(1, 3), cell(2, 1), cell(2, 2), cell(2, 3)];
    assert_uniform("*o.o*.*.o .........", "strict", "mark 1 1, chord 1 2", |layout| {
        opened.iter().any(|&at| layout.is_mine(at))
    });
}

/// Numbers on every other row and column, which tie the whole board together and prove nothing.
fn tangle() -> String {
    let spec = Spec::new(Size::new(35, 35).unwrap(), 560).unwrap();
    let layout = FirstProbe::Risky.deal(spec, cell(1, 1), 1);
    let is_lattice = |at: Coord| at.row() % 2 == 1 && at.col() % 2 == 1;
    let mines = layout.mine_cells().filter(|&at| !is_lattice(at));
    let layout = Layout::with_mines(spec.size(), mines);
    let sign = |at: Coord| match layout.content(at) {
        Content::Mine => '*',
        Content::Number(2..=6) if is_lattice(at) => 'o',
        Content::Number(_) => '.',
    };
    let signs: Vec<char> = spec.size().coords().map(sign).collect();
    signs.chunks(35).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn in_a_tangle_the_player_gets_the_benefit_of_the_doubt() {
    let mut session = dealt(&tangle(), "strict", 1);
    let before = session.view(NOW).position();
    let mine = layout_of(&session).mine_cells().find(|&at| at > cell(17, 17)).unwrap();
    let guess = session.view(NOW).knowledge().assess(&[mine], &Progress::default()).unwrap();
    assert!(!guess.exact);

    session.apply(Command::Probe(mine), NOW).unwrap();
    assert_eq!(session.view(NOW).ruling(), Some(Ruling::Saved));
    session.apply(Command::Undo, NOW).unwrap();
    assert_eq!(session.view(NOW).position(), before);
}

#[test]
fn a_guess_that_cannot_be_saved_within_the_budget_is_not_played() {
    // Only the total shows that these mines can lie no other way, and the count does not get so far.
    let rows = [".*".repeat(17) + ".", "*o".repeat(17) + "*"];
    let rows: Vec<&str> = rows.iter().map(String::as_str).cycle().take(35).collect();
    let mut session = dealt(&rows.join(" "), "fair", 1);
    let before = Replay::of(&session);
    assert_eq!(session.apply(Command::Probe(cell(17, 18)), NOW), Err(Refusal::TooTangled));
    assert_eq!(
        (session.view(NOW).ruling(), Replay::of(&session)),
        (Some(Ruling::Withheld), before)
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_move_gets_its_due_and_the_last_layout_explains_all_that_was_shown(
        seed: u64,
        is_strict: bool,
        commands in prop::collection::vec(
            prop_oneof![12 => any_command(), 1 => Just(Command::Peek(cell(1, 1)))], 0..50),
    ) {
        let rule = if is_strict { GuessRule::Strict } else { GuessRule::Fair };
        let options = options(|options| {
            (options.guesses, options.win) = (rule, WinRule::Conjecture);
            options.first_probe = FirstProbe::ALL[seed as usize % 3];
        });
        let mut session = Session::new(Setup::new(random(6, 6, 9), options, seed));
        let shown = |session: &Session| {
            let view = session.view(NOW);
            (view.rows(), view.size().coords().map(|at| view.peeked(at)).collect::<Vec<_>>())
        };
        let mut story = Vec::new();
        for &command in &commands {
            let (view, mut due) = (session.view(NOW), None);
            if let (Command::Probe(at), None, true) = (command, view.aid(), view.guess_rule() == rule) {
                due = view.knowledge().assess(&[at], &Progress::default()).ok().map(|it| it.kind);
            }
            if session.apply(command, NOW).is_ok() {
                match due {
                    Some(MoveKind::NeedlessGuess) => prop_assert!(has_exploded(&session) || !is_strict),
                    Some(kind) => prop_assert_eq!(has_exploded(&session), kind == MoveKind::Fatal),
                    None => {}
                }
                story.push(shown(&session));
            }
        }
        let mut playback = Playback::new(Replay::from_ron(&Replay::of(&session).to_ron()).unwrap());
        for (rows, peeked) in story {
            playback.step_forward();
            let view = playback.view();
            prop_assert_eq!(view.rows(), rows);
            prop_assert_eq!(view.size().coords().map(|at| view.peeked(at)).collect::<Vec<_>>(), peeked);
        }
    }
}

#[test]
fn whoever_guesses_only_when_forced_always_wins() {
    let strict = options(|options| options.guesses = GuessRule::Strict);
    let mut saved = 0;
    // The larger board is counted in wide numbers.
    for (board, seed) in
        (0..20).map(|seed| (random(8, 8, 20), seed)).chain([(random(34, 34, 300), 1)])
    {
        let mut session = Session::new(Setup::new(board, strict, seed));
        session.apply(Command::Probe(cell(1, 1)), NOW).unwrap();
        while session.view(NOW).ending().is_none() {
            let odds = session.view(NOW).knowledge().probabilities(&Progress::default()).unwrap();
            let safe = odds.iter().filter(|&(_, risk)| risk == 0.0);
            let mut cells: Vec<Coord> = safe.map(|(at, _)| at).collect();
            if cells.is_empty() {
                cells.extend(odds.iter().find(|&(_, risk)| risk < 1.0).map(|(at, _)| at));
            }
            for at in cells {
                let is_played = session.apply(Command::Probe(at), NOW).is_ok();
                saved +=
                    usize::from(is_played && session.view(NOW).ruling() == Some(Ruling::Saved));
            }
        }
        assert_eq!(session.view(NOW).ending(), Some(Ending::Won(Victory::Cleared)));
    }
    assert!(saved > 20, "{saved}");
}

#[test]
fn the_moved_mines_are_stored_and_the_rule_goes_on_after_resuming() {
    let home = Home::new();
    let mut player = home.launch(FrontEnd::FullScreen, |request| {
        (request.board, request.guesses) = (Some(random(2, 9, 4)), Some(GuessRule::Fair));
        request.first_probe = Some(FirstProbe::Risky);
    });
    let mut saved = 0;
    player.moves("mark 1 1, mark 1 1");
    while saved < 2 {
        let (view, progress) = (player.seen(), Progress::default());
        let is_forced =
            |&at: &Coord| view.knowledge().assess(&[at], &progress).unwrap().is_forced();
        let mine = player.replay().map().unwrap().layout().mine_cells().find(is_forced).unwrap();
        player.apply(Command::Probe(mine), home.wait(secs(1))).unwrap();
        assert_eq!(player.seen().ruling(), Some(Ruling::Saved));
        let (before, moved) = (player.picture(), player.replay().map());
        player = home.open();
        assert_eq!((player.moves("resume").picture(), player.replay().map()), (before, moved));
        assert_eq!(player.seen().aid(), None);
        saved += 1;
    }
}

#[test]
fn each_rule_and_each_grade_has_records_of_its_own() {
    use GuessRule::{Fair, Luck, Strict};
    let home = Home::new();
    let mut player = home.open();
    for (guesses, logic) in
        [(Luck, None), (Fair, None), (Strict, None), (Strict, Some(Grade::Easy)), (Fair, None)]
    {
        let options =
            options(|it| (it.guesses, it.no_guess, it.logic) = (guesses, logic.is_some(), logic));
        player.set_options(options, home.now());
        player.play(Board::Random(Level::Beginner.spec()), home.now());
        player.moves("quit");
    }
    let text = Text::new(Language::English);
    let records = player.games().records().unwrap();
    let groups: Vec<_> =
        records.iter().map(|it| format!("{} {}", it.games, text.say(&it.group))).collect();
    assert_eq!(
        groups,
        [
            "1 Beginner",
            "2 Beginner · fair guesses",
            "1 Beginner · strict guesses",
            "1 Beginner · easy logic · strict guesses"
        ]
    );
}

#[test]
fn the_review_says_what_the_rule_did_and_calls_no_forced_guess_poor() {
    let said = |rows, rule, moves| {
        let review = Review::of(&Replay::of(&after(rows, rule, moves)), &Progress::default());
        let (last, text) = (review.moves.last().unwrap(), Text::new(Language::English));
        assert!(!last.judgement.is_poor());
        (text.say(last), review.postmortem.map(|loss| text.say(&loss)))
    };
    let (saved, _) = said("o*...* ......", "fair", "probe 1 2");
    assert_eq!(saved, "Probe at (1,2): a forced guess, which the rule kept safe.");
    let (punished, verdict) = said(NEEDLESS, "strict", "probe 1 1");
    assert!(punished.contains("the strict rule made explode: (1,4) was proven safe"), "{punished}");
    assert!(verdict.unwrap().starts_with("Punished:"));
}

#[test]
fn files_name_the_rule_and_take_a_new_version_only_for_it() {
    use GuessRule::{Fair, Luck, Strict};
    for (guesses, no_guess, mode, version) in [
        (Luck, false, 0, 1),
        (Fair, false, 8, 3),
        (Strict, false, 7, 3),
        (Strict, true, 6, 3),
        (Fair, true, 5, 1),
    ] {
        let home = Home::new();
        let mut player = home.launch(FrontEnd::FullScreen, |request| {
            (request.guesses, request.no_guess) = (Some(guesses), Some(no_guess));
        });
        let replay = player.moves("probe 5 5").replay();
        assert_eq!(Format::Evf.write(&replay).unwrap().0[8..10], [0, mode]);
        assert!(replay.to_ron().contains(&format!("version: {version},")));
        assert_eq!(Replay::from_ron(&replay.to_ron()), Ok(replay));
    }
}
