## A month's points

standing-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · people beaten: { $beaten } · wins: { $won }
column-points = Points
column-beaten = Beaten
board-points = A win is a point, but only your first { $most } in a month against the same opponent. Ties go by the people beaten, then by all wins.
result-scoreless = { $player } gets no point on this month's board: only the first { $most } wins against the same opponent score.

## After a void

news-month-corrected = ### 🏆 Winners of the month, corrected · { $month }
news-no-winner = Nobody has a win that counts.
news-why-corrected = A moderator has voided a game, or restored one.
result-voided = **Voided by a moderator.** This game counts nowhere.
share-voided = A moderator has voided that result, so there is nothing to share.

## The casual week after erasing

table-after-erasure = This game is casual, so no rating changes: a player had erased their data less than a week before.
privacy-casual-week = If you erase your data within a week of a rated game, or of leaving a game without a move, your games are casual for seven days. A keyed hash of your id stays that long, only for this.
privacy-casual-warning = **Your games will be casual for the next seven days,** since in the last week you were in a rated game, or left a game without a move. A keyed hash of your id stays that long, only for this.
privacy-casual-until = Your games are casual until { $time }. Then the keyed hash of your id that is kept for this is deleted.

## /stats

stats-sharing = Posting the profile in this channel.
