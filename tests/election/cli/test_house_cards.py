"""Cards that go by the room or a draw, by commands: on paper, under undo and amendment, and in a designer's hands."""

import pytest

from staff.election.questions import entries_for
from staff.election.rules import entries as e
from tests.support import games, party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.terminal import ENTER

DECK = games.deck_with(
    tax="richest pays proposer 20",
    alms="poorest gets 2 red",
    fee="holders of blue cash -5",
    blues="proposer gets 2 blue",
    crop="winners cash +2 per green",
    pork="own backers cash +5",
    bags="own backers draw 1",
    dip="random +5",
    parcel="proposer gets 2 random",
    bomb="in 2 terms: red -10",
)


def cash(staff):
    return {number: player.cash for number, player in staff.game.players.items() if player.cash}


def elected(staff, first, second=games.IDLE, **options):
    staff.create(deck=DECK, **options)
    staff.open(first, second)
    staff.count()


def refusal_of(staff, command):
    return staff.refuses(*command.split())


def owed(staff):
    return [each["card"] for each in staff.json("settle")["owed"]]


def test_on_paper_the_richest_is_asked_for_and_the_card_is_owed_until_then(staff):
    elected(staff, ("tax", "idle"))
    assert "who had the highest score just before it?" in done(staff, "enact")
    assert (owed(staff), cash(staff)) == (["tax"], {})
    assert "at least one" in refusal_of(staff, "settle tax --with 0")
    assert "20 cash from the richest (#7 P7, #9 P9) to #1 P1" in done(staff, "settle tax --with 7,9")
    assert (owed(staff), cash(staff)) == ([], {1: 40, 7: -20, 9: -20})
    assert "not waiting" in refusal_of(staff, "settle tax --with 7")
    done(staff, "undo")
    assert (owed(staff), cash(staff)) == (["tax"], {})


def test_the_game_goes_on_without_the_answer_but_does_not_finish(staff):
    elected(staff, ("alms", "idle"))
    done(staff, "enact")
    staff.play()
    staff.record(e.EndEarly(), *(e.CountChips(each, games.ENVELOPE) for each in range(1, 21)))
    assert {row["certainty"] for row in staff.json("standings")["standings"]} == {"estimate"}
    assert "card alms is not settled" in staff.refuses("finish")
    assert "give 2 red" in done(staff, "settle alms --with 7")
    assert "chips 7" in staff("status")


def test_rulings_may_stand_in_for_the_answer(staff):
    elected(staff, ("tax", "idle"))
    done(staff, "enact")
    assert "settled without its answer" in done(staff, "settle tax")
    assert (owed(staff), cash(staff), "staff term open" in staff("status")) == ([], {}, True)


def test_only_those_whose_holding_is_in_doubt_are_asked_about(staff):
    elected(staff, ("fee", "crop"))
    known = {player: chips(blue=player % 2, green=9) for player in range(2, 19)}
    staff.record(*(e.CountChips(*each) for each in known.items()))
    told = done(staff, "enact")
    assert "which of players 1, 19, 20 held any blue" in told and "green chips did No. 1 have" in told
    assert "cannot be #4" in refusal_of(staff, "settle fee --with 4")
    assert "Give 1 number, not 2" in refusal_of(staff, "settle crop --with 3,3")
    done(staff, "settle crop --with 3")
    done(staff, "settle fee --with 20")
    assert cash(staff) == {1: 6, 2: 18, 20: -5, **dict.fromkeys(range(3, 19, 2), -5)}


def test_with_every_holding_known_nothing_is_asked(staff):
    elected(staff, ("crop", "fee"), dealt=True)
    done(staff, "enact")
    assert (owed(staff), cash(staff)) == ([], {1: 6, 2: 6})


def test_the_console_asks_in_one_line(staff, terminal):
    elected(staff, ("tax", "idle"))
    done(staff, "enact")
    terminal("run").shows("who had the highest score").type("7", ENTER).shows("the richest: #7")
    assert cash(staff) == {1: 20, 7: -20}


def test_an_answer_outlasts_an_amendment_and_is_corrected_by_striking_it(staff):
    elected(staff, ("tax", "idle"))
    done(staff, "enact")
    done(staff, "settle tax --with 7")
    staff.game_file.read()
    row = staff.game_file.history.revision
    staff.play()
    done(staff, "amend pledge 1 1 tax trade --yes")
    assert cash(staff) == {1: 20, 7: -20}
    assert "who had the highest" in done(staff, f"amend strike {row} --yes")
    done(staff, "settle tax --with 8")
    assert cash(staff) == {1: 20, 8: -20}


def test_an_amendment_that_changes_the_scores_before_the_card_has_it_asked_again(staff):
    elected(staff, ("tax", "idle"))
    done(staff, "enact")
    done(staff, "settle tax --with 7")
    assert "who had the highest" in done(staff, "amend pledge 1 2 up idle --yes")
    assert (owed(staff), cash(staff)) == (["tax"], {})


@pytest.mark.parametrize(
    ("card", "answer", "other", "is_asked_again"),
    [("tax", "7", "up", True), ("tax", "7", "idle", False), ("fee", "7", "blues", True), ("fee", "7", "up", False)],
)
def test_when_the_winners_change_places_an_answer_stands_only_if_the_other_cards_could_not_move_it(
    staff, card, answer, other, is_asked_again
):
    elected(staff, (card, "idle"), (other, "idle"))
    done(staff, "enact", f"settle {card} --with {answer}", "amend count 1 4 10 1 0 0 --yes")
    assert owed(staff) == [card] * is_asked_again


def slipped(staff):
    staff.record(e.EndEarly(), *(e.CountChips(each, games.ENVELOPE) for each in range(1, 21)))
    return done(staff, "chips 10 22 2 2 2 1 1")


@pytest.mark.parametrize(("card", "moves_chips"), [("fee", False), ("alms", True)])
def test_an_owed_card_does_not_hide_an_impossible_holding_from_the_finish(staff, card, moves_chips):
    elected(staff, (card, "idle"))
    done(staff, "enact")
    assert ("Check #10 P10" in slipped(staff)) != moves_chips
    assert "typed for #10 P10 is not possible" in staff.refuses("finish")
    assert "Check #10 P10" in done(staff, "explain 10")
    assert "still flagged: #10 P10. See `staff explain 10`" in done(staff, "finish --accept")


def test_standings_and_exports_name_an_impossible_holding(staff):
    elected(staff, games.IDLE)
    done(staff, "enact")
    slipped(staff)
    for said in done(staff, "standings"), done(staff, f"export {staff.folder / 'so-far.csv'}"):
        assert "typed for #10 P10 is not possible" in said and "All scores are exact" not in said
    assert "All scores are exact" in done(staff, "chips 10 2 2 2 2 1 1", "standings")


def test_each_winners_own_backers_are_named_apart(staff):
    elected(staff, ("pork", "idle"), ("pork", "idle"))
    assert "voted for #2" in staff.refuses("enact")
    assert "--of" in refusal_of(staff, "backers 6 7")
    assert "You named" not in done(staff, "backers --of 2 6 7 8 9")
    assert "already named" in refusal_of(staff, "backers --of 1 9 10")
    done(staff, "backers --of 1 10")
    assert "each voter for #1 P1: cash +5" in done(staff, "enact")
    done(staff, "amend backers 1 --of 1 11 --yes")
    assert cash(staff) == dict.fromkeys((6, 7, 8, 9, 11), 5)


def test_own_backers_draw_for_themselves_on_paper(staff):
    elected(staff, games.IDLE, ("bags", "idle"), dealt=True)
    assert "a blind draw of 1 for each voter for #2" in done(staff, "enact")
    for voter in range(6, 10):
        done(staff, f"drew {voter} red")
    assert {row["certainty"] for row in staff.json("standings")["standings"]} == {"exact"}


def test_an_amendment_that_would_reward_other_voters_names_nobody(staff):
    party.started(staff, deck=DECK)
    party.holding(staff, 2, "pork")
    party.play(staff, ("pork", "idle"))
    preview = done(staff, "amend pledge 1 2 pork idle --yes")
    assert not any(f"#{voter} " in preview for voter in party.BALLOTS)
    assert cash(staff) == dict.fromkeys(party.BALLOTS, 5)


def lots(staff):
    return sorted(staff.game.terms[0].lots)


def test_a_colour_is_kept_secret_until_the_enactment_and_then_outlasts_undo_and_amendment(staff):
    elected(staff, ("dip", "parcel"), ("dip", "idle"), dealt=True)
    preview = done(staff, "enact --preview")
    assert preview.count("a colour is drawn when the card acts") == 3 and "→" not in preview
    assert done(staff, "enact").count("the colour drawn is") == 3
    drawn, prices = lots(staff), staff.game.prices
    assert sum(prices) == 70 and len({colour for _, _, colour in drawn}) > 1
    done(staff, "undo")
    done(staff, "enact --swap 1")
    assert (lots(staff), staff.game.prices) == (drawn, prices)
    done(staff, "amend count 1 4 10 1 0 0 --yes")
    assert (lots(staff), staff.game.prices) == (drawn, prices)
    done(staff, "amend candidates 1 6 2 3 4 5 --yes")
    assert staff.game.prices == prices
    assert "the colour drawn for card parcel" in done(staff, "amend pledge 1 2 dip parcel --yes")
    assert staff.game.prices == prices


def test_a_waiting_law_says_when_it_is_due_and_the_story_tells_of_its_end(staff, tmp_path):
    elected(staff, ("bomb", "idle"), dealt=True)
    assert "due in term 3" in done(staff, "enact")
    assert "[bomb] Due in term 3 – red down 10" in staff("status")
    staff.play()
    staff.play()
    done(staff, f"export {tmp_path / 'story.html'}")
    assert "red 10 → 0, the law has had its day" in (tmp_path / "story.html").read_text(encoding="utf-8")


@pytest.fixture
def deck_file(tmp_path):
    def write(*effects):
        rows = (f"{101 + place},{effect},Say hello" for place, effect in enumerate(effects))
        (tmp_path / "mine.csv").write_text("\n".join(["id,effect,text", *rows]), encoding="utf-8")
        return f"+{tmp_path / 'mine.csv'}"

    return write


def test_deck_check_offers_the_nearest_phrase_and_manual(staff, deck_file):
    refusal = staff.run("deck", "check", deck_file("richest loose 2 red")).stderr
    assert "`richest lose 2 red`" in refusal and "`manual`" in refusal


def test_deck_check_warns_of_cards_that_hold_up_a_room_or_show_votes(staff, deck_file):
    cards = deck_file(
        "richest cash -5",
        "proposer pays own backers 1",
        "everyone cash +1 per win",
        "in 1 term: losers cash +1 per red",
    )
    lines = done(staff, f"deck check {cards}").splitlines()
    [asking], [showing] = (
        [line for line in lines if words in line] for words in ("who is richest", "how people voted")
    )
    assert ": 101, 104." in asking and showing.endswith(": 102.")


def test_a_rehearsal_says_that_it_leaves_out_manual_cards(staff, deck_file, tmp_path):
    command = f"rehearse --players 10 --games 10 --deck {deck_file('manual')} --report {tmp_path / 'report.html'}"
    assert "leaves out the manual cards" in done(staff, command)
    assert "leaves out the manual cards" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_bots_play_the_wild_deck_without_paper_and_every_score_is_exact(staff):
    party.create(staff, bots=12, deck="wild")
    done(staff, "start")
    while staff.game.upcoming or staff.game.open_term:
        question = next(each for each in staff.game_file.questions(staff.game) if each.kind != "pledge")
        staff.record(*entries_for(staff.game, question.want, []))
    done(staff, "finish")
    assert {row["certainty"] for row in staff.json("standings")["standings"]} == {"exact"}
    assert any(payout.reckoning for term in staff.game.terms for step in term.steps for payout in step.payouts)
    done(staff, "check")
