-- From version 3 of the games database to version 4. This file is frozen.

-- Each grade of logic and each rule for guesses has records of its own. SQLite cannot widen a
-- unique key in place, so the table is made anew.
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
    games               INTEGER NOT NULL DEFAULT 0,
    wins                INTEGER NOT NULL DEFAULT 0,
    streak              INTEGER NOT NULL DEFAULT 0,
    best_streak         INTEGER NOT NULL DEFAULT 0,
    best_time_ms        INTEGER,
    fewest_interactions INTEGER,
    best_speed          REAL,
    best_efficiency     REAL,
    logic               TEXT    NOT NULL,           -- RON: None, or such as Some(hard)
    guesses             TEXT    NOT NULL,           -- RON: luck, fair or strict
    UNIQUE (board, rows, cols, mines, conjecture, no_guess, logic, guesses, assisted)
) STRICT;
INSERT INTO wider_groups SELECT *, 'None', 'luck' FROM groups;
DROP TABLE groups;
ALTER TABLE wider_groups RENAME TO groups;
