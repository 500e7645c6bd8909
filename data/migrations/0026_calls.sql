-- When a call or a reminder was last sent without its rows being deleted, so it may have arrived.
ALTER TABLE event_notices ADD COLUMN tried_at DOUBLE PRECISION;
