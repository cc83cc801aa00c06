"""One sheet a player, read back from the PDF files and checked against the game."""

import math
import re
from functools import cache

import pytest
from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.text import LANGUAGES, Text
from staff.election.decks import built_in_deck
from staff.election.phones.links import player_passes
from staff.election.printing import parts
from staff.election.rules import referee
from staff.election.setup import dealing
from staff.formats.pdf import rendering
from staff.formats.pdf.drawing import Box
from staff.formats.pdf.shapes import TINT
from staff.formats.qr import qr_squares
from tests.support import games, papers
from tests.support.marks import first_is_quick
from tests.support.papers import MM, squeezed

PAPER = {"en": "a4", "ja": "letter"}
AWKWARD_DECK = tuple(replace(card, copies=40) for card in papers.DECK)


@cache
def dealt_game(language="en", awkward=False):
    names = [*papers.NAMES[:5], *(f"Guest{letter}" for letter in "ABCDE")]
    deck = AWKWARD_DECK if awkward else built_in_deck(10)
    return referee.start(dealing.with_hands(games.setup_for(10, dealt=True, deck=deck, names=names, language=language)))


def sheets_of(game, numbers, **options):
    order = papers.order_for(game, PAPER[game.setup.language], kit="compact", **options)
    return papers.Pdf(rendering.rendered([parts.reprint(order, ["sheets"], game.people(numbers))])[0])


def hand_in_print(game, number, language):
    """A pattern for each card's number, title and wording, one card after another."""
    cards = map(game.card, game.dealt[number])
    words = (card.id + squeezed(card.title, language) + squeezed(card.wording, language) for card in cards)
    return ".*?".join(map(re.escape, words))


def starred(file, page, terms):
    """The numbers in the shaded boxes of the ballot."""
    texts = (file.within(page, *box.inset(0.5, min(1.5, box.height / 3))) for box in file.filled(page, TINT))
    found = (re.fullmatch(r"(?:Youstand|出馬)?(\d+)(?:Youstand|出馬)?", text) for text in texts)
    return [int(each[1]) for each in found if each and int(each[1]) <= terms]


def assert_tidy(file):
    for page in range(len(file.pages)):
        boxes, (width, height) = file.text_boxes(page), (side / MM for side in file.pages[page].get_size())
        assert papers.overlapping(boxes) == [], page
        assert min(min(box.x, box.y, width - box.right, height - box.bottom) for box in boxes) >= 6.5, page


@pytest.mark.parametrize("language", LANGUAGES)
@first_is_quick(("one_sided", "awkward", "pages"), [(False, False, 2), (True, False, 1), (True, True, 2)])
def test_a_sheet_has_all_of_its_players_own_and_shows_the_room_only_the_name(language, one_sided, awkward, pages):
    game = dealt_game(language, awkward)
    file = sheets_of(game, range(1, 6), one_sided=one_sided)
    assert len(file.pages) == 5 * pages
    assert_tidy(file)
    for index, player in enumerate(game.remaining[:5]):
        first, last = index * pages, index * pages + pages - 1
        outside, inside, terms = file.page_text(first), file.page_text(last), game.terms_of(player.number)
        to_the_room = f"{squeezed(Text('pages.title'), language)}{player.number}{squeezed(player.name)}"
        assert sorted(file.upside_down(first)) == sorted(to_the_room)
        assert len(game.dealt[player.number]) == 12
        assert re.search(hand_in_print(game, player.number, language), inside)
        assert inside.count(squeezed(Text("kit.instant"), language)) + inside.count(
            squeezed(Text("kit.lasting"), language)
        ) == 12 + 2 * (pages == 1)
        assert re.findall(r"CDF\d{3}", inside) == [f"CDF{player.number:03}"]
        assert starred(file, last, game.term_total) == terms
        assert "".join(squeezed(Text("sheet.term", term=term), language) for term in terms) in outside
        assert "".join(f"{n}{c.worded(language)}" for n, c in zip(games.ENVELOPE, Colour, strict=True)) in outside
        assert "".join(f"{colour.worded(language)}×=" for colour in Colour) in outside
        assert squeezed(Text("sheet.rule_pledge", speech=60), language) in outside
        if pages == 2:
            secrets = ["CDF", *(squeezed(game.card(card).wording, language) for card in game.dealt[player.number])]
            assert [secret for secret in secrets if secret in outside] == []


@first_is_quick(("terms", "one_sided", "pages"), [(40, True, 1), (41, True, 2), (750, False, 2)])
def test_a_long_game_has_a_box_for_every_term(terms, one_sided, pages):
    lineups = tuple((1, 2, 3, 4) if term in (3, terms) else (5, 6, 7, 8) for term in range(1, terms + 1))
    file = sheets_of(replace(dealt_game(), upcoming=lineups), [1], one_sided=one_sided)
    assert len(file.pages) == pages
    assert "".join(map(str, range(1, terms + 1))) in file.text
    assert starred(file, pages - 1, terms) == [3, terms]
    assert file.text.count("Extra") >= 2


def test_a_reprint_crosses_off_the_cards_that_were_pledged():
    game = dealt_game()
    played = games.opened(game, game.dealt[1][:2], game.dealt[2][:2])
    before, after = (
        sheets_of(each, [1]).pages[1].get_objects()
        for each in (game, replace(game, terms=played.terms, upcoming=played.upcoming))
    )
    stars = len(played.terms_of(1)) - len(game.terms_of(1))
    # Two strokes a card. A star is a shaded box, the star and its words.
    assert len(list(after)) - len(list(before)) == 4 + 3 * stars


@first_is_quick("language", LANGUAGES)
def test_34_players_take_at_most_44_sheets_and_the_checklist_says_how_many(staff, language):
    (staff.folder / "names.txt").write_text(
        "name\n" + "".join(f"{'Wolfeschlegel ' * 5}{chr(65 + n // 6)}{chr(97 + n % 6)}\n" for n in range(34))
    )
    staff("new", "--roster", "names.txt", "--hands", "dealt", "--lang", language)
    staff("print", "kit", "--compact", "--paper", "letter")
    files, game, passes = papers.in_folder(staff), staff.game, player_passes(staff.game_file)
    assert list(files) == ["01-checklist.pdf", "02-sheets.pdf", "10-script.pdf", "11-log.pdf", "12-crib.pdf"]
    total = sum(math.ceil(len(file.pages) / 2) for file in files.values())
    assert total <= 44
    assert {"en": f"{total - 1}sheetsof", "ja": f"合計{total - 1}枚"}[language] in files["01-checklist.pdf"].text
    assert [name for name, file in files.items() if re.search("nvelope|封筒", file.text)] == []
    sheets = files["02-sheets.pdf"]
    for number in game.players:
        inside = sheets.page_text(2 * number - 1)
        assert re.search(hand_in_print(game, number, language), inside)
        assert [other for other, secret in passes.items() if secret.code in inside] == [number]
    assert len(sheets.pages) == 2 * (34 + 5)
    assert squeezed(Text("sheet.dealt_spare"), language) in sheets.page_text(69)


def test_the_hint_after_a_join_with_no_spare_left_prints_the_latecomers_sheet(staff):
    staff("print", "kit", "--compact", "--one-sided", "--players", 10, "--only", "sheets")
    assert len(papers.in_folder(staff)["02-sheets.pdf"].pages) == 12
    staff("join", "Ana")
    staff("join", "Bo")
    printing, hand, code = (
        each.split() for each in re.findall("`staff ((?:print|hands|links) .*?)`", staff("join", "Kai Mori"))
    )
    staff(*printing, "--address", "192.168.1.20")
    sheet, secret = papers.in_folder(staff)["player-13.pdf"], player_passes(staff.game_file)[13]
    assert len(sheet.pages) == 2
    assert re.search(hand_in_print(staff.game, 13, "en"), sheet.page_text(1))
    assert starred(sheet, 1, 99) == staff.game.terms_of(13) != []
    squares = qr_squares("http://192.168.1.20:8765" + secret.path)
    assert sheet.qr_code(len(squares), 1, Box(0, 260, 210, 30)) == squares
    assert staff.game.dealt[13][-1] in staff(*hand)
    assert secret.printed_code in staff(*code)


def test_one_kind_of_kit_takes_the_place_of_another_and_spares_other_files(staff):
    staff("new", "--players", 10, "--hands", "dealt")
    staff("print", "kit", "--only", "badges,rules")
    (staff.folder / "kit" / "06-ballots.pdf").write_bytes(b"%PDF-1.4 someone's own")
    assert "08-badges.pdf, 09-rules.pdf" in staff("print", "kit", "--compact")
    left = sorted(path.name[:2] for path in (staff.folder / "kit").iterdir())
    assert left == ["01", "02", "06", "10", "11", "12"]


def test_refusals_say_what_to_do(staff):
    staff.create(10)
    assert "--hands dealt" in staff.refuses("print", "kit", "--compact")
    assert "--only labels" in staff.refuses("print", "kit", "--only", "packing")
    assert "add --compact" in staff.refuses("print", "kit", "--one-sided", code=2)
    assert "--compact and --backs" in staff.refuses("print", "kit", "--compact", "--backs", code=2)
    assert "--nameless and --player" in staff.refuses("print", "kit", "--nameless", "--player", 1, code=2)
    assert not (staff.folder / "kit").exists()
