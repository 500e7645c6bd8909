"""Wires hints and reviews."""

from cogs.coaching.coach import Coach, HintsAndReviews
from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.tables.presenter import TablePresenter


def setup(answering: Answering, presenter: TablePresenter, coach: Coach) -> list[Feature]:
    return [HintsAndReviews(answering, coach, presenter)]
