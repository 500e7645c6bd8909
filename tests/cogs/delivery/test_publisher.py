import pytest

from cli.simulator.internals import as_the_bot
from data.delivery import posts
from data.delivery.posts import PostKind
from data.storage.database import StoreUnavailable
from service.tables.table_changes import SHOW_WITHIN
from tests.support.setups import GRIDS, deny_bot, hands, public_texts


def paths(club, method, start):
    return [
        r.path for r in club.env.http_requests if r.method == method and r.path.startswith(start)
    ]


async def test_a_first_answer_is_edited_and_deleted_as_the_original(club):
    await club.start_from("chromeld", hands("R7 G1", "R2 G3"))
    await club.press(club.ann, club.dm(club.ann), "Red 7")
    await club.ann.slash(club.channel, "table")
    for method in ("PATCH", "DELETE"):
        assert {path.split("/")[-1] for path in paths(club, method, "/webhooks")} == {"@original"}
    assert len(public_texts(club.channel)) == 1


async def test_a_table_whose_row_could_not_be_written_is_not_posted_again(club, monkeypatch):
    async def unavailable(tx, post):
        raise StoreUnavailable("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(posts, "replace", unavailable)
        await club.ann.slash(club.channel, "chromeld new")
    await club.wait(SHOW_WITHIN + 1)
    assert len(public_texts(club.channel)) == 1
    assert not (await club.table()).unshown


@pytest.mark.parametrize(("known", "tries"), [(True, 0), (False, 2)])
async def test_a_refused_nudge_is_not_tried_again_every_turn(club, known, tries):
    await club.start_from("chromawerks", GRIDS, pace="fast")
    if known:
        await deny_bot(club, club.channel, "send_messages")
    else:
        club.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await club.wait(4 * 30 + 1)
    assert (await club.table()).move_count == 4
    here = f"/channels/{club.channel.id}/"
    calls = [r for r in club.env.http_requests if r.method == "POST" and r.path.startswith(here)]
    # At most one nudge for each player, and one warning that their DMs refused.
    assert len(calls) == 2 * tries
    for words in ("it's your turn", "you missed a turn"):
        called = [r.json["content"].split(",")[0] for r in calls if words in r.json["content"]]
        assert called == [f"<@{person.id}>" for person in club.people[:tries]]


async def test_an_answer_that_overlapped_an_older_edit_is_drawn_again(club):
    table = await club.start_from("chromawerks", GRIDS)
    db = club.bot.db
    [post] = [each for each in await posts.of_subject(db, table.id) if each.kind is PostKind.TABLE]
    edits = len(paths(club, "PATCH", "/"))
    with as_the_bot(club.env):
        async with club.bot.publisher.editing(post):
            await db.write(lambda tx: posts.replace(tx, post._replace(version=post.version - 1)))
    await club.wait(SHOW_WITHIN + 1)
    assert len(paths(club, "PATCH", "/")) == edits + 1
