"""/tournament"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from discord import app_commands
from discord.ext import commands

from cogs.core.message import MAX_OPTIONS, Screen
from cogs.core.permissions import manages_events, server_wide
from cogs.core.reply import Reply
from cogs.core.routing import Feature, Suggestions, choices, slash, suggests, translated
from cogs.tables import access
from cogs.tables.new_table import check_venue
from cogs.tournaments.game_options import chosen_options, with_game_options
from cogs.tournaments.nights.night_buttons import NightButtons
from cogs.tournaments.organiser_screens import settings_tip
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.searching import label_of
from cogs.tournaments.starts.start_questions import StartQuestions, StartRequest
from cogs.tournaments.viewing import TournamentViewing
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database
from data.tournaments import tournament_queries
from data.tournaments.model import Tournament
from data.tournaments.tournament_queries import ListedTournament
from engine.computers import LEVELS
from engine.errors import Refusal, excerpt
from engine.game import Json
from engine.games import GAMES
from engine.tournaments.crosstable import ARENA, FORMATS
from render.words import Words
from service.tables import lobby
from service.tables.pacing import PACES
from service.tournaments import organising, recurring, setting_up
from service.tournaments.rhythm import RHYTHMS
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers


@app_commands.guild_only()
@dataclass(eq=False)
class TournamentCommands(
    Feature,
    commands.GroupCog,
    group_name="tournament",
    group_description=translated("command-tournament"),
):
    db: Database
    now: Callable[[], float]
    workers: Workers
    tournaments: Tournaments
    presenter: TournamentPresenter
    questions: StartQuestions
    game_nights: NightButtons

    arena_minutes: int | None = None  # where neither they nor a pace is given; None is the usual

    async def cog_load(self) -> None:
        app_commands.choices(game=choices("board", tuple(GAMES)))(self.new)
        self.questions.resumes("new", self._open)

    @slash("tournament new")
    @app_commands.choices(
        format=choices("tournament-choice", FORMATS),
        pace=choices("pace", tuple(PACES)),
        level=choices("level", LEVELS),
        repeat=choices("night-every", RHYTHMS),
    )
    @with_game_options
    async def new(
        self,
        reply: Reply,
        game: str,
        format: str,
        rounds: int | None = None,
        minutes: int | None = None,
        starts_in: str | None = None,
        repeat: str | None = None,
        pace: str | None = None,
        name: str = "",
        computers: int = 0,
        level: str = "normal",
        rated: bool = True,
        **of_the_game: Any,
    ) -> None:
        options = {
            "game": game,
            "format": format,
            "rounds": rounds,
            "minutes": minutes,
            "repeat": repeat,
            "pace": pace,
            "name": name,
            "computers": computers,
            "level": level,
            "rated": rated,
            "of_the_game": of_the_game,
        }
        await self._open(reply, StartRequest("new", starts_in, options, self.now()))

    @suggests(new, "starts_in")
    async def suggest_starts(self, reply: Reply, typed: str) -> Suggestions:
        return await self.questions.suggestions(reply, typed)

    async def _open(self, reply: Reply, request: StartRequest) -> None:
        """Runs again after each answer to a question about the start."""
        db = self.db
        if reply.guild_id is None:
            raise Refusal("tournament-needs-server")
        settings = await server_settings.load(db, reply.guild_id)
        if not (settings.anyone_organises or manages_events(server_wide(reply.interaction))):
            raise Refusal("tournament-needs-permission")
        is_answer = reply.pressed_privately
        if is_answer and (opened := await tournament_queries.load(db, request.id)):
            await reply.update(_opened(opened, reply.words))  # a double tap
            return
        tournament = self._as_asked(reply, request.kept, settings)
        await check_venue(db, reply, settings)
        if every := request.kept.get("repeat"):
            if request.typed is None:
                raise Refusal("night-needs-time")
            await recurring.check_room(db, reply.guild_id)
        start = await self.questions.settle(reply, request, needs_zone=bool(every))
        if start is None:
            return
        if start.at is not None:
            tournament = replace(tournament, timed=True, deadline=start.at)
        locale = settings.language or tournament.locale
        tournament = replace(tournament, id=request.id, locale=locale)
        if every and start.zone:
            tournament = await self.game_nights.nights.open(tournament, every, start.zone)
        else:
            tournament = await self.tournaments.open(tournament)
        if is_answer:
            await reply.update(_opened(tournament, reply.words))
        await self.presenter.post(reply, tournament)
        await reply.send(settings_tip(TournamentViewing(tournament, reply.words)))

    def _as_asked(self, reply: Reply, options: Json, settings: ServerSettings) -> Tournament:
        """Without its start, so that any other mistake is refused before a question is asked."""
        game, format, minutes = options["game"], options["format"], options["minutes"]
        lobby.check_choice("game", game, tuple(GAMES))
        if format == ARENA and minutes is None and options["pace"] is None:
            minutes = self.arena_minutes
        tournament = setting_up.new_tournament(
            game,
            format,
            reply.venue,
            reply.user_id,
            chosen_options(game, options["of_the_game"], settings),
            self.now(),
            name=options["name"],
            pace=options["pace"] or setting_up.usual_pace(format, minutes, settings.pace),
            rounds=options["rounds"],
            minutes=minutes,
            casual=not options["rated"],
        )
        if options["computers"]:
            return organising.add_computers(tournament, options["level"], options["computers"])
        return tournament

    @slash("tournament show")
    async def show(self, reply: Reply, event: str | None = None) -> None:
        """Reposts an open tournament in its own channel. Any other is shown privately."""
        known = await self.presenter.in_server(reply)
        if not (known or event) and await self.game_nights.offer(reply, None):
            return
        listed = await (self._named(reply, event) if event else self._likeliest(reply, known))
        meant = await self.tournaments.get(listed.id)
        if meant.is_open and meant.channel_id == reply.interaction.channel_id:
            await self.presenter.post(reply, meant)
            if warning := await access.warning(reply):
                await reply.note(warning)
        else:
            await reply.send(await self.presenter.standings(reply, meant, others=known))
        await self.game_nights.offer(reply, meant)

    @suggests(show, "event")
    async def suggest_tournaments(self, reply: Reply, typed: str) -> Suggestions:
        presenter = self.presenter
        found = await (
            presenter.search(reply, typed, MAX_OPTIONS) if typed else presenter.in_server(reply)
        )
        return await self.workers.page(
            lambda: [(label_of(each, reply.words), str(each.id)) for each in found[:MAX_OPTIONS]]
        )

    async def _named(self, reply: Reply, typed: str) -> ListedTournament:
        """By a suggestion's value, or by any part of its label."""
        if found := await self.presenter.search(reply, typed, 1):
            return found[0]
        raise Refusal("tournament-not-found", typed=excerpt(typed))

    async def _likeliest(self, reply: Reply, known: list[ListedTournament]) -> ListedTournament:
        """An open one before a past one; then this channel's, then the asker's, then the latest."""
        here = reply.interaction.channel_id, getattr(reply.interaction.channel, "parent_id", None)

        def likelihood(tournament: ListedTournament) -> tuple[bool, ...]:
            is_open = tournament.stage.is_open
            return is_open, tournament.channel_id in here, is_open and tournament.is_entered

        if not any(any(likelihood(each)) for each in known):
            asked = self.db, reply.guild_id or 0, reply.user_id, [each for each in here if each]
            known = await tournament_queries.latest_in_channels(*asked) or known
        if not known:
            raise Refusal("tournament-none")
        return max(known, key=likelihood)


def _opened(tournament: Tournament, words: Words) -> Screen:
    """In place of the question."""
    return Screen(words("start-opened", link=f"<#{tournament.channel_id}>"))
