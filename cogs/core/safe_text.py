"""People's text stays text: no pings, markdown, links or direction tricks."""

import re
import unicodedata

_MARKDOWN = re.compile(r"[\\*_~`|>#\[\]<]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# A zero-width space after these stops mentions, links and :emoji: from forming.
_BREAKS = re.compile(r"([@<:]|\.(?=\w))")
_JOINERS = "\u200d\u200c"  # the first holds one emoji together
# Persian and Hindi are spelled with a non-joiner between some letters. Elsewhere it only hides.
_STRAY_NON_JOINER = re.compile("(?<![\u0600-\u0dff])\u200c|\u200c(?![\u0600-\u0dff])")


def visible(text: str) -> str:
    """For labels, which show no markdown: without control and direction marks."""
    if text.isprintable():  # nearly every name, and it has no such marks
        return " ".join(text.split()) or "?"
    kept = (
        c
        for c in _STRAY_NON_JOINER.sub("", text)
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split()) or "?"


def escaped(text: str) -> str:
    """For message text."""
    text = _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", visible(text)))
    text = _BREAKS.sub("\\1\u200b", text)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\u2068{text}\u2069"  # a right-to-left name must not turn its line around
    return text
