"""Everything that players read, in Fluent files under `locales/<language>/`."""

import logging
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from engine.reading import fold

log = logging.getLogger(__name__)

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
_other_folders: list[Path] = []
_KEY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_MAY_BE_A_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


class Catalogue:
    """One language's messages. A message that it lacks comes in English."""

    def __init__(self, language: str) -> None:
        self.language = language

    @cached_property
    def _sources(self) -> dict[str, str]:
        """Unparsed messages by key. Parsing every language at start would take 1 s and 16 MB."""
        sources: dict[str, str] = {}
        for folder in (LOCALES, *_other_folders):
            for path in sorted((folder / self.language).glob("*.ftl")):
                _, *keys_and_texts = _KEY.split(path.read_text(encoding="utf-8"))
                for key, text in zip(keys_and_texts[::2], keys_and_texts[1::2], strict=True):
                    sources.setdefault(key, text)
        return sources

    @cached_property
    def _bundle(self) -> FluentBundle:
        # Isolation marks would break Discord's markdown and mentions.
        return FluentBundle([self.language], use_isolating=False)

    def has(self, key: str) -> bool:
        if self._bundle.has_message(key):
            return True
        if key in self._sources:
            self._parse(key, set())
        return self._bundle.has_message(key)

    def _parse(self, key: str, seen: set[str]) -> None:
        """Adds the messages that it refers to first, since another thread may use it at once."""
        seen.add(key)
        for other in _MAY_BE_A_REFERENCE.findall(source := self._sources[key]):
            if other in self._sources and other not in seen:
                self._parse(other, seen)
        self._bundle.add_resource(FluentParser(with_spans=False).parse(f"{key} ={source}"))

    @lru_cache(maxsize=4096, typed=True)  # noqa: B019 (a catalogue lives as long as the process)
    def __call__(self, key: str, /, **details: object) -> str:
        if not self.has(key) and self.language != ENGLISH:
            return catalogue(ENGLISH)(key, **details)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, details)
        if errors:
            log.error("Message %s in %s is faulty: %s", key, self.language, errors)
        return str(text)


@lru_cache(maxsize=64)
def language_for(locale: str | None) -> str:
    """Our nearest language to a Discord locale such as `es-419`."""
    if locale in LANGUAGES:
        return locale
    base = (locale or ENGLISH).partition("-")[0]
    return next((ours for ours in LANGUAGES if ours.partition("-")[0] == base), ENGLISH)


@cache
def _load(language: str) -> Catalogue:
    return Catalogue(language)


def catalogue(locale: str | None = None) -> Catalogue:
    return _load(language_for(locale))


@cache
def in_any_language(key: str) -> frozenset[str]:
    """The words that a message lists between commas, from all languages, folded for a parser."""
    lists = (catalogue(language)(key) for language in LANGUAGES)
    return frozenset(fold(word) for listed in lists for word in listed.split(","))


def read_also(*folders: Path) -> None:
    """From now on, read these folders too, and no others. Each is laid out like `locales/`."""
    _other_folders[:] = folders
    _load.cache_clear()
