"""The organiser's two forms, `Edit` and `More settings`."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.forms import Entries, Form
from cogs.core.message import Button, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, submitted
from cogs.core.safe_text import escaped
from cogs.delivery.courier import Courier
from cogs.tournaments import organiser_screens
from cogs.tournaments.presenter import TournamentPresenter, as_organiser
from cogs.tournaments.settings.form_setting import Editing, Setting, only
from cogs.tournaments.settings.main_settings import MAIN_SETTINGS, TIMES
from cogs.tournaments.settings.more_settings import MORE_SETTINGS
from cogs.tournaments.starts.start_questions import StartQuestions, StartRequest
from cogs.tournaments.viewing import TournamentViewing
from data import form_drafts
from data.servers import server_settings
from data.storage.database import Transaction
from data.tournaments.model import Tournament
from engine.errors import Refusal
from render.narration import explain
from service.tournaments import editing, organising
from service.tournaments.tournament_changes import Tournaments

_FORMS = {"main": MAIN_SETTINGS, "more": MORE_SETTINGS}


@dataclass(eq=False)
class EditForms(Feature):
    """A form's id holds a digest of each value that it opened with.

    So a field that was left alone is known as such, and never undoes someone else's edit.
    """

    tournaments: Tournaments
    presenter: TournamentPresenter
    questions: StartQuestions
    courier: Courier

    async def cog_load(self) -> None:
        self.questions.resumes("edit", self._apply)

    @pressed("event-edit")
    async def open(self, reply: Reply, tournament_id: int, which: str) -> None:
        await self._open(reply, tournament_id, which, 0)

    @pressed("event-edit-again")
    async def reopen(self, reply: Reply, tournament_id: int, which: str, draft_id: int) -> None:
        await self._open(reply, tournament_id, which, draft_id)

    @submitted("event-edit")
    async def submit(
        self, reply: Reply, entries: Entries, tournament_id: int, which: str, opened: str
    ) -> None:
        changes = {
            name: list(entered)
            for name, entered in entries.items()
            if _digest(name, entered) not in opened.split("-")
        }
        typed = next((only(changes[each.name]) for each in TIMES if each.name in changes), "")
        kept = {"tournament": tournament_id, "form": which, "changes": changes}
        await self._apply(reply, StartRequest("edit", typed or None, kept, self.tournaments.now()))

    async def _open(self, reply: Reply, tournament_id: int, which: str, draft_id: int) -> None:
        tournament, at = await self._begin(reply, tournament_id)
        db, words = self.tournaments.db, reply.words
        offered = [await each.offer(at, db, tournament) for each in _settings(which)]
        if not (offers := [each for each in offered if each is not None]):
            raise Refusal("tournament-nothing-to-set")
        current = {each.field.name: each.current for each in offers}
        draft = await form_drafts.load(db, draft_id, tournament.guild_id or 0) if draft_id else None
        opened = "-".join(_digest(e.field.name, e.current) for e in offers if not e.is_outdated)
        form = Form(
            words(f"edit-title-{which}"),
            button_id("event-edit", tournament_id, which, opened),
            [each.field for each in offers],
            current | (draft or {}),
        )
        await reply.open_form(form, button_id("event-edit-again", tournament_id, which, draft_id))

    async def _apply(self, reply: Reply, request: StartRequest) -> None:
        """Runs again after each answer about the time or its zone."""
        which, changes = request.kept["form"], request.kept["changes"]
        tournament, at = await self._begin(reply, request.kept["tournament"])
        changed = [each for each in _settings(which) if each.name in changes]
        needs_zone = any(each.needs_zone(tournament, changes[each.name]) for each in changed)
        start = await self.questions.settle(reply, request, needs_zone=needs_zone)
        if start is None:
            return
        at = at._replace(zone=start.zone or at.zone, start=start.at)

        async def edit(tx: Transaction, old: Tournament) -> Tournament:
            for setting in changed:
                if await setting.offer(at, tx, old) is None:
                    raise Refusal("tournament-too-late-to-edit")
            new = old
            for setting in changed:
                if await setting.offer(at, tx, new):  # an earlier field may have made it moot
                    new = await setting.edit(at, tx, new, changes[setting.name])
            return new

        by = as_organiser(reply, tournament)
        try:
            for setting in changed:
                if setting.check is not None:
                    await setting.check(at, tournament, changes[setting.name])
            old, new = await editing.save(self.tournaments, tournament.id, by, edit)
        except Refusal as refusal:
            draft_id = reply.interaction.id
            await form_drafts.save(self.tournaments.db, draft_id, tournament.guild_id or 0, changes)
            again = button_id("event-edit-again", tournament.id, which, draft_id)
            await reply.show(_refused(reply, refusal, again))
        else:
            self.presenter.publisher.show(new.id)
            viewing = TournamentViewing(new, reply.words)
            await reply.show(organiser_screens.saved_screen(viewing, old, is_changed=bool(changed)))

    async def _begin(self, reply: Reply, tournament_id: int) -> tuple[Tournament, Editing]:
        tournament = await self.presenter.find(reply, tournament_id)
        organising.check_organiser(tournament, as_organiser(reply, tournament))
        server = await server_settings.load(self.tournaments.db, tournament.guild_id or 0)
        now = self.tournaments.now()
        return tournament, Editing(reply, self.courier, server, now, server.known_zone)


def _settings(which: str) -> Sequence[Setting]:
    if which not in _FORMS:
        raise Refusal("button-unknown")
    return _FORMS[which]


def _digest(name: str, values: Sequence[str]) -> str:
    return hashlib.blake2s(json.dumps([name, sorted(values)]).encode(), digest_size=5).hexdigest()


def _refused(reply: Reply, refusal: Refusal, again_id: str) -> Screen:
    words = reply.words
    again = Button(words("button-setup-again"), again_id, ButtonStyle.primary)
    return Screen(lines(explain(refusal, words, (), escaped), words("setup-not-saved")), [[again]])
