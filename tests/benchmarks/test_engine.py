"""The engine's benchmark runs. Its figures are not judged here."""

import pytest

pytest.importorskip("rlcard", reason="RLCard is in requirements-dev.txt")

from benchmarks import engine


def test_the_ratio_is_of_the_two_rates_that_are_reported(monkeypatch):
    monkeypatch.setattr(engine, "GAMES_PER_ROUND", 2)
    figures = engine.measure(quick=True)
    ratio = figures["engine_moves_per_second"] / figures["rlcard_moves_per_second"]
    assert figures["engine_vs_rlcard"] == pytest.approx(ratio)
