-- Ids are text that sorts by time, and times are milliseconds since 1970.

-- `stretches` covers the events up to the row `indexed_to`.
CREATE TABLE server (id TEXT NOT NULL, indexed_to INTEGER NOT NULL DEFAULT 0) STRICT;

-- A guest is a player with a host and no token.
CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    host TEXT,
    banned INTEGER NOT NULL DEFAULT 0,
    -- Whether the server's host chose the name.
    name_fixed INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX banned ON players (id) WHERE banned;
CREATE INDEX guests ON players (host, name) WHERE host IS NOT NULL;

CREATE TABLE tokens (
    hash   BLOB PRIMARY KEY,
    player TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Codes that move a player to another device. Each player has one at most, so none is swept.
CREATE TABLE transfers (
    hash       BLOB PRIMARY KEY,
    player     TEXT NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The logs of all rooms, in the order of writing. A chapter is a match's id, or a room's.
CREATE TABLE events (
    id      INTEGER PRIMARY KEY,
    chapter TEXT NOT NULL,
    seq     INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    event   TEXT NOT NULL
) STRICT;

-- Where each chapter's events are: JSON arrays of their ids, from the id `first` on.
CREATE TABLE stretches (
    chapter TEXT NOT NULL,
    first   INTEGER NOT NULL,
    events  TEXT NOT NULL,
    PRIMARY KEY (chapter, first)
) STRICT, WITHOUT ROWID;

-- Finished matches, numbered as they end. They and their chapters outlive their rooms.
CREATE TABLE matches (
    number   INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    room     TEXT NOT NULL,
    game     TEXT NOT NULL,
    private  INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    result   TEXT NOT NULL
) STRICT;
CREATE INDEX matches_listed ON matches (game, number) WHERE NOT private;

-- Who was in each. The score is set if it is part of their average in that mode.
CREATE TABLE appearances (
    person  TEXT NOT NULL,
    game    TEXT NOT NULL,
    private INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    mode    TEXT NOT NULL,
    score   INTEGER,
    PRIMARY KEY (person, game, private, number)
) STRICT, WITHOUT ROWID;

-- What all of a person's matches add up to, pruned ones too. Standings are in order of merit.
CREATE TABLE careers (
    game    TEXT NOT NULL,
    mode    TEXT NOT NULL,
    person  TEXT NOT NULL,
    merit   REAL NOT NULL,
    figures TEXT NOT NULL,
    PRIMARY KEY (game, mode, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings ON careers (game, mode, merit DESC, person);

-- Rooms that have not expired. The columns from `chapter` on follow from the log.
CREATE TABLE rooms (
    id         TEXT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    game       TEXT NOT NULL,
    private    INTEGER NOT NULL,
    quick      INTEGER NOT NULL,
    creator    TEXT NOT NULL,
    key        TEXT,
    expires_at INTEGER NOT NULL DEFAULT 0,
    chapter    TEXT NOT NULL DEFAULT '',
    phase      TEXT NOT NULL DEFAULT 'waiting',
    free       INTEGER NOT NULL DEFAULT 0,
    unattended INTEGER NOT NULL DEFAULT 0,
    listed     INTEGER NOT NULL DEFAULT 0,
    owner      TEXT,
    seats      TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX rooms_by_key ON rooms (creator, key) WHERE key IS NOT NULL;
CREATE INDEX rooms_listed ON rooms (id) WHERE listed;
CREATE INDEX rooms_awaiting_quick ON rooms (game, id) WHERE quick AND phase = 'waiting';

-- Who has a seat in a room or owns it.
CREATE TABLE members (
    player TEXT NOT NULL,
    room   TEXT NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_room ON members (room);
