"""An organiser readmits someone, corrects a result, or ends a break early."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import discord
from discord import ButtonStyle

from cogs.core import whereabouts
from cogs.core.buttons import button_id, page_buttons, page_line, read_number
from cogs.core.members import members_among
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.viewing import timestamp
from cogs.tournaments.corrected_results import result_text, short_name
from cogs.tournaments.organiser_screens import back_button, done_screen
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.viewing import TournamentViewing
from data.paging import clamp_page
from data.tournaments.model import Entrant, Presence, Tournament
from engine.errors import Refusal
from engine.tournaments import knockout
from engine.tournaments.crosstable import KNOCKOUT, Match
from service.tables.lobby import Player
from service.tournaments import breaks, correcting, organising, readmitting
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class PuttingRight(Feature):
    tournaments: Tournaments
    presenter: TournamentPresenter

    @pressed("event-next-round")
    async def end_break(self, reply: Reply, tournament_id: int, after_round: int) -> None:
        def end(tournament: Tournament) -> Tournament:
            if tournament.crosstable.round != after_round:  # a button from an earlier break
                raise Refusal("tournament-not-in-break")
            return breaks.end_early(tournament, self.tournaments.now())

        async with self.presenter.changing(reply, tournament_id) as tournament:
            new = await self.tournaments.organise(
                tournament_id, as_organiser(reply, tournament), end
            )
            assert new.deadline is not None
            is_called = new.deadline > new.changed_at
            key = "tournament-round-called" if is_called else "tournament-round-starting"
            text = reply.words(key, time=timestamp(new.deadline))
            await reply.show(done_screen(TournamentViewing(new, reply.words), text))

    @pressed("event-removed")
    async def list_removed(self, reply: Reply, tournament_id: int, page: int) -> None:
        viewing = await self._organisers_view(reply, tournament_id)
        tournament = viewing.tournament
        removed = [*readmitting.removed_entrants(tournament), *readmitting.struck_off(tournament)]
        page, pages = clamp_page(page, len(removed), MAX_OPTIONS)
        shown = removed[page * MAX_OPTIONS :][:MAX_OPTIONS]
        entrants = (each.number for each in shown if isinstance(each, Entrant))
        members = await _members(reply, [each for each in shown if isinstance(each, int)])
        options = [
            *(Option(viewing.names[number], f"entrant {number}") for number in entrants),
            *(Option(visible(each.display_name), f"user {each.id}") for each in members),
        ]
        if not options and pages == 1:
            raise Refusal("tournament-nobody-removed")
        await reply.show(_list(viewing, "readmit", options, "event-removed", page, pages))

    @pressed("event-choose-readmit")
    async def readmit(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        kind, _, text = chosen.partition(" ")
        async with self.presenter.changing(reply, tournament_id) as tournament:
            by, number = as_organiser(reply, tournament), read_number(text)
            if kind == "user":
                player = await _player(reply, number)
                edit = partial(readmitting.sign_up_again, player=player)
                tournament = await self.tournaments.organise(tournament_id, by, edit)
                number = tournament.entrants[-1].number
            else:
                edit = partial(readmitting.readmit, number=number)
                tournament = await self.tournaments.organise(tournament_id, by, edit)
            viewing = TournamentViewing(tournament, reply.words)
            await reply.show(done_screen(viewing, _readmitted(viewing, number)))

    @pressed("event-results")
    async def list_results(self, reply: Reply, tournament_id: int, page: int) -> None:
        viewing = await self._organisers_view(reply, tournament_id)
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
        await reply.show(_list(viewing, "result", options, "event-results", page, pages))

    @pressed("event-choose-result")
    async def choose_result(self, reply: Reply, tournament_id: int, chosen: str) -> None:
        viewing = await self._organisers_view(reply, tournament_id)
        round_text, _, slot_text = chosen.partition(" ")
        place = read_number(round_text), read_number(slot_text)
        index = correcting.find(viewing.tournament, place, self.tournaments.now())
        await reply.show(_winner_question(viewing, viewing.tournament.matches[index]))

    @pressed("event-choose-winner")
    async def choose_winner(
        self, reply: Reply, tournament_id: int, round_number: int, slot: int, chosen: str
    ) -> None:
        """Refuses now what the confirmation would."""
        viewing = await self._organisers_view(reply, tournament_id)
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
            await reply.show(done_screen(viewing, text))

    async def _organisers_view(self, reply: Reply, tournament_id: int) -> TournamentViewing:
        tournament = await self.presenter.find(reply, tournament_id)
        organising.check_may_organise(tournament, as_organiser(reply, tournament))
        return TournamentViewing(tournament, reply.words)


def _list(
    viewing: TournamentViewing, name: str, options: list[Option], action: str, page: int, pages: int
) -> Screen:
    words, tournament_id = viewing.words, viewing.tournament.id
    menu_id = button_id(f"event-choose-{name}", tournament_id)
    return Screen(
        lines(words(f"tournament-{name}-about"), page_line(words, page, pages)),
        [
            [Menu(words(f"menu-tournament-{name}"), menu_id, options)] if options else [],
            [*page_buttons(words, page, pages, action, tournament_id), back_button(viewing)],
        ],
    )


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


def _readmitted(viewing: TournamentViewing, number: int) -> str:
    key = "tournament-readmitted"
    if viewing.tournament.by_number[number].presence is not Presence.IN:
        key = "tournament-readmitted-too-late"
    elif viewing.tournament.format == KNOCKOUT and knockout.is_out(viewing.crosstable, number):
        key = "tournament-readmitted-beaten"
    return viewing.words(key, player=escaped(viewing.names[number]))


async def _members(reply: Reply, user_ids: Sequence[int]) -> list[discord.Member]:
    """Those who are still in the server."""
    guild, bot = reply.interaction.guild, reply.interaction.client.user
    if not user_ids or guild is None or bot is None:
        return []
    if (found := await members_among(guild, bot.id, user_ids)) is None:
        raise Refusal("tournament-members-unknown")
    return [each for each in found if each.id in user_ids]


async def _player(reply: Reply, user_id: int) -> Player:
    if not (found := await _members(reply, [user_id])):
        raise Refusal("tournament-readmit-gone")
    member, interaction = found[0], reply.interaction
    name = whereabouts.name_of(member, interaction)
    return Player(user_id, name, "", whereabouts.username_of(member, interaction))
