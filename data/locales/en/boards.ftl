## /leaderboard

option-leaderboard-when = A past month, or the day of a daily puzzle
option-leaderboard-share = Post it for the whole channel
period-today = Today
period-yesterday = Yesterday
period-last-month = Last month
board-when-unreadable = “{ $typed }” is not a month or a day that I can read. Pick a suggestion, or type one like `{ $month }` or `{ $day }`.
board-when-future = “{ $typed }” has not begun yet, so it has no board. Boards go by UTC, where today is { $day }.
board-when-needs-day = The daily puzzle has a board for each day, not for a month. Give a day, such as `{ $day }`.
board-empty-past = Nobody is on this board.
board-own-absent-past = You are not on this board.
board-own-moderated = A moderator has taken you off this server's boards.
board-in-dm = Your own results. For your place among others, use /leaderboard in a server.
board-where-dm = Direct messages
board-where-unknown = Another server

## A shared board

board-share-in-dm = A board can be shared only in a server. Use /leaderboard there.
board-share-empty = Nobody is on that board, so nothing was posted.
board-sharing = Posting the board in this channel.
board-more = And { $count } more.
button-my-place = My place
column-rating = Rating
column-won = Won
column-played = Played
column-score = Score
column-actions = Actions
column-streak = Streak

## After erasing, and in /privacy

daily-tried-before-erasing = You tried today's puzzle before erasing your data, and everyone has one try. The next puzzle comes at midnight UTC.
privacy-daily-try = The daily puzzle has one try. If you erase your data after trying today's, a keyed hash of your id stays until midnight UTC, only to refuse a second try.
privacy-membership = For the boards, it also notes whether you are still in a server where you played, and whether its moderators have hidden you.
