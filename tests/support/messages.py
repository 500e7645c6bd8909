"""Reading what the bot sent, as a person would."""

import discord

from tests.strict_discord.mentions import as_written


def buttons(message, *, disabled=False):
    children = [child for row in message.components for child in row.children]
    return [c for c in children if isinstance(c, discord.Button) and c.disabled == disabled]


def labels(message):
    return [button.label for button in buttons(message)]


def find_button(message, label):
    found = [button for button in buttons(message) if button.label == label]
    assert len(found) == 1, f"{label!r} is not one of {labels(message)}"
    return found[0]


def text(message):
    parts = [message.content, *(embed.description for embed in message.embeds)]
    return as_written("\n".join(parts))


def private_note(result):
    """The text of an interaction's last answer, which only its sender may see."""
    answer = [result.response, *result.followups][-1]
    assert answer.ephemeral, answer
    return text(answer)
