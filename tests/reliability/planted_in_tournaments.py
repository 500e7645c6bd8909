"""Faults to plant in tournaments, to show that their long runs catch them."""

from dataclasses import replace

from data.tournaments.tournament_schedule import TournamentClocks
from service.tournaments import breaks, judging, rhythm, rounds


def rewrite_a_result():
    """The first match's, whenever another is counted."""
    honest = judging.count

    def count(tournament, live, table, **how):
        first = tournament.matches[0]
        if first.leaders:
            tournament = tournament.with_match(
                0, leaders=tuple(set(first.seats) - set(first.leaders))
            )
        return honest(tournament, live, table, **how)

    judging.count = count


def pair_every_round_twice():
    honest = rounds.with_matches
    rounds.with_matches = lambda tournament, matches: honest(tournament, (*matches, *matches))


def never_pair_again():
    honest = rounds.advance
    rounds.advance = lambda tournament, *now: (
        tournament if tournament.matches else honest(tournament, *now)
    )


def end_breaks_at_any_change():
    breaks.waiting = lambda tournament, now: None


def start_clocks_at_once():
    honest = rounds.new_tables
    rounds.new_tables = lambda *tournaments: [
        replace(each, held=False) for each in honest(*tournaments)
    ]


def charge_for_downtime():
    async def nothing(*_):
        pass

    TournamentClocks.credit = nothing


def ignore_daylight_saving():
    rhythm.next_start = lambda recurrence, now: recurrence.after + 7 * 86_400
