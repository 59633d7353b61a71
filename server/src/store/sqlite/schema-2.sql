-- Pruning goes by date. A wrong clock can leave dates in any order, so the numbers will not do.
CREATE INDEX matches_by_date ON matches (ended_at);

-- A room is dormant when its match is over and nobody is in it. A player can have thousands.
ALTER TABLE members ADD COLUMN dormant INTEGER NOT NULL DEFAULT 0;
UPDATE members SET dormant = 1 WHERE room IN (SELECT id FROM rooms WHERE phase = 'finished');
CREATE INDEX members_active ON members (player) WHERE NOT dormant;
