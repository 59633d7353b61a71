-- Pruning goes by date. A wrong clock can leave dates in any order, so the numbers will not do.
CREATE INDEX matches_by_date ON matches (ended_at);

-- A room is dormant when its match is over and nobody is in it. A player can have thousands.
ALTER TABLE members ADD COLUMN dormant INTEGER NOT NULL DEFAULT 0;
UPDATE members SET dormant = 1 WHERE room IN (SELECT id FROM rooms WHERE phase = 'finished');
CREATE INDEX members_active ON members (player) WHERE NOT dormant;

-- An erased player is one with no token.
CREATE INDEX tokens_by_player ON tokens (player);

-- The columns from `seq` on follow from the log. One that has no `listing` is kept out of lists.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    creator    TEXT NOT NULL,
    key        TEXT,
    -- The tournament before it in its evening.
    previous   TEXT UNIQUE,
    seq        INTEGER NOT NULL DEFAULT 0,
    changed_at INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER,
    finished   INTEGER NOT NULL DEFAULT 0,
    listing    TEXT
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX tournaments_by_key ON tournaments (creator, key);
CREATE INDEX tournaments_unfinished ON tournaments (id) WHERE NOT finished;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_entries (
    tournament TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    entry      TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
) STRICT;

-- What rooms have told their tournaments, until an entry takes it in.
CREATE TABLE reports (
    tournament TEXT NOT NULL,
    room       TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    report     TEXT NOT NULL,
    PRIMARY KEY (tournament, room, seq)
) STRICT, WITHOUT ROWID;
