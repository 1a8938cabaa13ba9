"""Which lessons have been won, so that the tutorial goes on where it was left."""

from gwent_cli.career.preferences import Preferences
from gwent_cli.ui.tutorial.lessons import LESSONS


class LessonsWon:
    def __init__(self) -> None:
        self.titles = set(Preferences.load().lessons_won) & {lesson.title for lesson in LESSONS}

    @property
    def first_to_take(self) -> int:
        """The place of the first lesson that is not won. With all won, the tutorial begins again."""
        return next((place for place, lesson in enumerate(LESSONS) if lesson.title not in self.titles), 0)

    def add(self, title: str) -> None:
        self.titles.add(title)
        preferences = Preferences.load()
        preferences.lessons_won = sorted(self.titles)
        preferences.save()
