-- From version 4 of the games database to version 5. This file is frozen.
-- The new columns of the games that are already there are filled from their logs afterwards.

-- Null for a game played here. An imported game has its player's name, which may be empty.
ALTER TABLE games ADD COLUMN player TEXT;
-- The group that the game was begun in, and null until its figures are worked out.
ALTER TABLE games ADD COLUMN group_id INTEGER;
ALTER TABLE games ADD COLUMN first_probe TEXT;      -- opening, safe or risky
ALTER TABLE games ADD COLUMN no_flag INTEGER NOT NULL DEFAULT 1;
-- These are null while the game is unfinished, as they would tell of its mines.
ALTER TABLE games ADD COLUMN bbbv INTEGER;
ALTER TABLE games ADD COLUMN solved_bbbv INTEGER;
ALTER TABLE games ADD COLUMN left_clicks INTEGER;
ALTER TABLE games ADD COLUMN right_clicks INTEGER;
ALTER TABLE games ADD COLUMN double_clicks INTEGER;
ALTER TABLE games ADD COLUMN useful_clicks INTEGER;
ALTER TABLE games ADD COLUMN path INTEGER;          -- in 16,000ths of a cell; null with no pointer
CREATE INDEX games_played_here ON games (played_at) WHERE player IS NULL;
CREATE INDEX games_restarts ON games (group_id, no_flag, first_probe, time_ms, status)
    WHERE status = 'playing';

-- What an imported game has in place of rows in `events`, which take far more room.
CREATE TABLE imports (
    game        INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL UNIQUE,               -- keeps a game from being stored twice
    recording   BLOB NOT NULL                       -- its moves and its pointer's path, packed
) STRICT;

ALTER TABLE scores ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN bbbv INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN no_flag INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN first_probe TEXT NOT NULL DEFAULT 'opening';
UPDATE scores SET won = ranked, bbbv = solved_bbbv;
-- A group's scores are read all at once.
DROP INDEX scores_by_date;
DROP INDEX scores_by_time;
CREATE INDEX scores_by_group ON scores (group_id);

-- Each player of imported games has records of their own.
CREATE TABLE wider_groups (
    id                  INTEGER PRIMARY KEY,
    board               TEXT    NOT NULL,
    rows                INTEGER NOT NULL,
    cols                INTEGER NOT NULL,
    mines               INTEGER NOT NULL,
    conjecture          INTEGER NOT NULL,
    no_guess            INTEGER NOT NULL,
    assisted            INTEGER NOT NULL,
    name                TEXT    NOT NULL,
    author              TEXT    NOT NULL,
    games               INTEGER NOT NULL DEFAULT 0, -- 0 until one of its games ends
    wins                INTEGER NOT NULL DEFAULT 0,
    streak              INTEGER NOT NULL DEFAULT 0,
    best_streak         INTEGER NOT NULL DEFAULT 0,
    best_time_ms        INTEGER,
    fewest_interactions INTEGER,
    best_speed          REAL,
    best_efficiency     REAL,
    logic               TEXT    NOT NULL,
    guesses             TEXT    NOT NULL,
    player              TEXT                        -- as in `games`
) STRICT;
INSERT INTO wider_groups SELECT *, NULL FROM groups;
DROP TABLE groups;
ALTER TABLE wider_groups RENAME TO groups;
CREATE UNIQUE INDEX groups_by_kind ON groups
    (board, rows, cols, mines, conjecture, no_guess, logic, guesses, assisted, quote(player));
