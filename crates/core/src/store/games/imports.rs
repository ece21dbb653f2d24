//! Storing the games that come from replay files, once each, and removing them.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, Row, params};
use sha1::{Digest, Sha1};

use super::records::{self, FirstEnding};
use super::{
    BoardKey, GameId, Games, Status, count, delete, figures, load, millis, sound_rows, to_ron,
    unix_millis,
};
use crate::replay::Replay;
use crate::replay::saved::SavedSetup;
use crate::session::Session;
use crate::store::StoreError;

/// Nobody is waiting for a move here, so another program's lock is worth a long wait.
const TIMEOUT: Duration = Duration::from_secs(10);
/// The imported games of the player in the first parameter, or of everybody if that is null.
const OF_PLAYER: &str = "player = coalesce(?1, player)";

/// A game from a file, with all the slow work done that storing it takes.
pub(in crate::store) struct Arrival {
    player: String,
    played_at: SystemTime,
    session: Session,
    first_ending: Option<FirstEnding>,
    identity: Identity,
    replay: Replay,
    recording: Vec<u8>,
}

/// What a game is known by in any format and under any name.
#[derive(PartialEq, Eq)]
struct Identity {
    bitmap: Vec<u8>,
    time: Duration,
    /// Of those two, the size, and the cells in the order that they opened. It is stored, so it
    /// never changes.
    fingerprint: Vec<u8>,
}

/// The games that were played here, which have no fingerprint stored: each one's time, the
/// checksum of its layout, and its number.
#[derive(Default)]
pub(in crate::store) struct PlayedHere(BTreeSet<(i64, u32, i64)>);

impl Arrival {
    /// `None` if no cell was ever probed.
    pub(in crate::store) fn new(replay: Replay, played_at: SystemTime) -> Option<Self> {
        let replay = replay.with_rules_of_its_mode();
        let (session, first_ending) = load::play(&replay, played_at);
        Some(Self {
            player: replay.player().into(),
            played_at,
            first_ending,
            identity: Identity::of(&replay, &session).filter(|_| session.has_started())?,
            recording: replay.pack()?,
            session,
            replay,
        })
    }

    /// A rough measure of the memory that it takes.
    pub(in crate::store) fn weight(&self) -> usize {
        self.session.game().size().cells() + self.replay.log().len() + self.replay.trail().len()
    }

    fn is_stored(&self, db: &Connection, played_here: &PlayedHere) -> rusqlite::Result<bool> {
        let (time, layout) = (millis(self.identity.time), crc32fast::hash(&self.identity.bitmap));
        for &(.., id) in played_here.0.range((time, layout, i64::MIN)..=(time, layout, i64::MAX)) {
            let own = load::game(db, GameId(id))?.map(|game| game.replay);
            if own.and_then(|it| Identity::of(&it, &it.session())).as_ref() == Some(&self.identity)
            {
                return Ok(true);
            }
        }
        db.prepare_cached("SELECT 1 FROM imports WHERE fingerprint = ?")?
            .exists([&self.identity.fingerprint])
    }

    fn store(&self, db: &Connection) -> rusqlite::Result<()> {
        let Self { session, replay, identity, .. } = self;
        let view = session.view(replay.duration());
        // A game that was left unfinished elsewhere is not one to take up here.
        let status = view.ending().map_or(Status::Quit, |ending| Some(ending).into());
        let values = params![
            to_ron(&SavedSetup::new(&replay.setup))?,
            BoardKey::of(&replay.setup),
            unix_millis(self.played_at),
            status.id(),
            millis(identity.time),
            view.interactions() as i64,
            view.aid().is_some(),
            replay.log().len() as i64
        ];
        db.prepare_cached(
            "INSERT INTO games
                 (setup, board, origin, played_at, status, time_ms, interactions, assisted, events)
             VALUES (?, ?, random(), ?, ?, ?, ?, ?, ?)",
        )?
        .execute(values)?;
        let (id, player) = (GameId(db.last_insert_rowid()), Some(self.player.as_str()));
        db.prepare_cached("INSERT INTO layouts VALUES (?, ?)")?
            .execute((id.0, &identity.bitmap))?;
        db.prepare_cached("INSERT INTO imports VALUES (?, ?, ?)")?.execute((
            id.0,
            &identity.fingerprint,
            &self.recording,
        ))?;
        figures::store_kind(db, id, session, player)?;
        figures::store(db, id, session, replay.trail())?;
        self.first_ending.map_or(Ok(()), |first| first.count(db, id, session, player).map(drop))
    }
}

impl Identity {
    /// `session` stands at the end of `replay`.
    fn of(replay: &Replay, session: &Session) -> Option<Self> {
        let (game, time) = (session.game(), session.view(replay.duration()).clock());
        let (bitmap, size) = (game.layout()?.to_bitmap(), game.size());
        let mut digest = Sha1::new().chain_update(&bitmap).chain_update(millis(time).to_be_bytes());
        let cells = game.opened().iter().flat_map(|at| at.one_based());
        for number in [size.rows(), size.cols()].into_iter().chain(cells) {
            digest.update((number as u16).to_be_bytes());
        }
        Some(Self { bitmap, time, fingerprint: digest.finalize()[..12].into() })
    }
}

impl Games {
    /// How many of the games were imported: those of one `player`, or else all.
    pub fn imported_len(&mut self, player: Option<&str>) -> Result<usize, StoreError> {
        let select = format!("SELECT count(*) FROM games WHERE {OF_PLAYER}");
        self.read(|db| db.query_row(&select, [player], |row| count(row, 0)))
    }

    /// Deletes the games that [`Games::imported_len`] counts, with their records, and counts them.
    pub fn remove_imported(&mut self, player: Option<&str>) -> Result<usize, StoreError> {
        match self.imported_len(player)? {
            0 => Ok(0),
            _ => self.write(|db| delete::delete_where(db, OF_PLAYER, &[&player])),
        }
    }

    pub(in crate::store) fn played_here(&mut self) -> Result<PlayedHere, StoreError> {
        let select =
            "SELECT time_ms, bitmap, id FROM games JOIN layouts ON game = id WHERE player IS NULL";
        let key = |row: &Row<'_>| {
            Ok((row.get(0)?, crc32fast::hash(row.get_ref(1)?.as_blob()?), row.get(2)?))
        };
        self.read(|db| sound_rows(db, select, [], key).map(PlayedHere))
    }

    /// Stores those of `games` that are new, and counts them.
    pub(in crate::store) fn add_imported(
        &mut self,
        games: &[Arrival],
        played_here: &PlayedHere,
    ) -> Result<usize, StoreError> {
        self.set_timeout(TIMEOUT);
        self.write(|db| {
            games.iter().try_fold(0, |new, game| match game.is_stored(db, played_here)? {
                true => Ok(new),
                false => game.store(db).map(|()| new + 1),
            })
        })
    }

    /// Puts the streaks right, as files do not come in the order that their games were played.
    pub(in crate::store) fn finish_import(&mut self) -> Result<(), StoreError> {
        let select = "SELECT id FROM groups WHERE player IS NOT NULL AND games > 1";
        let groups: Vec<i64> = self.read(|db| sound_rows(db, select, [], |row| row.get(0)))?;
        groups.into_iter().try_for_each(|group| self.write(|db| records::recount(db, group)))
    }
}
