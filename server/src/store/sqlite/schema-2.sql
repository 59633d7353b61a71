-- Pruning goes by date. A wrong clock can leave dates in any order, so the numbers will not do.
CREATE INDEX matches_by_date ON matches (ended_at);
