"""What goes in a player's envelope with the cards: candidacy slips and the phone slip."""

from collections.abc import Sequence
from itertools import groupby

from staff.core.text import Text
from staff.election.printing.order import NOBODY, UNISSUED, Order, PhonePass, name_of
from staff.election.rules.player import Player
from staff.election.views.members import named_speaker
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, TINT


def owner(drawing: Drawing, box: Box, player: Player, size: float = 12) -> None:
    """The player's number in a frame, then their name or a line for it."""
    digits = len(str(player.number))
    tag, name = box.columns(max(12.5, 3 + digits * size * 0.26), 0, gap=2)
    drawing.frame(tag, 0.4, radius=1.5)
    caption, number = tag.inset(0.8, 1).rows(2, 0, gap=0.2)
    drawing.text(caption, Text("column.player"), 5.5, "^", ink=GREY)
    drawing.text(number, player.number or "", size * 1.25, "^", bold=True)
    if name_of(player):
        drawing.text(name, player.name, size, bold=True)
    else:
        drawing.underline(name)


def candidacy_slips(order: Order, players: Sequence[Player]) -> list[Drawing]:
    return [candidacy_slip(order, player, term) for player in players for term in order.game.terms_of(player.number)]


def slips_by_term(order: Order) -> list[Drawing]:
    """For a nameless set: as many of each term as any schedule with these house rules puts on stage."""
    game = order.game
    counts = (max(len(lineup), game.house.term_size + 1) for lineup in game.schedule)
    return [slip for term, n in enumerate(counts, start=1) for slip in [candidacy_slip(order, NOBODY, term)] * n]


def candidacy_slip(order: Order, player: Player, term: int | None) -> Drawing:
    slip, game = order.piece(2, 8), order.game
    stub, body = slip.box.inset(3.5).columns(22, 0, gap=3.5)
    slip.frame(stub, 0.5, radius=2)
    before, number, after = stub.inset(1.5, 2).rows(3.5, 0, 3.5)
    slip.text(before, Text("kit.term_before"), 8, "^", bold=True)
    if term:
        slip.text(number, term, 36 if term < 100 else 26, "^", bold=True)
    if order.is_nameless:
        title, note = body.inset(0, 3).rows(7, 0, gap=1)
        slip.text(title, Text("kit.slip_title"), 15, bold=True)
        slip.text(note, Text("kit.slip_any_game"), 9)
        return slip
    # A blank one may be for a term that is added later.
    if term:
        slip.text(after, Text("kit.term_after", terms=game.term_total), 8, "^")
    title, who, note = body.rows(3.4, 0, 5.6, gap=0.7) if order.in_teams else body.rows(4, 0, 6, gap=1.6)
    slip.text(title, Text("kit.slip_title"), 9, bold=True, ink=GREY)
    if term and (speaker := named_speaker(order.game, player.number, term)):
        who, name = who.rows(0, 4.4, gap=0.6)
        slip.text(name, Text("team_kit.speaker", name=speaker.name), 9.5, bold=True)
    owner(slip, who, player)
    is_past = term and term <= sum(each.enacted for each in game.terms)
    slip.text(note, Text("kit.slip_past") if is_past else Text("kit.slip_note", seconds=game.house.speech_seconds), 7.2)
    return slip


def phone_slips(order: Order, players: Sequence[Player]) -> list[Drawing]:
    return [_phone_slip(order, player) for player in players]


def phone_how(secret: PhonePass) -> Text:
    if not secret.squares:
        return Text("kit.phone_how")
    return Text("kit.phone_how_public" if secret.is_public else "kit.phone_how_own", address=secret.address)


def _phone_slip(order: Order, player: Player) -> Drawing:
    slip, secret = order.piece(2, 5), order.passes.get(player.number, UNISSUED)
    title, who, body, warning = slip.box.inset(4, 3.5).rows(3.6, 9.5, 0, 3, gap=1.3)
    slip.text(title, Text("kit.phone_title"), 9, bold=True, ink=GREY)
    owner(slip, who, player, 11)
    if secret.squares:
        body, squares = body.columns(0, body.height, gap=2)
        qr_code(slip, squares, secret.squares)
    words, code = body.rows(0, 11, gap=1.2)
    slip.text(words, phone_how(secret), 8.5)
    slip.frame(code, 0, radius=2, fill=TINT)
    slip.text(code.inset(2, 1), secret.code, 23, "^", bold=True)
    slip.text(warning, Text("kit.phone_private"), 7.5, bold=True)
    return slip


def qr_code(drawing: Drawing, box: Box, squares: Sequence[Sequence[bool]]) -> None:
    side = box.width / len(squares)
    for down, row in enumerate(squares):
        across = 0
        for dark, stretch in groupby(row):
            length = len(list(stretch))
            if dark:
                # The rows overlap a little, or viewers show hairlines between them.
                bar = Box(box.x + across * side, box.y + down * side, length * side, side * 1.04)
                drawing.frame(bar, 0, fill=BLACK)
            across += length
