"""The manual names only what exists: pages, headings, files, commands and options."""

import re
import shlex
from functools import cache
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from cli.main import COMMANDS, Parser, main
from scripts import command_reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMAND_LINE = ROOT / "docs" / "command-line.md"
FOLDERS = (
    *("engine", "render", "data", "service", "cogs", "cli"),
    *("tests", "benchmarks", "scripts", "deploy", "docs", ".ci"),
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    found, parsed = [], tokens(page)
    for heading in (parsed[n + 1] for n, each in enumerate(parsed) if each.type == "heading_open"):
        title = "".join(each.content for each in heading.children)
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        found.append(anchor)
    return {
        f"{anchor}-{earlier}" if (earlier := found[:n].count(anchor)) else anchor
        for n, anchor in enumerate(found)
    }


def links(page):
    for token in tokens(page):
        yield from (token.attrs[name] for name in ("href", "src") if name in token.attrs)
        if token.type.startswith("html"):
            yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)


def leads_somewhere(link, page):
    address = urlsplit(link)
    if address.scheme:
        return True
    target = (page.parent / unquote(address.path)).resolve() if address.path else page
    return target.exists() and unquote(address.fragment) in ("", *anchors_if_a_page(target))


def anchors_if_a_page(path):
    return anchors(path) if path.suffix == ".md" else ()


@each_page
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


@cache
def source_paths():
    paths = [*ROOT.iterdir(), *(each for name in FOLDERS for each in (ROOT / name).rglob("*"))]
    return "".join(f"/{each.relative_to(ROOT).as_posix()}\n" for each in paths)


def is_in_the_project(path):
    """A path may leave out its first folders, and `<game>` stands for any name."""
    pattern = "[^/\n]+".join(map(re.escape, re.split(r"<\w+>|\*", path.rstrip("/"))))
    start = "(?m)^" if path.split("/")[0] in FOLDERS else ""
    return re.search(f"{start}/{pattern}\n", source_paths()) is not None


def named_paths(page):
    for code in (each.content for each in tokens(page) if each.type in ("code_inline", "fence")):
        for module in re.findall(r"-m ((?:benchmarks|scripts|tests)\.[\w.]+)", code):
            yield f"{module.replace('.', '/')}.py"
        for word in re.findall(r"[\w./<>*-]*[\w/]", code):
            is_in_a_folder = "/" in word and word.split("/")[0] in FOLDERS
            if is_in_a_folder or re.fullmatch(r"[\w<].*\.(py|ftl|sql|toml|md)", word):
                yield word


@each_page
def test_every_source_file_that_a_page_names_exists(page):
    assert [path for path in named_paths(page) if not is_in_the_project(path)] == []


async def test_the_command_reference_is_up_to_date(club):
    written = command_reference.PAGE.read_text("utf-8")
    advice = "run: python -m scripts.command_reference"
    assert written == command_reference.reference(club.bot.tree), advice


def parser_of(name):
    parser = Parser(prog=name, add_help=False)
    import_module(f"cli.{COMMANDS[name][0]}").add_arguments(parser)
    return parser


def described_commands():
    """Each terminal command's own section, or else its row in the page's first tables."""
    text = COMMAND_LINE.read_text("utf-8")
    overview = text.split("\n## ")[0]
    rows = re.findall(r"(?m)^\| \[?`([a-z-]+)[ `](.*)", overview)
    sections = re.findall(r"(?ms)^## [^\n]*\n\n`chromatable ([a-z-]+)(.*?)(?=^## |\Z)", text)
    return dict(rows), dict(sections)


def test_the_page_of_the_command_line_lists_every_command():
    rows, _ = described_commands()
    assert rows.keys() == COMMANDS.keys()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_terminal_command_is_described_with_exactly_its_options(name):
    rows, sections = described_commands()
    text = sections.get(name) or rows[name]
    actions = parser_of(name)._actions
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text)) == {
        option for action in actions for option in action.option_strings
    }
    choices = [choice for action in actions for choice in action.choices or ()]
    assert [choice for choice in choices if f"`{choice}`" not in text] == []


def test_every_example_of_a_terminal_command_can_be_read():
    blocks = [each.content for page in PAGES for each in tokens(page) if each.type == "fence"]
    examples = re.findall(
        r"(?m)^(?:chromatable|python3? start\.py) (?!test)([a-z].*)", "".join(blocks)
    )
    assert examples
    for name, *arguments in (shlex.split(each, comments=True) for each in examples):
        parser_of(name).parse_intermixed_args(arguments)  # raises WrongUse


def test_the_example_records_can_be_replayed(tmp_path):
    records = [each.content for each in tokens(COMMAND_LINE) if each.info == "json"]
    assert records
    for record in records:
        (tmp_path / "game.json").write_text(record, encoding="utf-8")
        assert main(["replay", str(tmp_path / "game.json")]) == 0
