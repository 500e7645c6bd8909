"""What a finished night gives towards its season."""

from collections.abc import Collection

from engine.tournaments.crosstable import Crosstable
from engine.tournaments.standings import podium, standings

_BY_PLACE = {1: 10, 2: 7, 3: 5, 4: 3}
_FOR_PLAYING = 1


def season_points(crosstable: Crosstable, no_shows: Collection[int] = ()) -> dict[int, int]:
    """By entrant, of those who get any. `no_shows` lost their last game without a move."""
    places = {line.entrant: line.place for line in podium(crosstable)}
    if not places:
        return {}
    others = [
        line
        for line in standings(crosstable)
        if line.entrant not in places
        and line.entrant not in crosstable.removed
        and line.played > (line.entrant in no_shows)
    ]
    # The podium skips someone with points only from byes, who must not then outrank it.
    ranks, below_podium = [line.place for line in others], len(places) + 1
    for line in others:
        places[line.entrant] = max(line.place, below_podium + ranks.index(line.place))
    return {entrant: _BY_PLACE.get(place, _FOR_PLAYING) for entrant, place in places.items()}
