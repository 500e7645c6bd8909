from datetime import UTC, datetime

from discord.utils import time_snowflake

from data import form_drafts
from tests.data.finishes import GUILD, MARCH


async def test_a_draft_belongs_to_its_server_and_lasts_a_day(db):
    draft_id, entries = time_snowflake(datetime.fromtimestamp(MARCH, UTC)), {"zone": ["\0\ud83d'"]}
    await form_drafts.save(db, draft_id, GUILD, entries)
    assert await form_drafts.load(db, draft_id, GUILD + 1) is None
    for age, left in ((form_drafts.KEPT_FOR - 1, entries), (form_drafts.KEPT_FOR + 1, None)):
        await form_drafts.remove_old(db, MARCH + age)
        assert await form_drafts.load(db, draft_id, GUILD) == left
