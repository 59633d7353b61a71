-- Pruning goes by date. A wrong clock can leave dates in any order, so the numbers will not do.
CREATE INDEX matches_by_date ON matches (ended_at);

-- A player can have thousands of finished rooms.
CREATE INDEX rooms_unfinished_by_member ON rooms USING gin (members) WITH (fastupdate = off)
    WHERE phase <> 'finished';
