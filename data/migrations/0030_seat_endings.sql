-- When the table ended, or 1e18 while it is open. A player's open and latest tables are then found
-- without reading all of theirs. Only the last day's are ever looked for, so older ones go without.
ALTER TABLE seats ADD COLUMN ended_at DOUBLE PRECISION;
UPDATE seats SET ended_at = 1e18 WHERE table_id IN (SELECT id FROM tables WHERE is_open = 1);
UPDATE seats SET ended_at = (SELECT changed_at FROM tables WHERE id = table_id)
WHERE table_id IN (
    SELECT id FROM tables WHERE is_open = 0
    AND changed_at > (SELECT MAX(changed_at) - 86400 FROM tables WHERE is_open = 0)
);
CREATE INDEX seats_by_end ON seats (user_id, ended_at) WHERE ended_at IS NOT NULL;
