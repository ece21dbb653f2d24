//! Writing EVF 4, in the narrow form that the community's reference reader accepts.

use std::time::Duration;

use super::evf::{CONVERTED, INPUTS, PAUSE, WON};
use super::recording::{Mode, USUAL_CELL};
use super::retell::Retelling;
use crate::map;
use crate::pointer::{Button, Input, Spot, Trace};
use crate::replay::{Loss, Replay, Stats, WriteError};
use crate::rules::{Ending, GuessRule, Layout, Size, Victory};
use crate::session::{Aid, Board, Command, Session};

const PROGRAM: &str = concat!("Buscaminas ", env!("CARGO_PKG_VERSION"));
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;

pub(super) fn write(replay: &Replay) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    let session = replay.session();
    let layout = check(replay, &session)?;
    let stats = replay.stats().ok_or(WriteError::NoMoves)?;
    let retelling = Retelling::of(replay, layout);

    let mut file = header(replay, &session, layout, &stats);
    file.extend(layout.to_bitmap());
    let no_metrics = [0, 0];
    file.extend(no_metrics);
    write_events(&mut file, &retelling.traces, layout.size());
    let end_with_no_checksum = [0, 0, 0];
    file.extend(end_with_no_checksum);

    let mut losses = match &replay.setup.board {
        Board::Map(map) => map::Format::Mbf.losses(map).into_iter().map(Loss::Board).collect(),
        _ => Vec::new(),
    };
    losses.extend(retelling.had_question_marks.then_some(Loss::QuestionMarks));
    losses.extend(had_help(&session).then_some(Loss::Aids));
    losses.extend((stats.ending == Some(Ending::GaveUp)).then_some(Loss::GivingUp));
    Ok((file, losses))
}

/// The game's layout, if EVF can hold the game.
fn check<'a>(replay: &Replay, session: &'a Session) -> Result<&'a Layout, WriteError> {
    let (game, size) = (session.game(), session.game().size());
    if size.rows().max(size.cols()) > u8::MAX.into() {
        Err(WriteError::TooLarge(size))
    } else if !game.given().is_empty() {
        Err(WriteError::GivenCells)
    } else if !game.rules().expansion {
        Err(WriteError::NoExpansion)
    } else if session.log().iter().any(|event| event.command == Command::Undo) {
        Err(WriteError::Undo)
    } else if game.ending() == Some(Ending::Won(Victory::Flagged)) {
        Err(WriteError::WonByFlags)
    } else if replay.duration().as_millis() > u32::MAX.into() {
        Err(WriteError::TooLong)
    } else {
        game.layout().filter(|_| session.has_started()).ok_or(WriteError::NoMoves)
    }
}

/// Whether the player had help, beyond knowing the board.
fn had_help(session: &Session) -> bool {
    let is_help = |aid| !matches!(aid, Aid::Repeat | Aid::Seed);
    let mut commands = session.log().iter().map(|event| event.command);
    session.setup().aid.is_some_and(is_help)
        || commands.any(|command| matches!(command, Command::Peek(_) | Command::TakeAid(_)))
}

fn mode(replay: &Replay, session: &Session) -> Mode {
    let setup = &replay.setup;
    match &replay.source {
        Some(source) if Mode(source.mode).has_classic_rules() => Mode(source.mode),
        _ if had_help(session) => Mode::CHEAT,
        _ if setup.aid.is_some() || matches!(setup.board, Board::Map(_)) => Mode::SEEN_BEFORE,
        _ => match (setup.options.guesses, setup.options.no_guess) {
            (GuessRule::Strict, true) => Mode::STRICT_NO_GUESS,
            (_, true) => Mode::NO_GUESS,
            (GuessRule::Strict, false) => Mode::STRICT_GUESSES,
            (GuessRule::Fair, false) => Mode::FAIR_GUESSES,
            (GuessRule::Luck, false) => Mode::STANDARD,
        },
    }
}

fn header(replay: &Replay, session: &Session, layout: &Layout, stats: &Stats) -> Vec<u8> {
    let (mode, is_converted) = (mode(replay, session), replay.source.is_some());
    let marked = replay.log.iter().any(|event| matches!(event.command, Command::Mark(_)));
    // We vouch only for games that were played here, and call none of them official.
    let is_fair = !is_converted && !matches!(mode, Mode::CHEAT | Mode::SEEN_BEFORE);
    let flags =
        [(WON, stats.won()), (FAIR, is_fair), (NO_FLAGS, !marked), (CONVERTED, is_converted)];
    let flags = flags.into_iter().filter_map(|(bit, is_set)| is_set.then_some(bit)).sum();

    // `check` has made sure that every number fits.
    let mut file = vec![4, flags, 0, layout.size().rows() as u8, layout.size().cols() as u8];
    file.extend((layout.mines() as u16).to_be_bytes());
    file.push(USUAL_CELL.get());
    file.extend(mode.0.to_be_bytes());
    file.extend((stats.census.bbbv as u16).to_be_bytes());
    file.extend((stats.time.as_millis() as u32).to_be_bytes());
    let (no_country, no_dates, no_device) = (b"XX", [0; 16], [0; 2]);
    file.extend(no_country.iter().chain(&no_dates));
    let converter: &[&str] = if is_converted { &[PROGRAM, "utf-8"] } else { &[] };
    for text in [&[PROGRAM], converter, &[replay.player(), "", ""]].concat() {
        file.extend(text.bytes().chain([0]));
    }
    file.extend(no_device);
    file
}

fn write_events(file: &mut Vec<u8>, traces: &[Trace], size: Size) {
    let [x, y] = [size.cols(), size.rows()].map(|cells| cells as i16 * Spot::PER_CELL);
    let off_board = Spot { x, y };
    let (mut clock, mut last) = (0, Spot { x: 0, y: 0 });
    // Not every kind of event may come first, but a move may.
    let arrival =
        traces.first().map(|first| Trace { time: Duration::ZERO, input: Input::Move, ..*first });
    for &Trace { time, input, spot } in arrival.iter().chain(traces) {
        let (input, spot) = match (spot.cell(size), input) {
            (Some(_), _) => (input, spot),
            // The reference reader cannot take this release, but its time may end the game.
            (None, Input::Release(Button::Middle)) => (Input::Move, off_board),
            (None, _) => (input, off_board),
        };
        let mut gap = time.as_millis().saturating_sub(clock);
        clock += gap;
        while gap > u8::MAX.into() {
            let pause = u16::try_from(gap).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            gap -= u128::from(pause);
        }
        let code = INPUTS.iter().position(|&known| known == input).unwrap_or(0) + 1;
        file.extend([code as u8, gap as u8]);
        file.extend([spot.x - last.x, spot.y - last.y].map(i16::to_be_bytes).as_flattened());
        last = spot;
    }
}
