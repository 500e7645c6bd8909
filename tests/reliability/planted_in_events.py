"""Faults to plant in tournaments, to show that their long runs catch them."""

from dataclasses import replace

from data.tournaments.tournament_schedule import TournamentClocks
from service.tournaments import judging, rounds, seating


def rewrite_a_result():
    """The first match's, whenever another is counted."""
    honest = judging.count

    def count(event, live, table, **how):
        first = event.matches[0]
        if first.leaders:
            event = event.with_match(0, leaders=tuple(set(first.seats) - set(first.leaders)))
        return honest(event, live, table, **how)

    judging.count = count


def pair_every_round_twice():
    honest = rounds.with_matches
    rounds.with_matches = lambda event, matches: honest(event, (*matches, *matches))


def never_pair_again():
    honest = rounds.carry_on
    rounds.carry_on = lambda event, *now: event if event.matches else honest(event, *now)


def start_clocks_at_once():
    honest = seating.new_tables
    seating.new_tables = lambda *events: [replace(each, held=False) for each in honest(*events)]


def charge_for_downtime():
    async def nothing(*_):
        pass

    TournamentClocks.credit = nothing
