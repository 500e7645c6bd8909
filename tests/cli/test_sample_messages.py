from dataclasses import replace

import pytest

from cli import sample_messages
from cli.sample_messages import emoji_in_use
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.viewing import Viewing
from data.catalogue import catalogue
from data.people.preferences import Preferences
from engine.computers import quick_move
from engine.games import GAMES
from service.tables import lobby, play


def emoji_on(screen):
    controls = [control for row in screen.rows for control in row]
    options = [option for control in controls for option in getattr(control, "options", ())]
    return {getattr(each, "emoji", None) for each in (*controls, *options)} - {None}


@pytest.mark.parametrize("game", GAMES)
def test_the_samples_hold_every_emoji_that_play_puts_on_a_control(game, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: 7)
    venue, seen = lobby.Venue(1, 2), set()
    table = lobby.new_table(game, venue, lobby.Player(3, "Ann"), {})
    table = replace(lobby.start(lobby.join(table, lobby.Player(4, "Ben")), 3), deadline=0)
    while table.is_open and table.move_count < 30:
        viewing = Viewing(table, catalogue(), Preferences(pictures=False), table.turn)
        for pick in ("", "5"):
            seen |= emoji_on(table_screen(replace(viewing, pick=pick)))
        table = play.computer_move(table, table.turn, quick_move(game, viewing.view, 1))
    monkeypatch.setattr(sample_messages, "animate", lambda *_: b"")
    samples = sample_messages.sample_messages(venue, 3)
    assert len(seen) >= 4
    assert seen <= {each for _, screen in samples for each in emoji_on(screen)}


def test_an_emoji_is_found_as_soon_as_a_cog_has_it(tmp_path, monkeypatch):
    emoji = ["🎲", "⭐", "↩️", "1️⃣", "🇩🇪", "🧑‍🤝‍🧑", "👍🏽"]
    others = ["", "…", "→", "·", "✓", "漢", "🎲 Roll", "🎲x", "\u200d"]
    (tmp_path / "screens").mkdir()
    (tmp_path / "screens/new.py").write_text(f"SIGNS = {emoji + others}", encoding="utf-8")
    monkeypatch.setattr("cogs.__file__", str(tmp_path / "__init__.py"))
    assert emoji_in_use() == sorted(emoji)
