from render.canvas import Canvas
from render.charts import rating_chart


def test_the_starting_rating_is_game_0(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, *rest, **more: written.append(text))
    rating_chart({"Chromeld": [1000, 1079, 1020]}, "Ratings", "")
    assert [text for text in written if len(text) == 1] == ["0", "1", "2"]
