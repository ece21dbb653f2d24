-- From version 1 of the games database to version 2. This file is frozen.

-- The boards that have been shown, by their `BoardKey`. A new game on one is assisted.
CREATE TABLE seen (board INTEGER PRIMARY KEY) STRICT;
DROP INDEX games_daily;
ALTER TABLE games DROP COLUMN daily;

-- The `BoardKey`, which a game from version 1 has only if it was unfinished.
ALTER TABLE games ADD COLUMN board INTEGER;
CREATE INDEX games_to_mark ON games (board) WHERE status = 'playing' AND NOT assisted;

-- A number that a game shares with the copies made of it when two programs both play on.
ALTER TABLE games ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
UPDATE games SET origin = id;
CREATE INDEX games_by_origin ON games (origin);
