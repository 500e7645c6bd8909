"""Every language has every message, with the right placeholders, within Discord's limits."""

import ast
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from data.catalogue import ENGLISH, LANGUAGES, LOCALES, catalogue, language_for, read_also

ROOT = Path(__file__).parents[2]
LONGEST_NAME = "N" * 32
# By the start of a message's key. Anything else must fit one message.
LIMITS = {
    "button-": 80,
    "action-flip": 80,
    "action-swap": 80,
    **dict.fromkeys(("command-", "option-chrom", "menu-", "rule-", "mode-", "topic-"), 100),
    **dict.fromkeys(("pace-", "order-", "preview-", "thread-", "language-", "period-"), 100),
}


class Parts(Visitor):
    def __init__(self, message):
        self.variables, self.selections = set(), []
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):
        named = (v.key.name for v in node.variants if isinstance(v.key, fluent.Identifier))
        self.selections.append(set(named))
        self.generic_visit(node)


@cache
def messages(language):
    found = {}
    for path in (LOCALES / language).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, fluent.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, fluent.Message):
                assert entry.id.name not in found, f"{entry.id.name} stands twice"
                found[entry.id.name] = Parts(entry)
    return found


def test_each_of_discords_locales_finds_its_language():
    locales = ("en-GB", "es-419", "es-ES", "pt-BR", "fr", "de", "ru", "ja", None)
    assert list(map(language_for, locales)) == [
        "en",
        "es",
        "es",
        "pt-BR",
        "fr",
        "de",
        "ru",
        "en",
        "en",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_exactly_the_english_keys_and_placeholders(language):
    def placeholders(of):
        return {key: parts.variables for key, parts in messages(of).items()}

    assert placeholders(language) == placeholders(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_every_form_that_its_language_needs(language):
    needed = set(map(Locale.parse(language, sep="-").plural_form, range(200)))
    for key, parts in messages(language).items():
        for forms in parts.selections:
            if forms & {"one", "few", "many", "other"}:
                # "other" is the default, so it may stand in for Russian's "many".
                assert needed - {"many"} <= forms, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_within_discords_limits(language, caplog):
    for key, parts in messages(language).items():
        limit = next((most for start, most in LIMITS.items() if key.startswith(start)), 2000)
        for number in (0, 1, 2, 5, 108):
            details = {
                name: LONGEST_NAME if name == "player" else number for name in parts.variables
            }
            assert 0 < len(catalogue(language)(key, **details)) <= limit, key
    assert not caplog.records


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_parsed_on_demand_reads_as_if_all_files_were_parsed(language):
    bundle = FluentBundle([language], use_isolating=False)
    for path in (LOCALES / language).glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    for key, parts in messages(language).items():
        details = dict.fromkeys(parts.variables, 2)
        expected, _ = bundle.format_pattern(bundle.get_message(key).value, details)
        assert catalogue(language)(key, **details) == expected, key


def test_every_key_that_the_code_names_exists():
    callers = {"words", "Refusal", "IllegalMove", "UnreadableMove", "BadOption", "translated"}
    named = set()
    for folder in ("cli", "cogs", "engine", "render", "service"):
        for path in (ROOT / folder).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in callers:
                    key = call.args[0]
                    keys = [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]
                    named |= {each.value for each in keys if isinstance(each, ast.Constant)}
    assert len(named) > 200
    assert named - set(messages(ENGLISH)) == set()


@pytest.fixture
def own_messages(tmp_path):
    (tmp_path / ENGLISH).mkdir()
    (tmp_path / ENGLISH / "own.ftl").write_text(
        'own-braces = { "{" }{ $name }{ "}" } { $name } has { $count }\n'
        "own-choice = { $mood ->\n  [glad] Hooray\n *[other] Oh\n}, { $name }, you are { $mood }\n",
        encoding="utf-8",
    )
    read_also(tmp_path)
    yield catalogue()
    read_also()


@pytest.mark.parametrize("name", ["Ann", "", "{count}", "}{", "%s", "\0count\0"])
def test_a_string_goes_into_a_message_as_it_is(own_messages, name):
    assert own_messages("own-braces", name=name, count=1234) == f"{{{name}}} {name} has 1,234"


def test_a_string_can_choose_a_messages_wording(own_messages):
    assert own_messages("own-choice", mood="glad", name="Ann") == "Hooray, Ann, you are glad"
    assert own_messages("own-choice", mood="sad", name="Bob") == "Oh, Bob, you are sad"
