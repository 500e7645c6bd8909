"""The buttons under a refusal, so that none is a dead end. Every refusal's key is listed here."""

from collections.abc import Callable

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen
from cogs.core.reply import Reply
from cogs.core.safe_text import escaped
from cogs.games.registry import SCREENS
from cogs.menu import buttons
from cogs.next_steps.invitations import new_game_button
from cogs.puzzles.buttons import puzzles_button
from cogs.tables.screens.interruptions import way_past
from cogs.tournaments.team_screens import team_question
from data.tables.model import Status
from engine.errors import Refusal
from render.narration import explain, for_a_player
from service.tables.waiting_games import WaitingGameInTheWay
from service.tournaments.teams import WhichTeam

# Gives None where it would not help, such as a button to the message that was just pressed.
Step = Callable[[Reply, str | None], Button | None]


def _menu(reply: Reply, game: str | None) -> Button:
    return buttons.menu_button(reply.words)


def _my_games(reply: Reply, game: str | None) -> Button:
    return buttons.games_button(reply.words)


def _puzzle(reply: Reply, game: str | None) -> Button:
    return buttons.puzzle_button(reply.words)


def _puzzles(reply: Reply, game: str | None) -> Button:
    return puzzles_button(reply.words)


def _new_game(reply: Reply, game: str | None) -> Button | None:
    return new_game_button(reply.words, game) if game else None


def _computer(reply: Reply, game: str | None) -> Button | None:
    return buttons.computer_button(reply.words, game) if game else None


def _my_hand(reply: Reply, game: str | None) -> Button | None:
    table = reply.table
    if table is None or table.status is not Status.RUNNING or reply.pressed_privately:
        return None
    if reply.user_id not in table.people().values():
        return None
    label = reply.words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    return Button(label, button_id("hand", table.id), ButtonStyle.primary)


def _the_lobby(reply: Reply, game: str | None) -> Button | None:
    table, interaction = reply.table, reply.interaction
    if table is None or table.status is not Status.LOBBY or interaction.message is not None:
        return None
    if table.channel_id != interaction.channel_id:
        return buttons.games_button(reply.words)
    label = reply.words("button-show-lobby")
    return Button(label, button_id("bring-table", table.id), ButtonStyle.primary)


_KEYS_BY_STEPS: dict[tuple[Step, ...], str] = {
    # They have no game, or not that one.
    (_menu,): """
        no-table no-games button-unknown board-share-empty challenge-bot challenge-or-computer
        challenge-too-many challenge-twice challenge-unavailable challenge-yourself
        absentees-not-invited anywhere-is-off search-gone search-needs-anywhere search-not-yours
        no-guests-in-own-dm daily-tried-before-erasing level-needs-numba series-bad-length
        option-bad-value option-other-mode option-unknown tournament-none tournament-over
        tournament-full tournament-unavailable tournament-needs-server tournament-no-round-left
        tournament-swiss-closed tournament-knockout-closed tournament-no-return
        party-needed main-menu-read-only
    """,
    # That game is over, or has no seat for them.
    (_new_game, _menu): """
        game-over already-resigned closed-damaged no-rematch rematch-players-only series-over
        no-seat table-full lobby-unavailable removed-from-lobby challenge-seats-kept
        rematch-stays-casual channel-out-of-reach locked-there bot-lacks-there no-review
        review-players-only review-too-long review-too-short series-players-only party-refused
        seat-given-up seat-handed-over seat-line-full seat-unavailable take-over-closed
        take-over-in-series take-over-seen-a-hand
    """,
    (_my_hand, _new_game): "already-started",
    # Their game is somewhere else.
    (_my_games, _menu): "tables-elsewhere table-unknown search-over",
    (_my_games,): """
        which-table other-game-here seated-in-this-channel too-many-tables no-thread-here
        no-thread-lacking no-thread-came search-in-lobby search-just-matched search-already
        discord-failed unexpected-error series-went-on
    """,
    # Their game goes on. A game's own refusals, whose keys start with its name, get this too.
    (_my_hand,): """
        not-your-turn stale-move move-too-long no-such-seat no-coach no-hints-in-tournaments
        automod-blocked game-not-finished seat-already-yours seat-guest-unable seat-request-gone
        hand-over-last stand-ins-casual-only undo-card-shown undo-not-here undo-nothing undo-stale
        draw-already-offered draw-no-offer draw-not-here draw-own-offer draw-too-early
    """,
    (_my_hand, _computer): "no-hints-when-rated",
    (_the_lobby,): """
        not-started not-in-lobby already-joined too-few-players host-only lobby-changed
        lobby-now-rated absentees-unseated challenge-not-accepted not-invited rematch-already-in
        party-already-asked party-nobody-waits party-too-many-seated
    """,
    (_puzzles, _menu): "mistakes-none mistakes-later",
    (_my_games, _puzzle): "daily-finish-first",
    (_puzzle,): "daily-play-first daily-is-private share-not-yours share-too-old",
    (_puzzles,): "puzzle-gone puzzle-other-game",
    # No button would help: they wait, type it differently, go elsewhere or ask a moderator.
    (): """
        restarting store-unavailable too-fast still-working command-outdated channel-unchecked
        wrong-channel barred-here barred-across too-many-tables-here table-paused
        pause-under-way pause-used pause-already-asked pause-not-asked pause-over pause-not-yours
        pause-in-tournament pause-alone pause-slow-pace
        answers-are-hidden bot-lacks bot-not-in-server bot-not-in-thread locked-thread
        guided-other-move profile-private for-its-players history-own-only
        board-share-in-dm board-share-needs-bot board-when-future board-when-needs-day
        board-when-unreadable share-in-server share-is-hidden share-once share-read-only
        share-voided block-another-person block-full block-nobody-there challenge-own-block
        report-already report-limit report-settled reports-owner-only
        alerts-need-dms alerts-quarantined alerts-not-yours-to-stop alert-role-everyone
        daily-practice-long
        puzzle-stale board-when-puzzles draw-now-counts seat-in-tournament take-over-seat-taken

        needs-manage-server status-not-yours moderators-only nothing-to-end end-none-of-yours
        moderate-already moderate-bot moderate-days moderate-moderators-only moderate-no-rating
        moderate-no-results moderate-not-in-force
        champion-above-bot champion-above-you champion-bot-lacks champion-everyone champion-managed
        champion-powers champion-powers-there champion-two-factor champion-you-lack
        news-bot-lacks news-locked news-no-chat news-server-unknown news-unseen
        setup-cannot-host setup-too-many-channels zone-which zone-unknown

        call-role-everyone call-role-gone call-role-in-thread call-role-locked call-role-not-yours
        call-role-not-organisers night-reminders-full night-reminders-over tournament-too-few-here
        tournament-no-team-role tournament-team-count tournament-team-deleted
        tournament-team-everyone tournament-team-unknown-role tournament-which-team
        night-needs-time night-not-next night-stopped night-too-many-here
        pairing-impossible-rounds tournament-already-in tournament-already-started
        tournament-bad-minutes tournament-bad-rounds tournament-bad-start tournament-foreign-option
        season-length-passed season-length-unreadable
        tournament-name-too-long tournament-needs-permission tournament-no-pause
        tournament-no-solitaire tournament-no-such-entrant tournament-not-at-table
        tournament-not-found tournament-not-in tournament-not-started tournament-organiser-only
        tournament-own-game tournament-replayed-enough tournament-rounds-swiss-only
        tournament-bad-break tournament-members-unknown tournament-needs-a-winner
        tournament-needs-time tournament-nobody-removed tournament-not-a-number
        tournament-not-in-break tournament-not-removed tournament-nothing-to-set
        tournament-own-result tournament-readmit-first tournament-readmit-gone
        tournament-result-stands tournament-rounds-now tournament-rules-clash
        tournament-same-result tournament-too-late-to-edit
        tournament-table-over tournament-too-few tournament-too-many-computers
        tournament-too-many-here tournament-unknown
        start-unreadable start-unknown-zone start-past start-too-far start-no-such-time
        start-no-such-day start-wrong-weekday start-skipped start-question-expired
    """,
}
STEPS = {key: steps for steps, keys in _KEYS_BY_STEPS.items() for key in keys.split()}


def steps_after(key: str) -> tuple[Step, ...] | None:
    """None if nobody has decided."""
    return STEPS.get(key, (_my_hand,) if key.partition("-")[0] in SCREENS else None)


def refusal_screen(reply: Reply, refusal: Refusal) -> Screen:
    if isinstance(refusal, WaitingGameInTheWay):
        return way_past(refusal, reply.words)
    if isinstance(refusal, WhichTeam):
        return team_question(refusal, reply.words)
    text = explain(for_a_player(refusal), reply.words, reply.names, escaped)
    return Screen(text, [_next_steps(reply, refusal)])


def _next_steps(reply: Reply, refusal: Refusal) -> list[Button]:
    named = refusal.details.get("game", reply.table and reply.table.game)
    game = str(named) if named in SCREENS else None
    offered = (step(reply, game) for step in steps_after(refusal.key) or ())
    return [button for button in offered if button is not None]
