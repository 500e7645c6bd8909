"""A message is parsed alone, when it is first used."""

import pytest

from data.catalogue import catalogue, read_also

TEXTS = """
# first = a comment
first = { second } and { -term }
second =
    one
    two = { third }
## A heading
third = three { first-unused }
first-unused = !
-term = a term
"""


@pytest.fixture
def words(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "more.ftl").write_text(TEXTS)
    read_also(tmp_path)
    yield catalogue()
    read_also()


def test_a_message_brings_in_all_that_it_refers_to(words):
    assert words("first") == "one\ntwo = three ! and a term"


def test_only_a_lines_first_word_is_a_key(words):
    assert [words.has(key) for key in ("third", "two", "-term")] == [True, False, False]
