"""An organiser corrects a result: which one, who should have won, and a confirmation."""

from dataclasses import dataclass, replace
from functools import partial

from discord import ButtonStyle

from cogs.core.buttons import button_id, read_number
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tournaments.corrected_results import result_text, short_name
from cogs.tournaments.organiser_screens import choice_screen, put_right_screen
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.viewing import TournamentViewing
from data.paging import clamp_page
from engine.errors import Refusal
from engine.tournaments import formats
from engine.tournaments.crosstable import ARENA, KNOCKOUT, Match
from service.tournaments import correcting
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class CorrectionButtons(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-results")
    async def list_results(self, reply: Reply, tournament_id: int, page: int) -> None:
        viewing = await self.presenter.organisers_view(reply, tournament_id)
        tournament = viewing.tournament
        indexes = sorted(correcting.correctable(tournament, self.tournaments.now()).values())
        if not indexes:
            raise Refusal("tournament-result-stands" if tournament.is_open else "tournament-over")
        page, pages = clamp_page(page, len(indexes), MAX_OPTIONS)
        matches = (tournament.matches[each] for each in indexes[page * MAX_OPTIONS :][:MAX_OPTIONS])
        options = [
            Option(result_text(each, viewing.names.__getitem__, reply.words), _place_value(each))
            if each.leaders
            else Option(", ".join(viewing.names[n] for n in each.seats), _place_value(each))
            for each in matches
        ]
        screen = choice_screen(viewing, "result", options, "event-results", page, pages)
        await reply.show(replace(screen, text=lines(screen.text, _break_tip(viewing))))

    @pressed("event-choose-result")
    async def choose_result(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        viewing = await self.presenter.organisers_view(reply, tournament_id)
        round_text, _, slot_text = chosen.partition(" ")
        place = read_number(round_text), read_number(slot_text)
        index = correcting.find(viewing.tournament, place, self.tournaments.now())
        await reply.show(_winner_question(viewing, viewing.tournament.matches[index]))

    @pressed("event-choose-winner")
    async def choose_winner(
        self, reply: Reply, tournament_id: int, round_number: int, slot: int, chosen: str
    ) -> None:
        """Refuses now what the confirmation would."""
        viewing = await self.presenter.organisers_view(reply, tournament_id)
        tournament, place = viewing.tournament, (round_number, slot)
        by, now = as_organiser(reply, tournament), self.tournaments.now()
        match = correcting.correct(tournament, by, place, _numbers(chosen), now).corrected[-1]
        yes = Button(
            reply.words("button-tournament-correct-now"),
            button_id("event-correct", tournament_id, *place, chosen),
            ButtonStyle.danger,
        )
        text = reply.words("tournament-correct-confirm", result=_result(viewing, match))
        await reply.show(Screen(text, [[yes], [viewing.button("button-back", "event-results", 0)]]))

    @pressed("event-correct")
    async def correct(
        self, reply: Reply, tournament_id: int, round_number: int, slot: int, chosen: str
    ) -> None:
        async with self.presenter.changing(reply, tournament_id) as tournament:
            by, place = as_organiser(reply, tournament), (round_number, slot)
            new = await correcting.save(
                self.tournaments, tournament_id, by, place, _numbers(chosen)
            )
            viewing = TournamentViewing(new, reply.words)
            text = reply.words("tournament-corrected", result=_result(viewing, new.corrected[-1]))
            await reply.show(put_right_screen(viewing, tournament, text))


def _break_tip(viewing: TournamentViewing) -> str | None:
    """Without a break, a round's last result leaves no time to correct it."""
    tournament, crosstable = viewing.tournament, viewing.crosstable
    if tournament.format == ARENA or tournament.break_minutes or not tournament.is_open:
        return None
    has_next_round = crosstable.round < formats.planned_rounds(crosstable)
    return "-# " + viewing.words("tournament-result-break-tip") if has_next_round else None


def _winner_question(viewing: TournamentViewing, match: Match) -> Screen:
    words, may_draw = viewing.words, viewing.tournament.format != KNOCKOUT
    menu = Menu(
        words("menu-tournament-winner"),
        button_id("event-choose-winner", viewing.tournament.id, match.round, match.slot),
        [Option(viewing.names[number], str(number)) for number in match.seats],
        several=may_draw,
    )
    text = lines(
        words("tournament-winner-question", result=_result(viewing, match)),
        words("tournament-winner-or-draw") if may_draw else None,
    )
    return Screen(text, [[menu], [viewing.button("button-back", "event-results", 0)]])


def _result(viewing: TournamentViewing, match: Match) -> str:
    return result_text(match, partial(short_name, viewing), viewing.words)


def _place_value(match: Match) -> str:
    return f"{match.round} {match.slot}"


def _numbers(chosen: str) -> list[int]:
    return [read_number(each) for each in chosen.split(",") if each]
