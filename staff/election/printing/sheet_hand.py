"""A player's cards on their sheet, to cross off."""

import math
from collections import Counter
from collections.abc import Sequence

from staff.core.text import Text
from staff.election.cards.base import Card
from staff.election.decks import HAND_SIZE
from staff.election.printing.order import Order
from staff.election.rules.hands import hand_of
from staff.election.rules.player import Player
from staff.election.rules.spares import spare_for
from staff.formats.pdf import fonts
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.lines import POINT
from staff.formats.pdf.shapes import BLACK, BOLT, GREY, HOUSE, RULE

_ACROSS, _GAP, _SIDES, _ENDS = 3, 1.6, 2, 1.1
_NUMBER_SIZE, _TICK, _CHIP, _ICON = 13, 3.8, 3, 2.6
_SIZES, _EASY_SIZE = (11, 10, 9, 8, 7, 6, 5, 4), 8


def cards_of(order: Order, player: Player) -> list[Card]:
    spare = spare_for(order.game, player.number)
    return [order.game.card(card) for card in order.game.dealt.get(player.number, spare.cards if spare else ())]


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    return [cards[start : start + _ACROSS] for start in range(0, len(cards), _ACROSS)]


def _inner_width(width: float) -> float:
    return (width - _GAP * (_ACROSS - 1)) / _ACROSS - 2 * _SIDES


def _number_width(card: Card) -> float:
    return min(22, fonts.width(fonts.with_stand_ins(card.id), True) * _NUMBER_SIZE * POINT + 0.1)


def _kind(card: Card) -> Text:
    kind = Text("kit.lasting" if card.effect.lasting else "kit.instant")
    return Text("sheet.kind_topic", kind=kind, topic=card.topic) if card.effect.lasting and card.topic.en else kind


def _head_and_foot(page: Drawing, card: Card, width: float) -> tuple[float, float]:
    """Their heights, which a long title or topic adds to."""
    title = page.height_of(card.title, width - _number_width(card) - _TICK - 3, 6, bold=True)
    kind = page.height_of(_kind(card), width - _ICON - 2 - _CHIP * len(set(card.colours)), 5)
    return max(4.6, title), max(_ICON, kind)


def _heights(page: Drawing, cards: Sequence[Card], width: float, size: float) -> list[float]:
    inner = _inner_width(width)

    def height(card: Card) -> float:
        return sum(_head_and_foot(page, card, inner)) + page.height_of(card.wording, inner, size) + 2 * _ENDS + 1.2

    return [max(map(height, row)) for row in _rows(cards)]


def height_needed(page: Drawing, cards: Sequence[Card], width: float, size: float) -> float:
    heights = _heights(page, cards, width, size)
    return sum(heights) + _GAP * (len(heights) - 1)


def draw_hand(order: Order, page: Drawing, box: Box, player: Player) -> None:
    """In the largest type in which all fit. A row with a long wording is taller."""
    cards = cards_of(order, player)
    if not cards:
        _blanks(page, box, min(map(len, order.game.dealt.values()), default=HAND_SIZE))
        return
    size = next((each for each in _SIZES if height_needed(page, cards, box.width, each) <= box.height), _SIZES[-1])
    heights = _heights(page, cards, box.width, size)
    spare = (box.height - height_needed(page, cards, box.width, size)) / len(heights)
    rows = box.rows(*(height + spare for height in heights), gap=_GAP)
    cells = [cell for row in rows for cell in row.columns(*[0] * _ACROSS, gap=_GAP)]
    is_in_play = player.number in order.game.dealt
    unpledged = Counter(hand_of(order.game, player.number) if is_in_play else (card.id for card in cards))
    for card, cell in zip(cards, cells, strict=False):
        unpledged[card.id] -= 1
        _card(page, cell, card, size, is_spent=unpledged[card.id] < 0)


def _card(page: Drawing, box: Box, card: Card, size: float, is_spent: bool) -> None:
    lasting, inside = card.effect.lasting, box.inset(_SIDES, _ENDS)
    page.frame(box, 0.7 if lasting else 0.2, radius=1.8)
    head_height, foot_height = _head_and_foot(page, card, inside.width)
    head, words, foot = inside.rows(head_height, 0, foot_height, gap=0.55)
    number, title, tick = head.columns(_number_width(card), 0, _TICK, gap=1.5)
    page.text(number, card.id, _NUMBER_SIZE, bold=True)
    page.text(title, card.title, 8.5, bold=True)
    page.frame(tick := tick.square(_TICK), radius=0.5)
    if is_spent:
        page.line(tick.x, tick.y, tick.right, tick.bottom, 0.6, BLACK)
        page.line(tick.x, tick.bottom, tick.right, tick.y, 0.6, BLACK)
    # One very long wording does not make all the others small.
    if size < _EASY_SIZE and page.height_of(card.wording, words.width, _EASY_SIZE) <= words.height:
        size = _EASY_SIZE
    page.text(words, card.wording, size, ink=GREY if is_spent else BLACK)
    colours = list(dict.fromkeys(card.colours))
    icon, kind, chips = foot.columns(_ICON, 0, _CHIP * len(colours) + 0.01, gap=1)
    page.icon(icon, *(HOUSE if lasting else [BOLT]))
    page.text(kind, _kind(card), 6.5, ink=GREY)
    for colour, cell in zip(colours, chips.columns(*[0] * len(colours)), strict=True):
        page.chip(cell.inset(0.15, 0), colour.key)


def _blanks(page: Drawing, box: Box, count: int) -> None:
    rows = box.rows(*[0] * math.ceil(count / _ACROSS), gap=_GAP)
    for cell in [cell for row in rows for cell in row.columns(*[0] * _ACROSS, gap=_GAP)][:count]:
        page.frame(cell, 0.2, radius=1.8)
        number, _, tick = cell.inset(_SIDES, _ENDS).rows(6, 0)[0].columns(13, 0, _TICK)
        page.underline(number, ink=RULE)
        page.frame(tick.square(_TICK), radius=0.5)
