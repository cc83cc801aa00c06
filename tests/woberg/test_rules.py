"""Ann lives in duin, Bo in haven and Cy in park. The leader is in markt, which borders haven, bos, molen and kerk."""

import pytest
from msgspec.structs import replace

from staff.core.text import Refusal
from staff.locale import say
from staff.woberg.game_file import WobergFile
from staff.woberg.rules import entries as e
from staff.woberg.rules import referee
from staff.woberg.rules.state import moved
from staff.woberg.rules.wants import Want, wanted
from tests.support.woberg import entry_for, play, setup_for

ANN, BO, CY = range(3)
NEW = referee.start(setup_for())
DRAWN = play(NEW, "draw duin haven park markt")
OPENED = play(DRAWN, "round march scandal poll recruit campaign")
BIDS = ("bid 5", "bid 3", "bid 1")
BID = play(OPENED, *BIDS)


def put(game, player, **places):
    return moved(game, [e.Move(player, "pool", place, count) for place, count in places.items()])


def holding(action, stack=1):
    """Ann has just taken this card. She and Bo each have four members in kerk, and one in markt and in Woberg."""
    game = play(replace(BID, cards=(action,) * 5), "replenish 0", f"take {stack}")
    return put(put(game, ANN, kerk=4, markt=1, woberg=1), BO, kerk=4, markt=1, woberg=1)


def idle_turns(game):
    for stack in (1, 2, 3):
        game = play(game, "replenish 0", f"take {stack}", "place 0", "special 0")
    return game


SHORT = put(BID, ANN, kerk=17, markt=1, woberg=1)
DIALLING = put(put(put(idle_turns(replace(BID, round=3)), ANN, woberg=2), BO, woberg=1), CY, markt=1)
SECOND_ROUND = play(idle_turns(BID), "round lure lure poll recruit campaign")

FOULS = [
    (NEW, "draw duin duin park markt", "The draw", "duin is drawn twice"),
    (DRAWN, "round poll scandal poll recruit campaign", "Action cards", "It has: March, Lure, Infiltrate"),
    (OPENED, "bid Bo 4", "Bidding", "Ann is next"),
    (play(OPENED, "bid 5"), "bid 5", "Bidding", "Bo may bid 1, 2, 3, 4, 6,"),
    (SECOND_ROUND, "bid 1", "Bidding", "Cy has used card 1"),
    (BID, "replenish 5", "Replenishing", "at most 4"),
    (BID, "replenish 3 duin=1", "Replenishing", "only once the pool is empty"),
    (SHORT, "replenish kerk=3", "Replenishing", "at most 4"),
    (SHORT, "replenish markt=1", "The campaign region", "Allowed: duin"),
    (SHORT, "replenish woberg=1", "Replenishing", "only in a general scoring"),
    (play(BID, "replenish", "take 1", "place 0", "special 0", "replenish"), "take 1", "Action cards", "2, 3, 4, 5"),
    (holding("march", 2), "place haven=2 woberg=1", "Placing", "at most 2"),
    (holding("march"), "place duin", "Placing", "Allowed: haven, bos, molen, kerk, Woberg"),
    (holding("march"), "place markt", "The campaign region", "Allowed: haven"),
    (play(holding("campaign"), "special duin"), "place kerk", "Placing", "Allowed: haven, bos, Woberg"),
    (holding("march"), "special poll duin", "Action cards", "only March"),
    (holding("march"), "special kerk duin 2, kerk bos 2", "March", "at most 3"),
    (holding("march"), "special kerk markt", "The campaign region", "enters or leaves markt"),
    (holding("march"), "special markt kerk", "The campaign region", "enters or leaves markt"),
    (holding("march"), "special woberg kerk", "March", "only in a general scoring"),
    (holding("lure"), "special Bo kerk duin 2 Cy park duin", "Lure", "at most 2"),
    (holding("lure"), "special Ann kerk duin", "Lure", "only the members of rivals"),
    (holding("lure"), "special Bo kerk markt", "The campaign region", "markt"),
    (holding("infiltrate"), "special 3", "Infiltrate", "at most 2"),
    (holding("recruit"), "special 4", "Recruit", "at most 3"),
    (holding("recruit"), "special 0 kerk=1", "Recruit", "only once the pool is empty"),
    (holding("scandal"), "special Bo kerk Bo haven", "Scandal", "more than one of Bo"),
    (holding("scandal"), "special Ann kerk", "Scandal", "only the members of rivals"),
    (holding("scandal"), "special Bo markt", "The campaign region", "markt"),
    (holding("scandal"), "special Bo woberg", "Scandal", "only in a general scoring"),
    (holding("relocate"), "special markt", "Relocate", "Allowed: haven"),
    (holding("relocate"), "special duin", "Relocate", "Allowed: haven"),
    (DIALLING, "dial markt", "Dials", "Allowed: duin, haven, polder, bos, molen"),
]
IMPOSSIBLE = [
    (NEW, "round", "A round", "are to be drawn"),
    (NEW, "draw duin haven park", "The draw", "Name 4 regions"),
    (DRAWN, "draw", "The draw", "Round 1 is about to start"),
    (DRAWN, "round march", "Action cards", "five cards"),
    (OPENED, "replenish", "A round", "Ann is to bid"),
    (OPENED, "bid 13", "Bidding", "no power card 13"),
    (play(OPENED, "bid 5"), "bid Ann 6", "Bidding", "has bid already"),
    (BID, "take 1", "A turn", "Ann is to replenish"),
    (SHORT, "replenish 3", "Replenishing", "has only 2"),
    (play(BID, "replenish"), "replenish", "A turn", "to take a card"),
    (play(BID, "replenish"), "place haven", "A turn", "to take a card"),
    (play(BID, "replenish"), "take 6", "Action cards", "1, 2, 3, 4, 5"),
    (play(holding("march", 2), "place haven"), "place haven", "A turn", "special action"),
    (play(holding("march"), "special 0"), "special kerk duin", "A turn", "to place members"),
    (holding("march", 5), "place haven=8", "Pieces", "7 members in hand"),
    (holding("march"), "place haven=-1", "Pieces", "1 or more"),
    (holding("march"), "special kerk bos, bos duin", "Pieces", "0 members in bos"),
    (holding("march"), "special kerk kerk", "Pieces", "from kerk to kerk"),
    (holding("campaign"), "special markt", "The campaign region", "there already"),
    (idle_turns(BID), "score", "General scoring", "Round 2"),
    (DIALLING, "score", "General scoring", "dials of Ann, Bo"),
    (DIALLING, "round", "A round", "dials of Ann, Bo"),
    (idle_turns(replace(BID, round=7)), "round", "A round", "scoring is ready"),
    (play(idle_turns(replace(BID, round=7)), "score"), "round", "A round", "game is over"),
]


def objection(game, line, **options):
    with pytest.raises(Refusal) as caught:
        referee.check(game, entry_for(game, line, **options))
    assert say(caught.value.text, "ja")
    return say(caught.value.text, "en")


@pytest.mark.parametrize(("game", "line", "rule", "why"), FOULS, ids=[case[1] for case in FOULS])
def test_a_foul_is_refused_with_its_rule_and_staff_can_overrule_it(game, line, rule, why):
    said = objection(game, line)
    assert f"“{rule}”" in said and why in said and "--overrule" in said
    entry = entry_for(game, line, overrule="agreed")
    assert entry.overruled == "agreed"
    assert WobergFile.rules.entered(game, entry) != game


@pytest.mark.parametrize(("game", "line", "rule", "why"), IMPOSSIBLE, ids=[case[1] for case in IMPOSSIBLE])
def test_what_is_impossible_cannot_be_overruled(game, line, rule, why):
    said = objection(game, line, overrule="agreed")
    assert f"“{rule}”" in said and why in said and "--overrule" not in said


def test_a_move_for_the_wrong_player_is_refused():
    assert "it is the turn of Ann" in objection(BID, "replenish", player=BO)
    assert "Cy has nobody in Woberg" in objection(DIALLING, "dial duin", player=CY)
    assert entry_for(BID, "replenish", overrule="needless").overruled == ""


def test_everyone_starts_with_two_at_home_and_seven_in_hand():
    assert DRAWN.members[BO] == {"pool": 21, "hand": 7, "haven": 2}
    assert (DRAWN.scores, DRAWN.leader) == ((0, 0, 0), "markt")


def test_turns_go_by_the_bids_and_whoever_went_last_bids_first():
    game = play(OPENED, "bid 4", "bid 2", "bid 9")
    assert game.waiting == [CY, ANN, BO]
    assert play(idle_turns(game), "round").bidders == [BO, CY, ANN]


def test_replenishing_takes_the_cards_number_or_fewer_and_then_from_the_map():
    assert [play(BID, line).count(ANN, "hand") for line in ("replenish", "replenish 1", "replenish 0")] == [11, 8, 7]
    assert play(SHORT, "replenish kerk=2").members[ANN].items() >= {("pool", 0), ("hand", 11), ("kerk", 15)}
    twelve = play(OPENED, "bid 12", "bid 3", "bid 1")
    assert wanted(twelve) == wanted(play(twelve, "replenish")) == Want("take", (ANN,))


@pytest.mark.parametrize(
    ("action", "words", "changes"),
    [
        (
            "march",
            "kerk station 2 duin woberg",
            {(0, "kerk"): -2, (0, "station"): 2, (0, "duin"): -1, (0, "woberg"): 1},
        ),
        ("lure", "blue k wo, cy par du", {(1, "kerk"): -1, (1, "woberg"): 1, (2, "park"): -1, (2, "duin"): 1}),
        ("infiltrate", "", {(0, "hand"): -2, (0, "markt"): 2}),
        ("recruit", "２", {(0, "pool"): -2, (0, "hand"): 2}),
        ("scandal", "Bo kerk Cy park", {(1, "kerk"): -1, (1, "pool"): 1, (2, "park"): -1, (2, "pool"): 1}),
        ("council", "", {}),
        ("relocate", "haven", {}),
    ],
)
def test_a_special_action_moves_just_these_members(action, words, changes):
    before = holding(action)
    after = play(before, f"special {words}")
    every = {(n, place): after.count(n, place) - before.count(n, place) for n in range(3) for place in after.members[n]}
    assert {key: change for key, change in every.items() if change} == changes


def test_the_other_actions_score_at_once_or_move_a_piece():
    assert play(holding("poll"), "special haven").scores == (0, 8, 0)
    assert play(put(holding("poll"), BO, markt=1), "special markt").scores == (4, 9, 0)
    assert play(put(holding("council"), ANN, woberg=1), "special").scores == (5, 3, 0)
    assert play(holding("relocate"), "special haven").homes == ("haven", "haven", "park")
    assert play(holding("campaign"), "special duin", "place bos").count(ANN, "bos") == 1


def test_a_general_scoring_pays_as_in_the_worked_example():
    game = play(DIALLING, "dial haven", "dial duin", "score")
    paid = {area.area: [share.points for share in area.shares] for area in game.scorings[0].areas}
    assert {area: points for area, points in paid.items() if any(points)} == {
        "woberg": [5, 3, 0],
        "duin": [6, 2, 0],
        "haven": [4, 4, 0],
        "park": [0, 0, 6],
        "markt": [0, 0, 9],
    }
    assert (game.scores, game.counts("woberg"), game.counts("haven")) == ((15, 9, 15), [0, 0, 0], [2, 2, 0])
    assert play(replace(DIALLING, round=7), "dial haven", "dial duin", "score").winners == [ANN, CY]


def test_when_staff_move_the_leader_everyone_dials_again():
    game = WobergFile.rules.entered(play(DIALLING, "dial haven", "dial duin"), e.RuleLeader("misheard", "haven"))
    assert wanted(game) == Want("dial", (ANN, BO))
