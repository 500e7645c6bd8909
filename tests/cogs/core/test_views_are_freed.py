import gc
import weakref

from cogs.core.message import Button, Menu, Option, Screen


async def test_a_sent_view_is_freed_without_the_garbage_collector():
    rows = [[Button("Join", "join:1")], [Menu("Level", "level:1", [Option("Easy", "easy")])]]
    gc.disable()
    try:
        view = Screen("A lobby", rows).for_sending()["view"]
        assert [len(row["components"]) for row in view.to_components()] == [1, 1]
        parts = [weakref.ref(each) for each in (view, *view.children)]
        del view
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()
