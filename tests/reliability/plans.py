"""The games that the long runs play."""

from engine.chromeld.state import HOUSE_RULES
from tests.strict_discord.party import Plan


def any_plan(chance, *, solitaires=True):
    kind = chance.choices(("chromeld", "duel", "draft", "solo"), (30, 50, 10, 10 * solitaires))[0]
    if kind == "solo":
        options = {"mode": chance.choice(("solo1", "solo2"))}
        walks_away = chance.random() < 0.05
        return Plan("chromawerks solo", options, 1, (0,) * walks_away, 0, chance.randint(1, 6))
    level = chance.choice(("easy", "normal"))
    if kind == "chromeld":
        seats = chance.randint(5, 8) if chance.random() < 0.15 else chance.choice((2, 2, 3, 4))
        people = chance.randint(1, seats - 1) if chance.random() < 0.3 else seats
        options = {rule: chance.random() < 0.3 for rule in HOUSE_RULES}
        # Without the option, the fifth to press Join asks the host.
        if seats > 4 and (people < seats or chance.random() < 0.5):
            options["party"] = True
        command, options = "chromeld new", {**options, "computers": seats - people, "level": level}
    else:
        people = 1 if chance.random() < 0.25 else 2
        command, options = "chromawerks new", {"setup": kind, "limit": chance.randint(1, 3)}
        options |= {"level": level} if people == 1 else {}
    absent = tuple(person for person in range(people) if chance.random() < 0.08)
    options["pace"] = chance.choice(("fast", "normal") if absent else ("fast", "normal", "slow"))
    quitter = chance.randrange(people) if chance.random() < 0.25 else None
    starts = options["pace"] == "slow" or chance.random() > 0.015
    return Plan(command, options, people, absent, quitter, chance.randint(0, 12), starts)
