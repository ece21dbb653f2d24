-- Version 1 of the games database. This file is frozen: a change is a new migration.

-- One row a game, finished or not. It is small, because every move rewrites it.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, even after clearing
    setup        TEXT    NOT NULL,                  -- RON, as `game` in a replay file
    daily        TEXT,                              -- the date of a daily board
    played_at    INTEGER NOT NULL,                  -- Unix milliseconds
    status       TEXT    NOT NULL,                  -- playing, won, lost or quit
    time_ms      INTEGER NOT NULL,
    interactions INTEGER NOT NULL,
    assisted     INTEGER NOT NULL,
    events       INTEGER NOT NULL                   -- rows in `events`; shows another writer's moves
) STRICT;
CREATE INDEX games_by_time ON games (played_at);
CREATE INDEX games_unfinished ON games (played_at) WHERE status = 'playing';
CREATE INDEX games_daily ON games (daily) WHERE daily IS NOT NULL;

CREATE TABLE layouts (
    game   INTEGER PRIMARY KEY,
    bitmap BLOB NOT NULL                            -- a bit a cell, in reading order
) STRICT;

CREATE TABLE events (
    game    INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    command TEXT    NOT NULL,                       -- RON, as in a replay file's `moves`
    trail   BLOB    NOT NULL,                       -- the pointer's path up to this command
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- One row for each set of games that compete with each other, with its running records.
CREATE TABLE groups (
    id                  INTEGER PRIMARY KEY,
    board               TEXT    NOT NULL,           -- random, daily, or a map's fingerprint
    rows                INTEGER NOT NULL,
    cols                INTEGER NOT NULL,
    mines               INTEGER NOT NULL,
    conjecture          INTEGER NOT NULL,
    no_guess            INTEGER NOT NULL,
    assisted            INTEGER NOT NULL,
    name                TEXT    NOT NULL,
    author              TEXT    NOT NULL,
    games               INTEGER NOT NULL DEFAULT 0,
    wins                INTEGER NOT NULL DEFAULT 0,
    streak              INTEGER NOT NULL DEFAULT 0,
    best_streak         INTEGER NOT NULL DEFAULT 0,
    best_time_ms        INTEGER,
    fewest_interactions INTEGER,
    best_speed          REAL,
    best_efficiency     REAL,
    UNIQUE (board, rows, cols, mines, conjecture, no_guess, assisted)
) STRICT;

-- Each game's first ending, which no undo changes.
CREATE TABLE scores (
    game         INTEGER PRIMARY KEY,
    group_id     INTEGER NOT NULL,
    ended_at     INTEGER NOT NULL,
    ranked       INTEGER NOT NULL,                  -- a win that can set records
    time_ms      INTEGER NOT NULL,
    interactions INTEGER NOT NULL,
    solved_bbbv  INTEGER NOT NULL,
    clicks       INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_date ON scores (group_id, ended_at) WHERE ranked;
CREATE INDEX scores_by_time ON scores (group_id, time_ms) WHERE ranked;
