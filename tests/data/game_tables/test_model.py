from dataclasses import replace

import pytest

from tests.data.stored_games import dealt


def test_a_changed_table_is_a_new_one_and_as_replace_would_make_it():
    table = dealt()
    assert table.changed(paused=True, version=9) == replace(table, paused=True, version=9)
    assert (table.paused, table.version) == (False, 1)


def test_a_change_to_a_field_that_no_table_has_is_refused():
    with pytest.raises(TypeError, match="no pasued"):
        dealt().changed(pasued=True)
