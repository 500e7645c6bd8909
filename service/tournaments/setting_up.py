"""Opening a tournament for sign-up, and starting it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from data.durations import DAY, MINUTE, MINUTES_A_DAY
from data.ids import new_id
from data.rankings import ratings
from data.rankings.ratings import Rating
from data.storage.database import Reader
from data.tournaments.model import Entrant, Stage, Tournament
from engine.chance import shuffled
from engine.errors import BadOption, Refusal
from engine.games import GAMES
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA, FORMATS, SWISS
from service.limits import LONGEST_LIVE_MINUTES, LONGEST_SIGN_UP_DAYS, LONGEST_TOURNAMENT_NAME
from service.tables import lobby
from service.tables.pacing import PACES
from service.tournaments import calling

_LONGEST_MINUTES = 30 * MINUTES_A_DAY


class _Usual(NamedTuple):
    """In minutes."""

    round: int
    arena: int
    sign_up: int  # without a set time


_USUAL = {
    "fast": _Usual(round=20, arena=30, sign_up=1440),
    "normal": _Usual(round=45, arena=60, sign_up=1440),
    "relaxed": _Usual(round=1440, arena=3 * 1440, sign_up=7 * 1440),
    "slow": _Usual(round=7 * 1440, arena=28 * 1440, sign_up=7 * 1440),
}


def usual_pace(format: str, minutes: int | None, of_the_server: str) -> str:
    """An arena or a short round gets a live pace, since one slow turn would outlast it."""
    is_brief = format == ARENA if minutes is None else minutes <= LONGEST_LIVE_MINUTES
    return "normal" if is_brief and not PACES[of_the_server].is_live else of_the_server


def new_tournament(
    game: str,
    format: str,
    venue: lobby.Venue,
    organiser_id: int,
    options: Mapping[str, object],
    now: float,
    *,
    name: str = "",
    pace: str = "normal",
    rounds: int | None = None,
    minutes: int | None = None,
    casual: bool = False,
) -> Tournament:
    """A tournament in sign-up, which its organiser has not joined. It has no set start."""
    if venue.guild_id is None:
        raise Refusal("tournament-needs-server")
    lobby.check_choice("game", game, tuple(GAMES))
    lobby.check_choice("format", format, FORMATS)
    lobby.check_choice("pace", pace, tuple(PACES))
    tournament = Tournament(
        id=new_id(),
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        format=format,
        game=game,
        locale=venue.locale,
        name=tidy_name(name),
        organiser_id=organiser_id,
        options=dict(options),
        pace=pace,
        casual=casual,
        rounds=rounds,
        minutes=usual_minutes(format, pace) if minutes is None else minutes,
        opened_at=now,
        changed_at=now,
        deadline=now + usual_sign_up(pace),
    )
    check_settings(tournament)
    return tournament


def check_settings(tournament: Tournament) -> None:
    """Of a new tournament, and of an edited one."""
    game, rounds = tournament.rules, tournament.rounds
    if game.seat_counts(game.read_options(tournament.options))[-1] < 2:
        raise BadOption("tournament-no-solitaire")
    if len(tournament.name) > LONGEST_TOURNAMENT_NAME:
        raise BadOption("tournament-name-too-long", limit=LONGEST_TOURNAMENT_NAME)
    if rounds is not None and tournament.format != SWISS:
        raise BadOption("tournament-rounds-swiss-only")
    if rounds is not None and not 1 <= rounds <= formats.MAX_ROUNDS:
        raise BadOption("tournament-bad-rounds", most=formats.MAX_ROUNDS)
    longest = LONGEST_LIVE_MINUTES if PACES[tournament.pace].is_live else _LONGEST_MINUTES
    if not 1 <= tournament.minutes <= longest:
        raise BadOption("tournament-bad-minutes", most=longest)


def check_start(starts_in: float) -> None:
    if not 0 < starts_in <= LONGEST_SIGN_UP_DAYS * DAY:
        raise BadOption("tournament-bad-start", days=LONGEST_SIGN_UP_DAYS)


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())


def usual_minutes(format: str, pace: str) -> int:
    return _USUAL[pace].arena if format == ARENA else _USUAL[pace].round


def usual_sign_up(pace: str) -> int:
    """In seconds."""
    return _USUAL[pace].sign_up * MINUTE


def has_enough_entrants(tournament: Tournament) -> bool:
    return len(tournament.entrants) >= formats.fewest_entrants(tournament.crosstable.sizes)


def has_enough_here(tournament: Tournament) -> bool:
    count = len(tournament.entrants) - len(calling.absentees(tournament))
    return count >= formats.fewest_entrants(tournament.crosstable.sizes)


async def start(reader: Reader, tournament: Tournament, now: float, *, shorten: bool) -> Tournament:
    """With `shorten`, a Swiss of more rounds than its field allows gets as many as it can have."""
    if tournament.stage is not Stage.SIGN_UP:
        raise Refusal("tournament-already-started" if tournament.is_open else "tournament-over")
    count, sizes, rounds = len(tournament.entrants), tournament.crosstable.sizes, tournament.rounds
    if not has_enough_entrants(tournament):
        raise Refusal("tournament-too-few", count=formats.fewest_entrants(sizes))
    if not has_enough_here(tournament):
        raise Refusal("tournament-too-few-here", count=formats.fewest_entrants(sizes))
    if tournament.format == SWISS:  # the absent count, so that there are rounds to come late to
        if shorten and rounds is not None:
            rounds = min(rounds, formats.most_rounds(count, sizes))
        rounds = formats.swiss_rounds(rounds, count, sizes)
    return replace(
        tournament,
        stage=Stage.RUNNING,
        rounds=rounds,
        entrants=await _seeded(reader, calling.without_absentees(tournament)),
        deadline=now + tournament.minutes * MINUTE,
    )


async def _seeded(reader: Reader, tournament: Tournament) -> tuple[Entrant, ...]:
    """By rating, and by lot among equals. Computers come last."""
    assert tournament.guild_id is not None
    known = await ratings.load(
        reader, tournament.guild_id, [each.user_id for each in tournament.entrants]
    )

    def strength(entrant: Entrant) -> tuple[bool, int]:
        rating = known.get((entrant.user_id, tournament.game), Rating())
        return entrant.level is None, rating.skill.points

    return tuple(
        sorted(shuffled(tournament.entrants, tournament.id, "seeds"), key=strength, reverse=True)
    )
