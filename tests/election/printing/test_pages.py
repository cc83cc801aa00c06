"""What the PDF files say, read back with PDFium and checked against the game."""

import re
from collections import Counter
from functools import cache

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.text import LANGUAGES, Text
from staff.election.board.script import script, spoken
from staff.election.board.show import OPENING, BoardSettings, Shot, Show, Times
from staff.election.printing import parts
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.formats.pdf import rendering
from tests.support import games, papers
from tests.support.marks import first_is_quick
from tests.support.papers import squeezed, whole_kit

WORDS = {
    "en": {"instant": "INSTANT", "lasting": "LASTING", "player": "Player", "term": "Term{}"},
    "ja": {"instant": "即効", "lasting": "継続", "player": "プレイヤー", "term": "第{}期"},
}
pytestmark = first_is_quick("language", LANGUAGES)


@cache
def other_games(language):
    """One part each of games that differ from the awkward one. They are rendered together, to cut the fonts once."""
    house = {"opening_price": 77, "starting_chips": 13, "speech_seconds": 45, "term_size": 8, "candidacies": 3}
    unusual = games.new(16, language=language, repeal="any", **house)
    played = games.played(games.new(20, dealt=True, language=language), ("up", "noblue"), ("cash", "idle"))
    setup = games.setup_for(10, language=language)
    setup = replace(setup, players=(e.Entrant(1, "東海林", "しょうじ"), *setup.players[1:]))
    one_gone = referee.enter(referee.start(setup), e.SetPresence((7,), "left"))
    wanted = {"labels": unusual, "rules": unusual, "log": games.finished(played), "badges": one_gone}
    documents = [parts.documents(papers.order_for(game, "letter"), [part])[0] for part, game in wanted.items()]
    return dict(zip(wanted, map(papers.Pdf, rendering.rendered(documents)), strict=True))


def signature(player, language):
    """How a piece names its owner."""
    name = {6: "", 8: "Min민준□"}.get(player.number, squeezed(player.name))
    return f"{WORDS[language]['player']}{player.number}{name}"


def test_every_copy_of_every_card_has_its_number_kind_and_all_its_words(language):
    game, files = whole_kit(language)
    cards = [card for card in game.deck.values() for _ in range(card.spec.copies)]
    for card, text in zip(cards, files["cards"].pieces(3, 3), strict=True):
        kind, other = ("lasting", "instant") if card.effect.lasting else ("instant", "lasting")
        assert text.startswith(card.id + WORDS[language][kind])
        assert WORDS[language][other] not in text
        colours = "".join(colour.worded(language) for colour in card.colours)
        assert squeezed(card.title, language) + colours + squeezed(card.wording, language) in text
        assert squeezed(card.wording, language) + squeezed(card.flavour, language) in text
        assert squeezed(card.topic, language) in text


def test_slips_go_by_player_and_name_the_true_terms(language):
    game, files = whole_kit(language)
    due = [(player, term) for player in game.remaining for term in game.terms_of(player.number)]
    for (player, term), text in zip(due, files["slips"].pieces(2, 8), strict=True):
        assert re.search(r"\d+", text)[0] == str(term)
        assert signature(player, language) in text
        assert (squeezed(Text("kit.slip_past"), language) in text) == (term == 1)


def test_a_ballot_has_a_box_for_each_term_and_marks_its_owners(language):
    game, files = whole_kit(language)
    ballots = files["ballots"]
    for player, text in zip(game.remaining, ballots.pieces(2, 2), strict=True):
        assert signature(player, language) in text
        assert "12345678" in text
        assert text.count(squeezed(Text("kit.extra_term"), language)) >= 2
    for page in range(len(ballots.pages)):
        own = [term for player in game.remaining[4 * page : 4 * page + 4] for term in game.terms_of(player.number)]
        assert ballots.shaded_numbers(page) == own


def test_a_score_sheet_has_the_colours_in_the_order_typed_and_the_tiebreaks(language):
    game, files = whole_kit(language)
    sums = "".join(f"{colour.worded(language)}×=" for colour in Colour)
    ties = {"en": "ElectionswonVotesreceivedChipsheldColoursheld", "ja": "当選回数得票数チップ枚数色の数"}[language]
    for player, text in zip(game.remaining, files["scores"].pieces(1, 2), strict=True):
        assert all(part in text for part in (signature(player, language), sums, "A+B+C", ties))


def test_labels_list_the_dealt_chips_the_cards_and_the_slips(language):
    game, files = whole_kit(language)
    labels = files["labels"].pieces(2, 6)
    for player, chips, cards in zip(game.remaining, labels[::2], labels[1::2], strict=True):
        assert signature(player, language) in chips
        assert signature(player, language) in cards
        assert re.findall(r"\d", chips.partition(signature(player, language))[2]) == list("403030")
        assert {"en": "1or2policycards", "ja": "政策カード1〜2枚"}[language] in cards
        assert squeezed([WORDS[language]["term"].format(t) for t in game.terms_of(player.number)], language) in cards


def test_counted_chips_are_packed_blind(language):
    blind = {"en": "13chips,drawnwithoutlooking", "ja": "チップ13枚を、見ずに入れる"}[language]
    assert other_games(language)["labels"].text.count(blind) == 16


def test_there_are_blank_spares_of_every_piece(language):
    text = whole_kit(language)[1]["spares"].text
    pieces = {"chip_envelope": 2, "pack_rest": 2, "phone_title": 2, "ballot_blank_note": 2}
    pieces |= {"step_chips": 2, "blank_card": 9}
    assert {key: text.count(squeezed(Text(f"kit.{key}"), language)) for key in pieces} == pieces
    assert text.count(squeezed(Text("kit.slip_note", seconds=60), language)) == 8
    assert "Guest" not in text


def test_the_log_holds_six_cards_enacted_in_one_term(language):
    game = games.new(20, language=language, deck=games.deck_of(*(f"red +{n}" for n in range(1, 7))))
    term = games.played(game).terms[0]
    steps = [replace(term.steps[0], card=game.card(f"red +{n}")) for n in range(1, 7)]
    game = replace(game, terms=(replace(term, named_winners=(1, 2, 3), steps=tuple(steps)),))
    log = papers.printed(papers.order_for(game), "log")["log"]
    assert "red+1red+2red+3red+4red+5red+6" in log.text
    assert papers.overlapping(log.text_boxes(0)) == []


def test_a_code_is_on_its_owners_phone_slip_and_nowhere_else(language):
    game, files = whole_kit(language)
    for player, text in zip(game.remaining, files["phones"].pieces(2, 5), strict=True):
        assert signature(player, language) in text
        assert f"CDF{player.number:03}" in text
    assert [part for part, file in files.items() if re.search(r"CDF\d", file.text)] == ["phones"]


def test_badges_carry_whole_names_and_leave_room_for_a_missing_one(language):
    game, files = whole_kit(language)
    title = squeezed(Text("pages.title"), language)
    badges = re.sub(r"(Namebadges·\dof2|名札\d/2)", "", files["badges"].text).split(title)[1:]
    assert badges == [signature(player, language).removeprefix(WORDS[language]["player"]) for player in game.remaining]


def test_the_handout_is_one_page_and_follows_the_house_rules(language):
    handout = other_games(language)["rules"]
    facts = {
        "en": ["6elections", "13chips", "priceof77", "45seconds", "About8players", "in3terms", "annuls", "levy"],
        "ja": ["6回の選挙", "チップは13枚", "77から", "45秒", "8人前後", "1人3回", "なかったことにできます", "徴収"],
    }[language]
    assert len(handout.pages) == 1
    assert [fact for fact in facts if fact not in handout.text] == []
    assert facts[6] not in whole_kit(language)[1]["rules"].text


def test_the_script_has_the_desks_opening_and_calls_each_terms_candidates(language):
    game, files = whole_kit(language)
    text, show = files["script"].text, Show(game, Times(), BoardSettings())
    for index in range(len(OPENING)):
        assert all(squeezed(line, language) in text for line in script(show, Shot("lobby", index)))
    calls = re.split(r"Term\dof8!|全8期のうちの第\d期です", text)[1:]
    for lineup, call in zip(game.schedule, calls, strict=True):
        assert tuple(map(int, re.findall(r"number(\d+)" if language == "en" else r"(\d+)番、", call))) == lineup
    assert squeezed(Text("kit.script_elected", player=spoken(game.player(2)), place=2), language) in calls[0]


def test_the_log_holds_what_was_played_and_who_is_still_to_stand(language):
    game, files = whole_kit(language)
    heading = WORDS[language]["term"].format(r"\d") + squeezed(Text("column.number"), language)
    played, *to_come = re.split(heading, files["log"].text)[1:]
    # Number, name, two cards, hands and place; then the six prices.
    assert "1ŁukaszŻółć1184101" + "2青木結菜71142" in played
    assert "14101010610" in played
    assert squeezed(Text("kit.log_passed"), language) + "84" in played
    for lineup, block in zip(game.upcoming, to_come, strict=True):
        rows = "".join(signature(player, language) for player in game.people(lineup))
        assert rows.replace(WORDS[language]["player"], "") in block


def test_after_the_last_term_the_tally_sheet_holds_the_scores(language):
    text = other_games(language)["log"].text
    # Six colours, cash, bonus, score, wins and votes.
    assert "2P2" + "403030" + "10" + "15" + "165" + "1" + "4" in text


def test_the_checklist_counts_this_games_things_and_the_pages_of_the_other_files(language):
    _, files = whole_kit(language)
    text = files["checklist"].text
    assert re.findall(r"(\d+)×", text)[:4] == ["600", "40", "20", "20"]
    pages = Counter({part: len(files[part].pages) for part in files if part != "checklist"})
    for part, count in pages.items():
        assert f"{parts.file_name(part)}{squeezed(Text(f'kit.part_{part}'), language)}{count}" in text
    # A handout for each of twenty players.
    assert {"en": "{}sheetsofA4", "ja": "Letter用紙で合計{}枚"}[language].format(pages.total() + 19) in text


def test_whoever_has_left_gets_no_papers_and_a_reading_is_on_the_badge(language):
    text = other_games(language)["badges"].text
    assert "1しょうじ東海林" in text
    assert re.findall(r"P(\d)", text) == list("2345689" + "1")


def test_a_paper_that_advises_commands_says_how_they_reach_another_file(language):
    advising = {part: pdf.text for part, pdf in whole_kit(language)[1].items() if re.search("[“「]staff", pdf.text)}
    assert set(advising) == {"checklist", "crib", "log"}
    assert [part for part, text in advising.items() if "--game" not in text] == []
