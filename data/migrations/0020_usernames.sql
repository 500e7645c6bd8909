-- A picture shows someone's username if it cannot draw their name. It is empty if the name is plain
-- ASCII, which can always be drawn, and in names under server 0, which strangers can see.
ALTER TABLE names ADD COLUMN username TEXT NOT NULL DEFAULT '';
ALTER TABLE seekers ADD COLUMN username TEXT NOT NULL DEFAULT '';
