"""Results in words, and what everyone is told of those that the organiser corrected."""

from collections.abc import Callable, Collection

from cogs.core.message import lines
from cogs.tournaments.viewing import TournamentViewing, shortened
from data.tournaments.notices import users_among
from engine.tournaments.crosstable import Match
from render.words import Words


def result_text(match: Match, name: Callable[[int], str], words: Words) -> str:
    leaders = match.leaders or ()
    if not leaders:
        return words("tournament-result-none")
    ahead = ", ".join(map(name, leaders))
    if match.winner is None:
        return words("tournament-result-draw", players=ahead)
    others = ", ".join(name(each) for each in match.seats if each != match.winner)
    return words("tournament-result-win", player=ahead, others=others)


def short_name(viewing: TournamentViewing, number: int) -> str:
    return shortened(viewing.names[number])


def corrections_note(viewing: TournamentViewing) -> str | None:
    """Under the tournament's message and its standings, for good."""
    if not (corrected := viewing.tournament.corrected):
        return None
    words, earlier = viewing.words, len(corrected) - 1
    latest = result_text(corrected[-1], lambda each: short_name(viewing, each), words)
    return lines(
        "-# " + words("tournament-corrected-note", result=latest),
        "-# " + words("tournament-corrected-earlier", count=earlier) if earlier else None,
    )


def correction_news(viewing: TournamentViewing, user_ids: Collection[int]) -> str:
    """People are mentioned and not named, since nothing redraws a notice after an erasure."""
    tournament, words = viewing.tournament, viewing.words

    def mention(number: int) -> str:
        user_id = tournament.by_number[number].user_id
        return short_name(viewing, number) if user_id is None else f"<@{user_id}>"

    theirs = (
        result_text(match, mention, words)
        for match in reversed(tournament.corrected)
        if set(user_ids) <= set(users_among(tournament, match.seats))
    )
    return lines(words("tournament-news-corrected"), next(theirs, None))
