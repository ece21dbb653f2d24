//! The figures that are kept beside each game, so that no list has to play it again.

use std::time::Duration;

use rusqlite::{Connection, Row, params};

use super::load::StoredGame;
use super::{GameId, count, first_probe_id, group, load, sound_rows};
use crate::pointer::Trace;
use crate::replay::Performance;
use crate::rules::Spec;
use crate::session::{Clicks, Session};

/// The columns that [`read`] takes.
pub(super) const COLUMNS: &str =
    "bbbv, solved_bbbv, left_clicks, right_clicks, double_clicks, useful_clicks, no_flag, path";

/// The performance in the [`COLUMNS`] from index `first` on. An unfinished game has none.
pub(super) fn read(
    row: &Row<'_>,
    first: usize,
    spec: Option<Spec>,
    time: Duration,
) -> rusqlite::Result<Option<Performance>> {
    let count = |offset| count(row, first + offset);
    let performance = |_| {
        Ok(Performance {
            spec,
            time,
            bbbv: count(0)?,
            solved_bbbv: count(1)?,
            clicks: Clicks { left: count(2)?, right: count(3)?, double: count(4)? },
            useful_clicks: count(5)?,
            no_flag: row.get(first + 6)?,
            fine_path: row.get(first + 7)?,
        })
    };
    row.get::<_, Option<i64>>(first)?.map(performance).transpose()
}

/// Stores the figures of game `id`, which stands as `session` does.
pub(super) fn store(
    db: &Connection,
    id: GameId,
    session: &Session,
    trail: &[Trace],
) -> rusqlite::Result<()> {
    let ended = Performance::at_ending(session, trail);
    let count = |of: fn(Performance) -> usize| ended.map(|it| of(it) as i64);
    db.prepare_cached(&format!(
        "UPDATE games SET ({COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
    ))?
    .execute(params![
        count(|it| it.bbbv),
        count(|it| it.solved_bbbv),
        count(|it| it.clicks.left),
        count(|it| it.clicks.right),
        count(|it| it.clicks.double),
        count(|it| it.useful_clicks),
        session.is_no_flag(),
        ended.and_then(|it| it.fine_path),
        id.0
    ])
    .map(drop)
}

/// Stores what kind of game `id` is, and whose, if it was imported.
pub(super) fn store_kind(
    db: &Connection,
    id: GameId,
    session: &Session,
    player: Option<&str>,
) -> rusqlite::Result<()> {
    let setup = session.setup();
    let group = group::find_or_add(db, session, setup.aid.is_some(), player)?;
    db.prepare_cached("UPDATE games SET player = ?, group_id = ?, first_probe = ? WHERE id = ?")?
        .execute((player, group, first_probe_id(setup.options.first_probe), id.0))
        .map(drop)
}

/// Works out from their logs the figures of the games that an earlier version stored without.
pub(super) fn fill_missing(db: &Connection) -> rusqlite::Result<()> {
    let select = "SELECT id FROM games WHERE group_id IS NULL";
    for id in sound_rows::<_, Vec<_>>(db, select, [], |row| row.get(0).map(GameId))? {
        if let Some(game) = load::game(db, id)? {
            fill(db, id, &game)?;
        }
    }
    Ok(())
}

fn fill(db: &Connection, id: GameId, game: &StoredGame) -> rusqlite::Result<()> {
    let (session, first) = load::play(&game.replay, game.played_at);
    store_kind(db, id, &session, game.player.as_deref())?;
    store(db, id, &session, game.replay.trail())?;
    if let Some(score) = first.map(|first| first.score) {
        let first_probe = first_probe_id(score.first_probe);
        db.prepare_cached(
            "UPDATE scores SET won = ?, bbbv = ?, no_flag = ?, first_probe = ? WHERE game = ?",
        )?
        .execute((score.won, score.bbbv as i64, score.no_flag, first_probe, id.0))?;
    }
    Ok(())
}
