"""Channel mentions and message links, drawn as Discord draws them: a short name to press.

The simulator leaves a mention dead, and in a DM unread, and spells a link out in full.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from simcord import ChannelHandle

Token = dict[str, Any]

MENTION = re.compile(r"(<#\d{1,20}>)")
LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/(\d{1,20})(/\d+)?")


def link_places(node: object, places: Mapping[int, ChannelHandle]) -> None:
    """In every text of a snapshot's messages, embeds and all."""
    if isinstance(node, list):
        for child in node:
            link_places(child, places)
    elif isinstance(node, dict):
        for key, child in node.items():
            if key.endswith("_tokens") and child:
                node[key] = _linked(child, places)
            else:
                link_places(child, places)


def _linked(tokens: list[Token], places: Mapping[int, ChannelHandle]) -> list[Token]:
    linked: list[Token] = []
    address = None  # of the link that the token is in
    for token in tokens:
        match token:
            case {"children": list(children)}:
                linked.append({**token, "children": _linked(children, places)})
            case {"type": "link_open" | "link_close"}:
                address = token.get("href")
                linked.append(token)
            case {"type": "text", "content": text} if address:
                linked.append(_shortened(token, places) if text == address else token)
            case {"type": "text", "content": text}:
                linked.extend(_read_mentions(text, places))
            case {"type": "mention", "kind": "channel", "id": id} if int(id) in places:
                linked.extend(_link_to(places[int(id)]))
            case _:
                linked.append(token)
    return linked


def _shortened(spelt_out: Token, places: Mapping[int, ChannelHandle]) -> Token:
    found = LINK.fullmatch(spelt_out["content"])
    if found and (place := places.get(int(found[1]))):
        return _name(place, " › 💬" if found[2] else "")
    return spelt_out


def _read_mentions(text: str, places: Mapping[int, ChannelHandle]) -> Iterator[Token]:
    for part in filter(None, MENTION.split(text)):
        if MENTION.fullmatch(part) and (place := places.get(int(part[2:-1]))):
            yield from _link_to(place)
        else:
            yield {"type": "text", "content": part}


def _link_to(place: ChannelHandle) -> tuple[Token, ...]:
    address = f"https://discord.com/channels/{place.guild.id if place.guild else '@me'}/{place.id}"
    return {"type": "link_open", "href": address}, _name(place), {"type": "link_close"}


def _name(place: ChannelHandle, suffix: str = "") -> Token:
    name = f"#{place.name}" if place.guild else "@DMs"
    return {"type": "mention", "kind": "channel", "id": str(place.id), "label": name + suffix}
