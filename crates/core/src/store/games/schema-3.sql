-- From version 2 of the games database to version 3, which adds learning. This file is frozen.

CREATE TABLE lessons (
    id          INTEGER PRIMARY KEY,
    lesson      TEXT    NOT NULL UNIQUE,
    finished_at INTEGER NOT NULL                    -- Unix milliseconds
) STRICT;

-- One row for each dealt puzzle that was answered, in order.
CREATE TABLE answers (
    id          INTEGER PRIMARY KEY,
    pattern     TEXT    NOT NULL,
    reduced     INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    answered_at INTEGER NOT NULL,
    rating      REAL,                               -- the player's, afterwards; null if unrated
    deviation   REAL
) STRICT;

-- Each length that a streak of puzzles has reached.
CREATE TABLE streaks (length INTEGER PRIMARY KEY) STRICT;

-- The games that `sightings` and `mistakes` have been filled from.
CREATE TABLE studied (
    game   INTEGER PRIMARY KEY,
    events INTEGER NOT NULL                         -- a game that was played on has more by now
) STRICT;

CREATE TABLE sightings (
    game    INTEGER NOT NULL,
    pattern TEXT    NOT NULL,
    reduced INTEGER NOT NULL,
    seen    INTEGER NOT NULL,
    missed  INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,                       -- taken by all that were seen
    PRIMARY KEY (game, pattern, reduced)
) STRICT, WITHOUT ROWID;
CREATE INDEX sightings_by_pattern ON sightings (pattern, reduced, seen, missed, time_ms);

CREATE TABLE mistakes (
    game     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,                      -- the move, as in `events`
    board    INTEGER NOT NULL,                      -- the game's `BoardKey`
    position TEXT    NOT NULL UNIQUE,               -- the puzzle, as `analyze` reads it
    flags    TEXT    NOT NULL,                      -- RON: each (row, column), from 1
    solved   INTEGER NOT NULL DEFAULT 0,            -- how many times
    due_at   INTEGER NOT NULL DEFAULT 0,            -- 0 until it is first tried
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;
