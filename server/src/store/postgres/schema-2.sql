-- Pruning goes by date. A wrong clock can leave dates in any order, so the numbers will not do.
CREATE INDEX matches_by_date ON matches (ended_at);

-- A player can have thousands of finished rooms.
CREATE INDEX rooms_unfinished_by_member ON rooms USING gin (members) WITH (fastupdate = off)
    WHERE phase <> 'finished';

-- The columns from `seq` on follow from the log. One that has no `listing` is kept out of lists.
CREATE TABLE tournaments (
    id         ulid PRIMARY KEY,
    code       text NOT NULL UNIQUE,
    creator    ulid NOT NULL,
    key        bytea,
    -- The tournament before it in its evening.
    previous   ulid UNIQUE,
    seq        bigint NOT NULL DEFAULT 0,
    changed_at bigint NOT NULL DEFAULT 0,
    due_at     bigint,
    finished   boolean NOT NULL DEFAULT false,
    listing    text
);
CREATE UNIQUE INDEX tournaments_by_key ON tournaments (creator, key);
CREATE INDEX tournaments_unfinished ON tournaments (id) WHERE NOT finished;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_entries (
    tournament ulid NOT NULL,
    seq        bigint NOT NULL,
    entry      text NOT NULL,
    PRIMARY KEY (tournament, seq)
);

-- What rooms have told their tournaments, until an entry takes it in.
CREATE TABLE reports (
    tournament ulid NOT NULL,
    room       ulid NOT NULL,
    seq        bigint NOT NULL,
    report     text NOT NULL,
    PRIMARY KEY (tournament, room, seq)
);
