"""Chromeld's picture and buttons: the public table, and a hand."""

from collections.abc import Collection

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import PHONE_ROW, ROW_WIDTH, Button, Menu, Option, Row, in_rows, lines
from cogs.tables.screens.viewing import Body, Viewing
from data.people.preferences import Preferences
from data.servers.server_settings import ServerSettings
from engine.chromeld.cards import COLOR_OF, COLORS, PENALTY, WILDS, Card
from engine.chromeld.state import DRAW, HOUSE_RULES, PASS, Move, Options, View
from render import chromeld
from render.chromeld.text import rule_names
from render.chromeld.wording import card_name, color_name, rank_name
from render.scene import Scene
from render.words import Words

MOST_CARD_BUTTONS = 4 * ROW_WIDTH
_MOST_NAMED_IN_FULL = 6
_MOST_SWAP_BUTTONS = 3
# The same shapes as on the cards, so that colour is never the only signal.
EMOJI = {"R": "🔺", "G": "🟩", "B": "🔵", "Y": "⭐", None: "🌈"}


def options(viewing: Viewing) -> list[str]:
    return rule_names(Options(**viewing.table.options), viewing.words)


def options_menu(viewing: Viewing) -> Menu:
    chosen = [rule for rule, on in viewing.table.options.items() if on]
    return rules_menu(button_id("rules", viewing.table.id), chosen, viewing.words)


def rules_menu(menu_id: str, chosen: Collection[str], words: Words) -> Menu:
    offered = [
        Option(words(f"rule-{rule}"), rule, words(f"rule-{rule}-summary"), rule in chosen)
        for rule in HOUSE_RULES
    ]
    return Menu(words("menu-house-rules"), menu_id, offered, several=True)


def settings_line(settings: ServerSettings, words: Words) -> str:
    rules = ", ".join(words(f"rule-{rule}") for rule in settings.choice("house_rules"))
    return words("settings-rules", rules=rules) if rules else words("settings-no-rules")


def settings_menu(settings: ServerSettings, words: Words) -> Menu:
    return rules_menu(button_id("set-rules"), settings.choice("house_rules"), words)


def lesson_button(move: Move, custom_id: str, words: Words) -> Button:
    if not move.card:
        return Button(words("button-draw"), custom_id)
    label = card_name(move.card, words)
    if move.color:
        label += f": {color_name(move.color, words)}"
    return Button(label, custom_id, emoji=EMOJI[move.color or COLOR_OF[move.card]])


def lesson_hand(view: View, scene: Scene, preferences: Preferences) -> Body | None:
    if not view.hand:
        return None
    if preferences.pictures:
        return Body(chromeld.hand(view, scene, "dealt"))
    return Body(None, chromeld.hand_text(view, scene, preferences.hand_order))


def hand_text(viewing: Viewing) -> str:
    text = chromeld.hand_text(viewing.view, viewing.text_scene, viewing.preferences.hand_order)
    return text.replace("\n", " ")


def past_hand(viewing: Viewing, view: View) -> Body:
    """Once the hand is empty, the picture is the table's."""
    order = viewing.preferences.hand_order
    if not viewing.preferences.pictures:
        return Body(None, chromeld.hand_text(view, viewing.text_scene, order))
    return Body(chromeld.hand(view, viewing.scene, order) if view.hand else None)


def body(viewing: Viewing) -> Body:
    view, pictures = viewing.view, viewing.preferences.pictures
    if viewing.seat is None or not view.hand or not viewing.table.is_open:
        picture = chromeld.table(view, viewing.scene) if pictures else None
        return Body(
            picture, rows=[[viewing.table_button("button-hand", "hand", ButtonStyle.primary)]]
        )
    controls = _controls(viewing, view)
    if not pictures:
        return controls._replace(text=lines(hand_text(viewing), controls.text))
    order = viewing.preferences.hand_order
    return controls._replace(picture=chromeld.hand(view, viewing.scene, order))


def _controls(viewing: Viewing, view: View) -> Body:
    """Draw and Pass keep to the first row and Resign to the last, so neither meets the other."""
    words, pick = viewing.words, viewing.pick
    plays: dict[Card, list[Move]] = {}
    for move in view.legal:
        if move.card:
            plays.setdefault(move.card, []).append(move)
    if len(plays.get(pick, ())) > 1:
        key = "prompt-color" if pick in WILDS else "prompt-swap-hands"
        choices = [_completion(viewing, view, move) for move in plays[pick]]
        prompt = words(key, card=card_name(pick, words))
        is_crowd = pick not in WILDS and len(choices) > _MOST_SWAP_BUTTONS
        row: Row = [_swap_menu(viewing, plays[pick], choices)] if is_crowd else choices
        return Body(None, prompt, [row, [viewing.back_button()]], is_step=True)

    cards = chromeld.sorted_hand(plays, viewing.preferences.hand_order)
    draw = _draw_or_pass(viewing, view)
    colors: list[Button] = []
    if len(cards) + len(draw) > MOST_CARD_BUTTONS:  # a big hand on a turned-up Wild
        if pick in COLORS:
            buttons = _card_buttons(viewing, view, [plays[c] for c in cards if COLOR_OF[c] == pick])
            return Body(None, "", [*_rows(buttons), [viewing.back_button()]], is_step=True)
        held = {COLOR_OF[card] for card in cards}
        colors = [
            viewing.pick_button(f"{color_name(color, words)}…", color, emoji=EMOJI[color])
            for color in COLORS
            if color in held
        ]
        cards = [card for card in cards if card in WILDS]
    buttons = colors + _card_buttons(viewing, view, [plays[card] for card in cards])
    buttons = buttons + draw if len(buttons) < PHONE_ROW else draw + buttons
    prompt = words("prompt-jump-in") if plays and view.seat != view.turn else ""
    return Body(None, prompt, [*_rows(buttons or [_idle_draw(viewing)]), _last_row(viewing)])


def _idle_draw(viewing: Viewing) -> Button:
    """A disabled Draw. Its id never changes, so a waiting hand can reuse its cached view."""
    custom_id = button_id("move", viewing.table.id, 0, str(DRAW))
    return Button(viewing.words("button-draw"), custom_id, disabled=True)


def _rows(buttons: list[Button]) -> list[Row]:
    fit_a_phone = len(buttons) <= MOST_CARD_BUTTONS // ROW_WIDTH * PHONE_ROW
    return list(in_rows(buttons, PHONE_ROW if fit_a_phone else ROW_WIDTH))


def _last_row(viewing: Viewing) -> Row:
    table, seat = viewing.table, viewing.view.seat
    # Hint stays between turns, so that Resign never moves into its place.
    hint = viewing.table_button("button-hint", "hint")._replace(disabled=seat != table.turn)
    row = [hint, viewing.leave_button()] if table.allows_hints else [viewing.leave_button()]
    all_kept = len(table.recent) == table.move_count
    if viewing.by_dm and all_kept and not any(turn.chosen_by(seat) for turn in table.recent):
        row.append(viewing.table_button("button-no-dms", "no-dms"))
    return row


def _card_buttons(viewing: Viewing, view: View, plays: list[list[Move]]) -> list[Button]:
    """Many fit under a picture only if the sign alone gives the colour."""
    short = viewing.preferences.pictures and len(plays) > _MOST_NAMED_IN_FULL
    return [_card_button(viewing, view, ways, short=short) for ways in plays]


def _card_button(viewing: Viewing, view: View, ways: list[Move], *, short: bool) -> Button:
    card = ways[0].card
    label, emoji = card_name(card, viewing.words), EMOJI[COLOR_OF[card]]
    if short:  # "Draw 2" alone would read as the button that draws
        label = f"+{PENALTY[card]}" if card in PENALTY else rank_name(card, viewing.words)
    if view.seat != view.turn:
        label = viewing.words("button-jump-in", card=label)
    elif not viewing.preferences.pictures:
        label = viewing.words("button-play", card=label)
    # A last card wins at once, so its colour is not worth asking for.
    if len(ways) == 1 or len(view.hand) == 1:
        return viewing.move_button(label, ways[0], emoji=emoji)
    return viewing.pick_button(label, card, emoji=emoji)


def _completion(viewing: Viewing, view: View, move: Move) -> Button:
    if move.target is None:
        assert move.color is not None
        label = color_name(move.color, viewing.words)
        return viewing.move_button(label, move, emoji=EMOJI[move.color])
    name, count = viewing.scene.names[move.target], view.counts[move.target]
    return viewing.move_button(viewing.words("button-swap-hands", player=name, count=count), move)


def _swap_menu(viewing: Viewing, swaps: list[Move], choices: list[Button]) -> Menu:
    """So many names as buttons would fill a phone, and one would lie under a second tap."""
    offered = [Option(each.label, str(move)) for move, each in zip(swaps, choices, strict=True)]
    menu_id = button_id("move", viewing.table.id, viewing.table.move_stamp)
    return Menu(viewing.words("menu-swap-hands"), menu_id, offered)


def _draw_or_pass(viewing: Viewing, view: View) -> list[Button]:
    words = viewing.words
    labels = {
        DRAW: words("button-take-stack", count=view.stack) if view.stack else words("button-draw"),
        PASS: words("button-pass"),
    }
    return [
        viewing.move_button(label, move, ButtonStyle.primary)
        for move, label in labels.items()
        if move in view.legal
    ]
