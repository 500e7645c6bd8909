"""Tapping through the menu."""


async def tap(club, person, message, *labels):
    """Each label is on the answer to the one before. Gives the last press."""
    for label in labels:
        result = await club.press(person, message, label)
        message = result.response.message
    return result
