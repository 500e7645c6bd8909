## Opening a tournament

contest-needs-server = A tournament needs a server that has the bot.
contest-no-solitaire = A tournament needs a set-up for two or more players, not a solitaire.
contest-name-too-long = That name is too long. The limit on characters is { $limit }.
contest-rounds-swiss-only = Only a Swiss takes `rounds`. An arena lasts its `minutes`, and a knockout until one is left.
contest-bad-rounds = `rounds` must be from 1 to { $most }.
contest-bad-minutes = At this pace, `minutes` must be from 1 to { $most }.
contest-bad-start = The start must lie in the future, and within { $days } days.
contest-too-many-here = This server is at the limit of { $limit } open tournaments. Finish or cancel one first.

## Taking part

contest-unknown = That tournament does not exist here. /tournament show lists this server’s.
contest-over = This tournament is over.
contest-started = This tournament has already started.
contest-not-started = This tournament has not started, so there is nothing to pause.
contest-unavailable = No place in this tournament is open to you.
contest-already-in = You are already in this tournament.
contest-not-in = You are not taking part in this tournament.
contest-no-return = Whoever has left a knockout cannot come back.
contest-no-pause = A knockout has no pause. You can only withdraw.
contest-no-round-left = The last round has begun, so no game is left for you to join.
contest-swiss-closed = Entry has closed, because half of the rounds are over.
contest-knockout-closed = Entry has closed: nobody can join a knockout after its start.
contest-full = This tournament is full. The limit on entrants is { $limit }.

## Organising

contest-organiser-only = Only this tournament’s organiser, or someone with Manage Events or Manage Server, can do that.
contest-own-game = That would leave your own rated game unrated. Finish or resign it first, or ask someone with Manage Events.
contest-too-few = Too few entrants: a tournament needs at least { $count }. Wait for more, or add computers.
contest-too-many-computers = A tournament takes from 1 to { $limit } computers in all.
contest-no-such-entrant = That entrant is no longer in this tournament.
contest-table-over = That table is no longer being played.
contest-not-at-table = A table can be awarded only to someone who sits at it.
contest-replayed-enough = That table is at the limit of { $limit } replays. Let it finish, or award it.

## Why a tournament was called off

contest-cancelled-organiser = The organiser cancelled this tournament.
contest-cancelled-expired = This tournament is cancelled, because nobody started it.
contest-cancelled-too-few = This tournament is cancelled, because it had too few entrants at its start.
contest-cancelled-no-games = This tournament ends without a winner.
contest-cancelled-channel-gone = This tournament is cancelled, because its channel was deleted.
contest-cancelled-bot-removed = This tournament is cancelled, because the bot was removed from its server.
contest-cancelled-no-access = This tournament is cancelled, because the bot could not post its tables.
contest-cancelled-damaged = This tournament is cancelled, because its saved state is damaged.

## A tournament’s tables

status-held = { $player } is to move. The clock starts in a moment.
contest-unrated-by-removal = The organiser removed a player, so this game is unrated.
closed-round-over = The round’s time ran out, so this table closed unrated. Its points go to whoever was ahead.
closed-awarded = The organiser decided this table, so it closed unrated.
closed-replayed = The organiser is having this game replayed, so it closed unrated.
closed-called-off = This table closed unrated, because its tournament was cancelled.
closed-not-shown = This table closed unrated, because the bot could not post it.

## /privacy

privacy-tournaments = It keeps the tournaments that you entered or organised. Erasing withdraws you, and leaves your points there nameless. It also drops the names that you gave tournaments.
