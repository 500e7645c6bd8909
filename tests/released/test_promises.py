"""What a release stored or posted keeps working. The files beside this one never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from data.people import preferences
from data.rankings import history, leaderboard_pages
from data.servers import server_settings
from data.storage.connect import open_database
from data.tables import table_queries
from data.tables.model import Status
from service.tables import lobby, play
from service.tables.table_changes import Tables

HERE = Path(__file__).parent


async def test_the_games_of_the_first_released_database_go_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "schema-2.sql").read_text(encoding="utf-8"))
        [(guild_id,)] = old.execute("SELECT guild_id FROM server_settings")
        [(ann,)] = old.execute("SELECT user_id FROM names WHERE name = 'Ann'")
    db = await open_database(str(tmp_path / "old.db"))
    try:
        stored = await table_queries.of_player(db, ann, seated=False)
        assert {table.status for table in stored} == set(Status)
        service = Tables.without_bot(db, lambda: 2e9, computer_pause=0)
        for table in stored:
            if table.status is Status.LOBBY:
                table = await service.change(table, lobby.start, ann)
            if table.status is Status.RUNNING:
                moved = await service.change(table, play.run_out_of_time)
                assert moved.move_count > table.move_count
                table = moved
            if table.state is not None:
                assert (await table_queries.record_of(db, table)).replay().state == table.state
        [first, _] = (await leaderboard_pages.page(db, guild_id, "chromeld", ann)).entries
        assert (first.name, first.rating, first.won) == ("Ann", 1079, 1)
        assert (await history.page(db, guild_id, ann)).total == 2  # with the daily, timed out
        assert (await preferences.load(db, ann)).high_contrast
        assert (await server_settings.load(db, guild_id)).choice("limit") == 12
    finally:
        await db.close()


def interface(bot):
    """Each button's arguments, and each command's options with their types and choices."""
    found = [
        ":".join([action, *(kind.__name__ for kind in types)])
        for action, (_, types) in bot._buttons._routes.items()
    ]
    for command in bot.tree.walk_commands():
        found.append(f"/{command.qualified_name}")
        for option in getattr(command, "parameters", ()):
            named = f"/{command.qualified_name} {option.display_name}: {option.type.name}"
            found += [named, *(f"{named} = {choice.value}" for choice in option.choices)]
    return sorted(found)


async def test_every_released_button_and_command_is_still_there(club):
    released = json.loads((HERE / "interface.json").read_text(encoding="utf-8"))
    assert set(released) - set(interface(club.bot)) == set()
