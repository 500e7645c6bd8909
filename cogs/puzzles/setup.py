"""Wires the daily puzzle, and the puzzles of /puzzle."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.puzzles.courses import CoursePages, course_caption, course_onward
from cogs.puzzles.daily import DailyButtons, PuzzleOpener
from cogs.puzzles.home import rating_caption
from cogs.puzzles.own_mistakes import mistake_caption
from cogs.puzzles.past_days import PastDays, daily_caption, daily_onward
from cogs.puzzles.reminders import ReminderButtons, StreakReminders
from cogs.puzzles.training import Caption, Training
from service.puzzles.courses import COURSE, CoursePuzzles
from service.puzzles.daily_practice import DAILY, DailyPractice
from service.puzzles.own_mistakes import MISTAKES, OwnMistakes
from service.puzzles.rated import RATED, RatedPuzzles
from service.puzzles.supply import Supply
from service.puzzles.trainer import Source, Trainer
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    tables: Tables,
    daily: PuzzleOpener,
    courier: Courier,
    workers: Workers,
    scheduler: Scheduler,
    tasks: Tasks,
) -> list[Feature]:
    scheduler.serve(StreakReminders(tables, courier))
    supply = Supply(tables.db, workers, tasks)
    sources: dict[str, Source] = {
        RATED: RatedPuzzles(tables.db, tables.now, supply),
        DAILY: DailyPractice(tables, workers),
        MISTAKES: OwnMistakes(tables, workers),
        COURSE: CoursePuzzles(workers),
    }
    captions: dict[str, Caption] = {
        RATED: rating_caption,
        DAILY: daily_caption,
        MISTAKES: mistake_caption,
        COURSE: course_caption,
    }
    trainer = Trainer(tables.db, tables.now, workers, sources)
    return [
        DailyButtons(answering, daily, tables),
        ReminderButtons(answering, tables),
        Training(
            answering, trainer, supply, captions, {DAILY: daily_onward, COURSE: course_onward}
        ),
        PastDays(answering, tables),
        CoursePages(answering, tables.db),
    ]
