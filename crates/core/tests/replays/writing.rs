//! Our games and other programs' as EVF 4.

use std::time::Duration;

use buscaminas_core::map::{self, Map};
use buscaminas_core::replay::{Format, Loss, Replay, WriteError};
use buscaminas_core::rules::{Coord, Dice, Level, Size, Spec, Tile, WinRule};
use buscaminas_core::session::Command::{self, Chord, Mark, Probe};
use buscaminas_core::session::{Aid, Board, Options, Session, Setup};

use crate::files::{GAME, Game, played, sketch};
use crate::{below, figures, replay};

const CORNER: Coord = Coord::new(0, 0);
const MINES: [Coord; 2] = [Coord::new(0, 3), Coord::new(2, 4)];
const LONE: [Coord; 2] = [Coord::new(1, 4), Coord::new(0, 4)];

fn on_map(change: impl FnOnce(&mut Options), commands: &[Command]) -> Replay {
    let mut options = Options::default();
    change(&mut options);
    played(Board::Map(Map::new(sketch(GAME.board), None).unwrap()), options, commands)
}

fn through_evf(game: &Replay) -> (Replay, Vec<Loss>) {
    let (file, losses) = Format::Evf.write(game).unwrap();
    (replay(&file), losses)
}

/// A game by a player who knows the board, wastes clicks, dawdles, and sometimes slips or stops.
pub(crate) fn random_game(seed: u64) -> Replay {
    let (dice, spec) = (&mut Dice::new(seed), Level::Beginner.spec());
    let mut session = Session::new(Setup::new(Board::Random(spec), Options::default(), seed));
    let mut now = Duration::ZERO;
    session.apply(Probe(spec.size().centre()), now).unwrap();
    let map = Replay::of(&session).map().unwrap();
    for _ in 0..below(dice, 900) {
        let at = spec.size().coord(below(dice, spec.size().cells()));
        let command = match (session.view(now).tile(at), map.layout().is_mine(at), dice.below(40)) {
            (_, _, 0) => Mark(at),
            (Tile::Flag, false, _) | (Tile::Covered, true, _) => Mark(at),
            (Tile::Open(_), _, 1..30) => Chord(at),
            _ => Probe(at),
        };
        let longest = if dice.below(50) == 0 { 200_000 } else { 400 };
        now += Duration::from_millis(dice.below(longest).into());
        let _ = session.apply(command, now);
    }
    Replay::of(&session)
}

#[test]
fn a_game_played_by_keyboard_keeps_every_figure() {
    let board = |game: &Replay| game.session().view(Duration::ZERO).rows();
    let games: Vec<_> = (0..40).map(random_game).collect();
    for game in &games {
        let (back, losses) = through_evf(game);
        assert_eq!((back.stats(), board(&back), losses), (game.stats(), board(game), vec![]));
    }
    for ending in ["won", "lost", "open"] {
        assert!(games.iter().any(|game| figures(game).starts_with(ending)));
    }
}

#[test]
fn a_left_click_on_a_number_becomes_a_two_button_chord_on_the_same_path() {
    let clicks = "pointer: [(0, 75, 20, 1), (0, 75, 20, 2), (500, 60, 9, 0), (3000, 70, 30, 1), (3000, 70, 30, 2)]";
    let game = on_map(|_| {}, &[Probe(LONE[0]), Mark(MINES[0]), Mark(MINES[1]), Chord(LONE[0])]);
    let game = Replay::from_ron(&game.to_ron().replace("pointer: []", clicks)).unwrap();
    let (back, _) = through_evf(&game);
    assert_eq!(figures(&back), "open 3000ms 2/3 1+2+1");
    let mut path: Vec<_> = back.trail().iter().map(|trace| (trace.spot.x, trace.spot.y)).collect();
    path.dedup();
    assert_eq!(path, [(75, 20), (60, 9), (72, 40), (70, 30)]);
}

#[test]
fn a_foreign_game_keeps_its_player_and_each_press_and_release() {
    let game = replay(&Game { player: b"\xc9\xa8\xc0\xd7", ..GAME }.avf());
    let (back, losses) = through_evf(&game);
    assert_eq!((back.stats(), back.player(), losses), (game.stats(), "扫雷", vec![]));
    let inputs =
        |game: &Replay| game.trail().iter().map(|it| (it.time, it.input)).collect::<Vec<_>>();
    assert_eq!(inputs(&back), inputs(&game));
}

#[test]
fn a_shift_chord_and_wasted_clicks_still_count() {
    let events = "0 lc 8 8, 0 lr 8 8, 3 rc 8 8, 4 rr 8 8, 5 lc -9 8, 6 lr -9 8, 7 sc 8 8, 8 lr 8 8, \
                  9 lc 56 8, 10 lr 56 8";
    let game = replay(&Game { events, ..GAME }.rawvf());
    assert_eq!(figures(&through_evf(&game).0), "lost 10ms 1/3 3+1+1");
}

#[test]
fn an_unfinished_game_keeps_its_time_when_its_last_event_cannot_be_written() {
    let game = replay(&Game { events: "0 lc 8 8, 0 lr 8 8, 5 mc 8 8, 70 mr -9 8", ..GAME }.rawvf());
    assert_eq!(figures(&through_evf(&game).0), "open 70ms 1/3 1+0+0");
}

#[test]
fn question_marks_are_left_out_and_the_game_still_plays() {
    let [first, last] = LONE;
    let commands =
        [Probe(CORNER), Mark(first), Mark(first), Mark(first), Probe(first), Probe(last)];
    let (back, losses) = through_evf(&on_map(|options| options.question_marks = true, &commands));
    assert_eq!(
        (figures(&back), losses),
        ("won 5000ms 3/3 3+2+0".into(), vec![Loss::QuestionMarks])
    );
}

#[test]
fn what_else_is_left_out_is_told() {
    let map = Map::new(sketch(GAME.board), None).unwrap().with_name("Mine");
    let commands = [Probe(CORNER), Command::Peek(CORNER), Command::GiveUp];
    let (back, losses) = through_evf(&played(Board::Map(map), Options::default(), &commands));
    assert_eq!(losses, [Loss::Board(map::Loss::Name), Loss::Aids, Loss::GivingUp]);
    assert_eq!(figures(&back), "open 2000ms 1/3 1+0+0");
}

#[test]
fn the_header_is_honest_about_the_program_and_the_kind_of_game() {
    let random = |commands: &[Command]| {
        played(Board::Random(Level::Expert.spec()), Options::default(), commands)
    };
    for (game, flags, mode) in [
        (random(&[Probe(CORNER)]), 0x30, 0),
        (random(&[Probe(CORNER), Command::TakeAid(Aid::Hint)]), 0x10, 2),
        (on_map(|_| {}, &[Probe(CORNER), Probe(LONE[0]), Probe(LONE[1])]), 0x90, 1),
        (replay(&Game { mode: 10, ..GAME }.rmv(2)), 0x88, 10),
    ] {
        let (file, _) = Format::Evf.write(&game).unwrap();
        assert_eq!([file[0], file[1], file[9]], [4, flags, mode]);
        assert_eq!(usize::from(file[11]), game.stats().unwrap().census.bbbv);
        assert!(file[34..].starts_with(b"Buscaminas ") && file.ends_with(&[0, 0, 0]));
    }
}

#[test]
fn a_game_that_evf_cannot_hold_is_refused() {
    let wide = Size::new(2, 256).unwrap();
    let by_flags = [Probe(CORNER), Mark(MINES[0]), Mark(MINES[1])];
    let endless =
        on_map(|_| {}, &[Probe(CORNER), Mark(MINES[0])]).to_ron().replace("(1000,", "(5000000000,");
    for (game, refusal) in [
        (on_map(|_| {}, &[Probe(CORNER), Probe(MINES[0]), Command::Undo]), WriteError::Undo),
        (on_map(|options| options.win = WinRule::Conjecture, &by_flags), WriteError::WonByFlags),
        (on_map(|options| options.expansion = false, &[Probe(CORNER)]), WriteError::NoExpansion),
        (on_map(|_| {}, &[Mark(CORNER)]), WriteError::NoMoves),
        (Replay::from_ron(&endless).unwrap(), WriteError::TooLong),
        (
            played(
                Board::Random(Spec::new(wide, 99).unwrap()),
                Options::default(),
                &[Probe(CORNER)],
            ),
            WriteError::TooLarge(wide),
        ),
    ] {
        assert_eq!(Format::Evf.write(&game), Err(refusal));
    }
}
