"""Released import paths that have moved, and the import hook that keeps them working.

An old module is the very same object as the new one. Our own code uses only the new names.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

# A whole module, or with a colon one name that left its module.
MOVED = {
    "cli.arena": "cli.computer_matches",
    "cli.solve": "cli.games.chromawerks.solve",
    "cogs.answering": "cogs.interactions.answering",
    "cogs.button_ids": "cogs.interactions.button_ids",
    "cogs.command_sync": "cogs.connection.command_sync",
    "cogs.commands.chromawerks": "cogs.games.chromawerks.commands",
    "cogs.commands.chromeld": "cogs.games.chromeld.commands",
    "cogs.commands.coach": "cogs.games.chromawerks.coach",
    "cogs.commands.moves": "cogs.commands.typed_moves",
    "cogs.commands.table": "cogs.commands.any_table",
    "cogs.faults": "cogs.connection.errors",
    "cogs.games.chromawerks.hints": "cogs.games.chromawerks.daily",
    "cogs.games.chromawerks.hints:show_hint": "cogs.commands.coaching:show_hint",
    "cogs.opening": "cogs.channels.new_table",
    "cogs.opening:MAX_THREAD_NAME": "cogs.channels.table_threads:MAX_THREAD_NAME",
    "cogs.permissions": "cogs.channels.permissions",
    "cogs.presenter": "cogs.interactions.presenter",
    "cogs.presenter:TOKEN_LIFE": "data.game_tables.panels:TOKEN_LIFE",
    "cogs.pressure": "cogs.interactions.press_limits",
    "cogs.publishing.errand": "cogs.publishing.message_update",
    "cogs.publishing.errand:Errand": "cogs.publishing.message_update:MessageUpdate",
    "cogs.publishing.round": "cogs.publishing.table_refresh",
    "cogs.publishing.round:Round": "cogs.publishing.table_refresh:TableRefresh",
    "cogs.publishing.table_refresh:ACCESS_RETRY": "cogs.publishing.refresh:ACCESS_RETRY",
    "cogs.publishing.table_refresh:GIVE_UP_AFTER": "cogs.publishing.refresh:GIVE_UP_AFTER",
    "cogs.publishing.table_refresh:LONGEST_RETRY": "cogs.publishing.refresh:LONGEST_RETRY",
    "cogs.publishing.table_refresh:LONGEST_RETRY_IN_PLAY": (
        "cogs.publishing.refresh:LONGEST_RETRY_IN_PLAY"
    ),
    "cogs.publishing.table_refresh:PATIENCE": "cogs.publishing.refresh:PATIENCE",
    "cogs.reply": "cogs.interactions.reply",
    "cogs.routing": "cogs.interactions.routing",
    "cogs.safe_text": "cogs.screens.safe_text",
    "cogs.screen": "cogs.screens.message",
    "cogs.screens.chromawerks": "cogs.games.chromawerks.screens",
    "cogs.screens.chromeld": "cogs.games.chromeld.screens",
    "cogs.screens.games": "cogs.games.registry",
    "cogs.screens.table": "cogs.screens.running_table",
    "cogs.screens.table:call_screen": "cogs.screens.calls:call_screen",
    "cogs.screens.viewing:escaped_names": "cogs.screens.names:escaped_names",
    "cogs.screens.viewing:seat_names": "cogs.screens.names:seat_names",
    "cogs.typed_cards": "cogs.games.chromeld.typed_cards",
    "data.backend": "data.storage.backend",
    "data.backups": "data.storage.backups",
    "data.boards": "data.rankings.board_pages",
    "data.choices": "data.people.settings_json",
    "data.connect": "data.storage.connect",
    "data.database": "data.storage.database",
    "data.facts": "data.storage.named_values",
    "data.finished": "data.rankings.finished_game",
    "data.history": "data.rankings.history",
    "data.inspection": "data.storage.inspection",
    "data.location": "data.storage.location",
    "data.paging": "data.rankings.paging",
    "data.players": "data.people.players",
    "data.postgres": "data.storage.postgres",
    "data.postgres_session": "data.storage.postgres_session",
    "data.posts": "data.game_tables.posts",
    "data.preferences": "data.people.preferences",
    "data.privacy": "data.people.privacy",
    "data.profiles": "data.rankings.profiles",
    "data.ratings": "data.rankings.ratings",
    "data.results": "data.rankings.results",
    "data.schedule": "data.game_tables.schedule",
    "data.schema": "data.storage.schema",
    "data.server_settings": "data.people.server_settings",
    "data.sqlite": "data.storage.sqlite",
    "data.sqlite_file": "data.storage.sqlite_file",
    "data.standings": "data.rankings.standings",
    "data.streaks": "data.rankings.streaks",
    "data.table": "data.game_tables.model",
    "data.tables": "data.game_tables.table_queries",
    "data.transfer": "data.storage.transfer",
    "engine.arena": "engine.computer_matches",
    "engine.chromeld.state:RoomForEvents": "engine.chromeld.layout:Layout",
    "render.lessons": "render.chromawerks.lesson",
    "render.lessons:chromeld_cards": "render.chromeld.lesson:chromeld_cards",
    "render.words:card_name": "render.chromeld.wording:card_name",
    "render.words:color_name": "render.chromeld.wording:color_name",
    "render.words:explain": "render.refusals:explain",
    "render.words:rank_name": "render.chromeld.wording:rank_name",
    "service.coaching": "service.games.chromawerks.coaching",
    "service.deadlines": "service.clocks.deadlines",
    "service.finding": "service.which_table",
    "service.lessons:LESSONS": "service.games.registry:LESSONS",
    "service.lobby:ID_BITS": "data.ids:ID_BITS",
    "service.lobby:cancel": "service.hosting:cancel",
    "service.lobby:rematch": "service.rematches:rematch",
    "service.lobby:rematch_id": "service.rematches:rematch_id",
    "service.lobby:remove": "service.hosting:remove",
    "service.lobby:remove_as_moderator": "service.hosting:remove_as_moderator",
    "service.lobby:set_level": "service.hosting:set_level",
    "service.lobby:set_options": "service.hosting:set_options",
    "service.lobby:set_rated": "service.hosting:set_rated",
    "service.pacing": "service.clocks.pacing",
    "service.pacing:JUMP_IN_PAUSE_FACTOR": "service.clocks.pacing:OUT_OF_TURN_PAUSE_FACTOR",
    "service.tables": "service.table_changes",
    "service.timekeeper": "service.clocks.timekeeper",
}

_LOST_A_NAME = {old.partition(":")[0] for old in MOVED if ":" in old}


def install() -> None:
    """Each top-level package calls this."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _MovedModule())
        spec = PathFinder.find_spec(name, path) if name in _LOST_A_NAME else None
        if spec is not None and spec.origin is not None:
            spec.loader = _ModuleThatStayed(name, spec.origin)
        return spec


class _MovedModule(Loader):
    def exec_module(self, module: ModuleType) -> None:
        moved = sys.modules[module.__name__] = import_module(MOVED[module.__name__])
        if module.__name__ in _LOST_A_NAME:
            _forward_lost_names(moved, module.__name__)


class _ModuleThatStayed(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _forward_lost_names(module, module.__name__)


def _forward_lost_names(module: ModuleType, released_as: str) -> None:
    def find(name: str) -> object:
        new = MOVED.get(f"{released_as}:{name}") or MOVED.get(f"{module.__name__}:{name}")
        if new is None:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return resolve_name(new)

    vars(module)["__getattr__"] = find
