"""A knockout, cut into parts that fit a phone: the round being played first, then earlier ones."""

from collections.abc import Iterator, Sequence

from engine.tournaments.knockout import Tie, bracket
from render.scene import Picture
from render.tournaments.bracket_picture import bracket_picture
from render.tournaments.sheet import Names, Sheet, Style

Rounds = Sequence[Sequence[Tie]]

_MOST_ROWS = 16


class BracketPage:
    def __init__(self, sheet: Sheet, columns: Rounds, final: int) -> None:
        self._sheet, self._columns, self._final = sheet, columns, final
        self.entrants = {who for tie in columns[0] for who in tie.entrants if who is not None}

    def lines(self, names: Names, style: Style) -> list[str]:
        lines = []
        for ties in reversed(self._columns):  # the latest first, as the end may be cut
            known = [tie for tie in ties if any(who is not None for who in tie.entrants)]
            if known:
                lines.append(style.quiet.format(self._heading(ties[0].round)))
                lines += (self._line(tie, names, style) for tie in known)
        return lines

    def picture(self, subtitle: str, alt: str) -> Picture:
        headings = [self._heading(ties[0].round) for ties in self._columns]
        return bracket_picture(self._sheet, subtitle, headings, self._columns, self._final, alt)

    def _heading(self, number: int) -> str:
        words, to_go = self._sheet.words, self._final - number
        if to_go < 2:
            return words("sheet-semi-finals" if to_go else "sheet-final")
        if to_go == 2 and self._sheet.crosstable.is_duel:
            return words("sheet-quarter-finals")
        return words("sheet-round", number=number)

    def _line(self, tie: Tie, names: Names, style: Style) -> str:
        words = self._sheet.words
        if tie.through is not None and tie.round == self._final and tie.is_voided:
            seated = " – ".join(names[who] for who in tie.matches[-1].seats)
            return f"{seated} · {words('sheet-voided')}"
        if tie.through is not None:
            player = style.strong.format(names[tie.through])
            others = [names[who] for who in tie.entrants if who is not None and who != tie.through]
            last = tie.round == self._final
            if not others:
                return words("sheet-champion-alone" if last else "sheet-bye", player=player)
            key = "sheet-champion" if last else "sheet-goes-on"
            text = words(key, player=player, others=", ".join(others))
            return f"{text} · {words('sheet-voided')}" if tie.is_voided else text
        seats = " – ".join("?" if who is None else names[who] for who in tie.entrants)
        if tie.decided:
            return f"{seats} · {words('sheet-nobody-goes-on')}"
        if not tie.matches:
            return seats
        return f"{seats} · {words('sheet-playing' if len(tie.matches) == 1 else 'sheet-replay')}"


def bracket_pages(sheet: Sheet) -> list[BracketPage]:
    rounds = bracket(sheet.crosstable)
    depth = 3 if sheet.crosstable.is_duel else 2
    first = max(0, min(sheet.crosstable.round - 1, len(rounds) - depth))
    starts = [*range(first, 0, -depth), 0]
    return [
        BracketPage(sheet, columns, len(rounds))
        for start in starts
        for columns in _parts(rounds[start : start + depth])
    ]


def _parts(rounds: Rounds) -> Iterator[Rounds]:
    """Neighbouring ties of the last of these rounds, with all that feeds them."""
    taken: list[Tie] = []
    for tie in rounds[-1]:
        rows = sum(len(each.entrants) for each in _feeding(rounds, [*taken, tie])[0])
        if taken and rows > _MOST_ROWS:
            yield _feeding(rounds, taken)
            taken = []
        taken.append(tie)
    yield _feeding(rounds, taken)


def _feeding(rounds: Rounds, last: Sequence[Tie]) -> Rounds:
    columns = [last]
    for earlier in reversed(rounds[:-1]):
        columns.insert(0, [earlier[slot] for tie in columns[0] for slot in tie.feeders])
    return columns
