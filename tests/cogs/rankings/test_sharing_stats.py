"""A shared profile is for the channel, like any other share."""

from tests.support.setups import ann_wins, deny_bot


async def shared(club):
    result = await club.ann.slash(club.channel, "stats", share=True)
    assert not result.response.ephemeral
    return result.response.message


async def test_it_is_in_the_servers_language(club):
    await ann_wins(club)
    settings = '{"language": "de"}'
    sql = "INSERT INTO server_settings (guild_id, settings) VALUES (?, ?)"
    await club.bot.db.write(lambda tx: tx.execute(sql, club.guild.id, settings))
    message = await shared(club)
    assert "Wertung" in message.content and "Wertung" in message.attachments[0].description
    assert "Rating" in (await club.ann.slash(club.channel, "stats")).response.message.content


async def test_it_goes_without_its_chart_where_the_bot_may_not_attach_files(club):
    await ann_wins(club)
    await deny_bot(club, club.channel, "attach_files")
    message = await shared(club)
    assert "1079" in message.content and not message.attachments


async def test_it_is_posted_even_if_its_answer_had_to_be_deferred(club, monkeypatch):
    await ann_wins(club)
    monkeypatch.setattr("cogs.core.reply.LARGE_FILE", 0)
    await club.ann.slash(club.channel, "stats", share=True)
    assert "Rating **1079 (new)**" in club.table_message().content
