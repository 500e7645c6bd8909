"""Private messages follow the player's language, and tables the server's if it chose one."""

import pytest

from cogs.core.message import MAX_LONG_TEXT, MAX_TEXT
from cogs.games.chromeld import typed_cards
from cogs.help.commands import topics
from data.catalogue import LANGUAGES, catalogue
from data.people import preferences
from data.people.preferences import Preferences
from engine.chromeld.cards import DECK, FACES
from render.chromeld.wording import card_name
from tests.support.messages import labels, private_note
from tests.support.setups import add_moderator, deny_bot, give_up, hands, show_to_everyone
from tests.support.venues import make_community


def speak(club, monkeypatch, locales, server="en-US"):
    """Give people, and the server, the Discord locales that the simulator lacks."""
    emit = club.env.backend.emit

    def emit_with_locale(event, payload, *rest, **more):
        if event == "INTERACTION_CREATE":
            user_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = locales.get(user_id, "en-US")
            if "guild_locale" in payload:
                payload["guild_locale"] = server
        emit(event, payload, *rest, **more)

    monkeypatch.setattr(club.env.backend, "emit", emit_with_locale)


async def test_hands_and_notes_follow_the_player_and_the_table_the_server(club, monkeypatch):
    speak(club, monkeypatch, {club.ben.id: "de"}, server="fr")
    await make_community(club)
    await club.ann.slash(club.channel, "chromeld new")
    await club.press(club.ben, club.table_message(), catalogue("fr")("button-join"))
    await club.press(club.ann, club.table_message(), catalogue("fr")("button-start"))
    keys = ("button-hand", "button-pause", "button-take-a-seat")
    assert (
        labels(club.table_message()) == [*map(catalogue("fr"), keys)] != [*map(catalogue(), keys)]
    )
    assert labels(club.dm(club.ann))[-3] == "Resign"
    assert labels(club.dm(club.ben))[-3] == catalogue("de")("button-resign") != "Resign"
    show_to_everyone(club, "end")
    note = private_note(await club.ben.slash(club.channel, "end"))
    assert note == catalogue("de")("moderators-only")


@pytest.mark.parametrize(("community", "language"), [(False, "de"), (True, "en")])
async def test_a_table_is_in_its_openers_language_unless_the_server_chose_one(
    club, monkeypatch, community, language
):
    speak(club, monkeypatch, {club.ann.id: "de"})
    if community:
        await make_community(club)
    await club.ann.slash(club.channel, "chromeld new")
    await club.press(club.ben, club.table_message(), catalogue(language)("button-join"))
    assert catalogue(language)("button-start") in labels(club.table_message())
    panel = (await add_moderator(club).slash(club.channel, "settings")).response.message
    assert ("whoever opens" in panel.components[2].children[0].options[0].label) is not community


async def test_a_chosen_language_beats_discords(club):
    moderator = add_moderator(club)
    panel = (await moderator.slash(club.channel, "settings")).response.message
    await club.choose(moderator, panel, "set-language", "es")
    panel = (await club.ann.slash(club.channel, "preferences")).response.message
    changed = await club.choose(club.ann, panel, "prefer-language", "ru")
    assert catalogue("ru")("prefer-title") in private_note(changed)
    await club.ann.slash(club.channel, "chromeld new")
    assert catalogue("es")("button-join") in labels(club.table_message())


async def test_commands_are_described_in_every_language(club, translated_commands):
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    [hand] = [command for command in sync.json if command["name"] == "hand"]
    described = hand["description_localizations"]
    assert set(described) == {"es-ES", "es-419", "pt-BR", "fr", "de", "ru"}
    assert described["ru"] == catalogue("ru")("command-hand")
    assert not hand.get("name_localizations")

    def texts(node):
        # Discord counts the longest language of each field against a command's 8,000.
        for field in ("name", "description"):
            every = [node.get(field, ""), *(node.get(f"{field}_localizations") or {}).values()]
            yield max(every, key=len)
        for child in (*node.get("options", ()), *node.get("choices", ())):
            yield from texts(child)

    for command in sync.json:
        lengths = [len(text) for text in texts(command)]
        assert max(lengths) <= 100
        assert sum(lengths) <= 8000


@pytest.mark.parametrize(
    ("language", "typed", "move"),
    [
        ("es", "rojo 7", "play R7"),
        ("es", "7 amarilla", "play Y7"),
        ("pt-BR", "Vermelho 7", "play R7"),
        ("fr", "7 bleu", "play B7"),
        ("de", "Grün 3", "play G3"),
        ("de", "rote Sieben", "play R7"),
        ("de", "gruen +2", "play GD"),
        ("ru", "жёлтый 0", "play Y0"),
        ("ru", "желтая 0", "play Y0"),
        ("ru", "+4 синий", "play W4 B"),
    ],
)
def test_typed_cards_take_the_players_colour_names(language, typed, move):
    assert str(typed_cards.read_play(typed, None, catalogue(language))) == move


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_reads_back_from_its_notation_and_its_english_and_local_names(language):
    words = catalogue(language)
    for card in FACES:
        for typed in (card, card_name(card, catalogue()), card_name(card, words)):
            assert typed_cards.find_card(typed, words) == card, typed


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_longest_messages_fit_uncut_in_text(club, language):
    club.ann, club.ben = club.people[:2] = [club.add_member(letter * 32) for letter in "*_"]
    await deny_bot(club, club.channel, "attach_files")
    await club.start_from("chromeld", hands(" ".join(DECK[:-2]), "G3"))
    for person in (club.ann, club.ben):
        await preferences.save(
            club.bot.db, person.id, Preferences(pictures=False, language=language)
        )
    await club.hand(club.ann)
    await give_up(club, club.ben)
    await club.ann.slash(club.channel, "chromawerks new")
    for person, key in ((club.ben, "button-join"), (club.ann, "button-start")):
        await club.press(person, club.table_message(), catalogue(language)(key))
    for _ in range(4):
        await club.wait(121)
        await club.hand(await club.mover())
    for request in club.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        assert len(body.get("content", "")) < MAX_TEXT
        assert all(len(embed["description"]) < MAX_LONG_TEXT for embed in body.get("embeds", ()))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_help_and_privacy_pages_fit_uncut(club, language):
    words = catalogue(language)
    assert [topic for topic in topics() if len(words(f"help-{topic}")) > MAX_TEXT] == []
    await preferences.save(club.bot.db, club.ann.id, Preferences(language=language))
    offer = (await club.ann.slash(club.channel, "privacy")).response.message
    page = private_note(await club.press_raw(club.ann, offer, "privacy-details"))
    assert words("privacy-dm-channel") in page
    assert page.endswith(words("privacy-backups", days=30))
