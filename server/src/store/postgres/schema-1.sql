-- Times are milliseconds since 1970. JSON is kept as text, since jsonb refuses \u0000.

-- An id sorts by time, in any locale.
CREATE DOMAIN ulid AS text COLLATE "C";

-- One row, which makes the nodes one server.
CREATE TABLE server (id ulid NOT NULL, name text NOT NULL, host_token text NOT NULL);

-- A guest is a player with a host and no token.
CREATE TABLE players (
    id   ulid PRIMARY KEY,
    name text NOT NULL,
    -- The name in lower case, which the database's own locale may not be able to work out.
    folded text NOT NULL,
    host ulid,
    banned boolean NOT NULL DEFAULT false,
    -- Whether the server's host chose the name.
    name_fixed boolean NOT NULL DEFAULT false
);
CREATE INDEX guests ON players (host, name) WHERE host IS NOT NULL;

CREATE TABLE tokens (hash bytea PRIMARY KEY, player ulid NOT NULL);
CREATE INDEX tokens_by_player ON tokens (player);

-- Codes that move a player to another device. Each player has one at most, so none is swept.
CREATE TABLE transfers (
    player     ulid PRIMARY KEY,
    hash       bytea NOT NULL UNIQUE,
    expires_at bigint NOT NULL
);

-- The logs of all rooms. A chapter is a match's id, or a room's.
CREATE TABLE events (
    chapter ulid NOT NULL,
    seq     bigint NOT NULL,
    at      bigint NOT NULL,
    event   text NOT NULL,
    PRIMARY KEY (chapter, seq)
);

-- Finished matches, numbered as they end. They and their chapters outlive their rooms.
CREATE SEQUENCE match_numbers;
CREATE TABLE matches (
    number   bigint PRIMARY KEY,
    id       ulid NOT NULL UNIQUE,
    room     ulid NOT NULL,
    game     text NOT NULL,
    private  boolean NOT NULL,
    ended_at bigint NOT NULL,
    result   text NOT NULL
);
CREATE INDEX matches_listed ON matches (game, number) WHERE NOT private;

-- Who was in each. The score is set if it is part of their average in that mode.
CREATE TABLE appearances (
    number  bigint NOT NULL,
    person  ulid NOT NULL,
    game    text NOT NULL,
    private boolean NOT NULL,
    mode    text NOT NULL,
    score   bigint,
    PRIMARY KEY (number, person)
);
CREATE INDEX appearances_by_person ON appearances (person, game, private, number);

-- What all of a person's matches add up to, pruned ones too. Standings are in order of merit, and
-- leave out a row that has none.
CREATE TABLE careers (
    game    text NOT NULL,
    mode    text NOT NULL,
    person  ulid NOT NULL,
    merit   double precision,
    figures text NOT NULL DEFAULT '{}',
    PRIMARY KEY (game, mode, person)
);
CREATE INDEX standings ON careers (game, mode, merit DESC, person) WHERE merit IS NOT NULL;

-- Rooms that have not expired. The columns from `chapter` on follow from the log.
CREATE TABLE rooms (
    id         ulid PRIMARY KEY,
    code       text NOT NULL UNIQUE,
    game       text NOT NULL,
    quick      boolean NOT NULL,
    creator    ulid NOT NULL,
    -- Any string, which text cannot hold.
    key        bytea,
    expires_at bigint NOT NULL,
    chapter    ulid NOT NULL,
    phase      text NOT NULL,
    free       bigint NOT NULL,
    unattended boolean NOT NULL,
    listed     boolean NOT NULL,
    seats      text NOT NULL,
    -- Who has a seat in it or owns it.
    members    text[] NOT NULL
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX rooms_by_key ON rooms (creator, key) WHERE key IS NOT NULL;
CREATE INDEX rooms_listed ON rooms (id) WHERE listed;
CREATE INDEX rooms_awaiting_quick ON rooms (game, id) WHERE quick AND phase = 'waiting';
CREATE INDEX rooms_unattended ON rooms (id) WHERE unattended;
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
CREATE INDEX rooms_by_member ON rooms USING gin (members) WITH (fastupdate = off);

-- Each room's writer, and the end of its log. Every move updates this, so it is narrow, and its
-- pages have room to do that in place. A room is free unless its node is in `nodes`.
CREATE TABLE fences (
    room  ulid PRIMARY KEY,
    node  ulid,
    epoch bigint NOT NULL DEFAULT 0,
    seq   bigint NOT NULL
) WITH (fillfactor = 50);

-- The nodes that are alive, and how to reach each. A node has a new id for each lease.
CREATE TABLE nodes (
    id          ulid PRIMARY KEY,
    lease_until timestamptz NOT NULL,
    contact     text NOT NULL
);

-- What nodes have told each other lately.
CREATE TABLE bulletins (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sender ulid NOT NULL,
    posted timestamptz NOT NULL DEFAULT clock_timestamp(),
    bulletin text NOT NULL
);
