"""A box that lasts: the cards to add, the nameless set, backs, and hands to pack."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from staff.core.text import LANGUAGES, Text
from staff.election.cards.base import CardSpec
from staff.election.decks import built_in_deck
from staff.election.game_file import ElectionFile
from staff.election.rules import referee
from staff.election.setup import dealing
from staff.formats.pdf.shapes import WHITE
from tests.support import games, papers
from tests.support.marks import first_is_quick
from tests.support.papers import MM, squeezed


def cards_in(file):
    return Counter(re.match(r"\d+", text)[0] for text in file.pieces(3, 3))


def deck_of(staff, game):
    return Counter({card.id: card.copies for card in ElectionFile(staff.folder / game).read().setup.deck})


@pytest.mark.long
def test_one_box_serves_34_then_24_then_40(staff):
    def kit(players, *like):
        staff("--game", f"{players}.staff", "new", "--players", players, *like)
        told = staff("--game", f"{players}.staff", "print", "kit", "--only", "checklist,cards")
        return told, papers.in_folder(staff), deck_of(staff, f"{players}.staff")

    _, files, deck = kit(34)
    box = cards_in(files["02-cards.pdf"])
    assert box == deck
    assert "inthebox" not in files["01-checklist.pdf"].text
    # 680 pieces at 5 s, 68 labels at 30 s, 340 chips and 408 cards at 2 s, and 204 papers at 10 s are 149.6 minutes.
    assert "about150minutes" in files["01-checklist.pdf"].text

    (staff.folder / "kit" / "02-cards.pdf").unlink()
    told, files, deck = kit(24, "--like", "34.staff")
    assert "--all-cards" in told
    assert (list(files), deck) == (["01-checklist.pdf"], box)
    checklist = files["01-checklist.pdf"].text
    assert "Alreadyinthebox408policycards,whichareenough" in checklist
    assert "deal12policycardsfacedownforeachcardenvelope.Leavetheother120inthebox" in checklist
    assert "02-cards" not in checklist
    assert "none to print" in staff("--game", "24.staff", "print", "none", "--only", "cards")
    staff("--game", "24.staff", "print", "again", "--only", "cards,labels", "--all-cards")
    assert cards_in(papers.in_folder(staff, "again")["02-cards.pdf"]) == box
    assert papers.in_folder(staff, "again")["03-labels.pdf"].text.count("12policycards") == 24

    _, files, deck = kit(40, "--like", "24.staff")
    added = cards_in(files["02-cards.pdf"])
    assert box + added == deck
    assert deck.total() >= 480
    assert f"408policycards.Printonlythe{added.total()}toadd" in files["01-checklist.pdf"].text


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_nameless_set_says_nothing_of_this_game_on_what_lasts(language):
    def printed(players, **house):
        game = games.new(players, dealt=True, deck=papers.DECK, language=language, **house)
        game = replace(game, title="Gala", setup=replace(game.setup, in_box=(("11", 9), ("gone", 2))))
        return game, papers.printed(papers.order_for(game, kit="nameless"))

    (game, small), (_, large) = printed(10), printed(15, speech_seconds=30)
    assert "phones" not in small
    assert [part for part, file in small.items() if re.search(r"Gala|P\d|CDF", file.text)] == []
    for part, cut in {"labels": (2, 6), "slips": (2, 8)}.items():
        pieces = small[part].pieces(*cut)
        assert large[part].pieces(*cut)[: len(pieces)] == pieces
    assert [small[part].page_text(0)[:-9] for part in ("rules", "crib", "badges")] == [
        large[part].page_text(0)[:-9] for part in ("rules", "crib", "badges")
    ]
    slips = Counter(int(re.search(r"\d+", text)[0]) for text in small["slips"].pieces(2, 8))
    assert slips == dict.fromkeys(range(1, game.term_total + 1), 6)
    for player in game.remaining:
        assert f"{player.number}{squeezed(game.terms_of(player.number), language)}403030" in small["packing"].text
    lasting = ["03-labels.pdf", "04-slips.pdf", "08-badges.pdf", "09-rules.pdf", "12-crib.pdf"]
    assert squeezed(lasting, language) in small["checklist"].text
    assert squeezed(Text("kit.copies", card="gone", count=2), language) in small["checklist"].text
    for file in small.values():
        assert papers.overlapping(file.text_boxes(0)) == []


@first_is_quick("paper", ["a4", "letter"])
def test_each_card_has_a_back_behind_it_when_the_sheet_is_turned(paper):
    game = games.new(10, deck=(CardSpec("1", "red +1", 4),))
    file = papers.printed(papers.order_for(game, paper, backs=True), "cards")["cards"]
    width, height = (side / MM for side in file.pages[0].get_size())
    across, down = (width - 24) / 3, (height - 24) / 3
    assert len(file.pages) == 4
    for page, count in ((0, 9), (2, 4)):
        middles = [(12 + (n % 3 + 0.5) * across, 12 + (n // 3 + 0.5) * down) for n in range(9)]
        faces = [(x, y) for x, y in middles if file.within(page, x - 25, y - 38, 50, 76)]
        plates = [box for box in file.filled(page + 1, WHITE) if box.width > 30]
        backs = [(width - box.x - box.width / 2, box.y + box.height / 2) for box in plates]
        assert len(faces) == count
        assert backs == [pytest.approx(face, abs=0.05) for face in faces]


@first_is_quick("language", LANGUAGES)
def test_dealt_hands_are_on_the_packing_list_and_not_on_the_envelopes(language):
    game = referee.start(dealing.with_hands(games.setup_for(10, deck=built_in_deck(10), language=language)))
    files = papers.printed(papers.order_for(game), "checklist", "cards", "labels", "packing")
    for number, hand in game.dealt.items():
        assert f"{number}P{number}{squeezed(game.terms_of(number), language)}{''.join(hand)}" in files["packing"].text
        assert "".join(hand[-3:]) not in files["labels"].text
    assert cards_in(files["cards"]) >= Counter(card for hand in game.dealt.values() for card in hand)
    assert squeezed(Text("kit.packing_hands"), language) in files["checklist"].text


@pytest.mark.long
def test_a_latecomers_fresh_copies_are_printed_with_their_papers(staff):
    staff("new", "--players", 10, "--hands", "dealt")
    staff("join", "Kai Mori")
    staff("print", "kit", "--player", 11, "--only", "packing")
    staff("print", "kit", "--only", "cards")
    files, game = papers.in_folder(staff), staff.game
    dealt, deck = Counter(c for hand in game.dealt.values() for c in hand), deck_of(staff, "game.staff")
    fresh = dealt - deck
    assert fresh
    assert "".join(game.dealt[11]) in files["player-11.pdf"].text
    assert len(re.findall("INSTANT|LASTING", files["player-11.pdf"].text)) == fresh.total()
    assert all(squeezed(game.card(card).wording) in files["player-11.pdf"].text for card in fresh)
    assert cards_in(files["02-cards.pdf"]) == deck + fresh
