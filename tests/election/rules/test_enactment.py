import pytest

from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from staff.election.views.enactment_steps import contradictions, order_outcomes, working_lines
from staff.locale import say
from tests.support.games import ENVELOPE, IDLE, counted, enacted, laws, new, opened, played, prices, refused


def worked_example(janken):
    game = counted(opened(new(), ("up", "noblue"), ("zero", "shift")), 5, 5, 2, 2, 1)
    return enacted(enter(game, e.Janken(1, janken)))


def test_the_worked_example():
    game = worked_example(janken=(1, 2))
    assert [(step.card.id, step.after[0]) for step in game.terms[0].steps] == [
        ("zero", 0),
        ("shift", 2),
        ("up", 12),
        ("noblue", 12),
    ]
    assert (prices(game)["white"], laws(game)) == (8, ["noblue"])
    row = standings(enter(game, e.CountChips(9, ENVELOPE))).of(9)
    assert (row.chip_value, row.bonus, row.score) == (102, 15, 117)
    assert prices(worked_example(janken=(2, 1)))["red"] == 2


def test_the_working_shows_each_card_and_each_price():
    game = played(played(new(), ("rise", "idle")), ("fall", "cash"), ("zero", "shift"))
    assert [say(line, "en").strip() for line in working_lines(game, game.terms[1], game.terms[1].steps)] == [
        "1. Standing law: [rise] Each term: green up 1",
        "green 10 → 11",
        "2. 2nd, #2 P2: [zero] Red becomes 0",
        "red 10 → 0",
        "3. 2nd, #2 P2: [shift] Red up 2, white down 2",
        "red 0 → 2, white 10 → 8",
        "4. 1st, #1 P1: [fall] Each term: green down 1",
        "now a law, abolishes [rise] Each term: green up 1",
        "5. 1st, #1 P1: [cash] The proposer gets 10 cash",
        "#1 P1 cash +10",
    ]


def test_each_winner_chooses_the_order_of_their_own_two():
    assert prices(played(new(), ("up", "zero")))["red"] == 0
    assert prices(played(new(), ("up", "zero"), swaps=[1]))["red"] == 10
    with refused("term.not_a_winner"):
        played(new(), swaps=[3])


def test_prices_have_no_floor():
    assert prices(played(new(), ("crash", "double")))["red"] == -30


def test_an_instant_card_acts_once():
    game = played(played(new(), ("up", "cash")))
    assert (prices(game)["red"], laws(game), standings(game).of(1).cash) == (20, [], 10)


def test_an_each_term_law_starts_next_term_and_goes_before_the_pledges():
    game = played(new(), ("drift", "idle"))
    assert prices(game)["red"] == 10
    assert prices(counted(opened(game)))["red"] == 10
    assert prices(played(game, second=("double", "idle")))["red"] == 22


def test_the_oldest_law_acts_first():
    assert prices(played(played(new(), ("drift", "boom"))))["red"] == 22
    assert prices(played(played(new(), ("boom", "drift"))))["red"] == 21


def test_a_law_acts_in_the_term_that_repeals_it():
    game = played(played(new(), ("drift", "idle")), second=("repeal", "idle"))
    assert (prices(played(game))["red"], laws(game)) == (11, [])


def test_laws_without_a_shared_topic_add_up_copies_too():
    game = played(played(new(dealt=True), ("drift", "drift"), ("noblue", "noblue")))
    assert (prices(game)["red"], standings(game).of(9).bonus) == (12, 30)


def test_the_newer_of_two_laws_on_a_topic_abolishes_the_older():
    assert laws(played(played(new(), ("rise", "drift")), ("fall", "idle"))) == ["drift", "fall"]
    assert laws(played(new(), ("rise", "idle"), ("fall", "idle"))) == ["rise"]
    assert laws(played(new(), ("rise", "rise"))) == ["rise"]


def test_a_contradiction_is_shown_as_soon_as_it_is_pledged():
    game = opened(played(new(), ("rise", "idle")), ("fall", "drift"))
    [notice] = contradictions(game, game.terms[1], [1])
    assert "would abolish, the law [rise]" in say(notice, "en")


def test_an_at_end_law_counts_only_while_in_force():
    game = played(new(dealt=True), ("noblue", "idle"))
    assert standings(game).of(9).bonus == 15
    assert standings(played(game, ("repeal", "idle"))).of(9).bonus == 0


def test_repeal_with_no_law_does_nothing():
    game = played(new(), ("repeal", "idle"), ("up", "idle"))
    assert (prices(game)["red"], laws(game)) == (20, [])


def test_repeal_needs_a_choice_between_laws():
    game = played(new(), ("drift", "noblue"))
    with refused("term.choice_needed", "--choose repeal=VALUE", "drift, noblue"):
        played(game, ("repeal", "idle"))
    with refused("term.not_an_option"):
        played(game, ("repeal", "idle"), choices=[("repeal", "rise")])
    assert laws(played(game, ("repeal", "idle"), choices=[("repeal", "noblue")])) == ["drift"]


def test_repeal_reaches_a_law_from_earlier_in_the_same_term_but_not_later():
    assert laws(played(new(), ("repeal", "idle"), ("drift", "idle"))) == []
    with refused("term.choice_unused"):
        played(new(), ("drift", "idle"), ("repeal", "idle"), choices=[("repeal", "drift")])


def test_repeal_ends_the_oldest_copy():
    game = played(
        played(new(), ("noblue", "drift"), ("drift", "idle")), ("repeal", "idle"), choices=[("repeal", "drift")]
    )
    assert laws(game) == ["noblue", "drift"]


def test_choices_for_copies_of_one_card_are_used_in_the_order_enacted():
    game = played(new(), ("drift", "noblue"), ("boom", "idle"))
    game = played(game, ("repeal", "idle"), ("repeal", "idle"), choices=[("repeal", "boom"), ("repeal", "drift")])
    assert [(step.player, law.card.id) for step in game.terms[1].steps for law in step.abolished] == [
        (2, "boom"),
        (1, "drift"),
    ]


def test_repeal_revives_nothing_and_takes_nothing_back():
    game = played(played(played(new(), ("rise", "idle")), ("fall", "idle")), ("repeal", "idle"))
    assert (laws(game), prices(game)["green"]) == ([], 10)
    assert prices(played(played(played(new(), ("rise", "idle"))), ("repeal", "idle")))["green"] == 12


def test_by_house_rule_repeal_annuls_a_price_card_and_prices_are_worked_out_again():
    game = played(new(repeal="any"), ("double", "drift"), ("up", "cash"))
    assert prices(game)["red"] == 40
    annulled = played(game, second=("repeal", "cash"), first=("cash", "cash"), choices=[("repeal", "up")])
    assert (prices(annulled)["red"], laws(annulled)) == (21, ["drift"])
    with refused("term.choice_unused"):
        played(played(new(), ("double", "idle")), ("repeal", "idle"), choices=[("repeal", "double")])


def test_a_later_play_of_a_price_card_can_be_annulled_and_a_ruling_stays():
    game = played(new(repeal="any"), ("up", "cash"), ("up", "double"))
    later = played(game, ("repeal", "cash"), ("cash", "cash"), choices=[("repeal", "up/2")])
    assert prices(later)["red"] == 40
    ruled = enter(game, e.SetPrice("misread", 0, 7))
    assert prices(played(ruled, ("repeal", "cash"), ("cash", "cash"), choices=[("repeal", "up")]))["red"] == 7


def test_a_price_too_large_for_a_spreadsheet_is_refused():
    with refused("term.price_too_large", "staff rule price"):
        played(enter(new(), e.SetPrice("test", 0, 10**11)), ("double", "idle"))


@pytest.mark.parametrize(
    ("first", "second", "asked"),
    [
        (("up", "shift"), ("drift", "noblue"), None),
        (("up", "zero"), IDLE, 1),
        (IDLE, ("up", "double"), 2),
        (("zero", "idle"), ("up", "double"), None),
        (("up", "zero"), ("up", "double"), 1),
        (("drift", "boom"), IDLE, 1),
        (("drift", "repeal"), IDLE, 1),
        (("up", "repeal"), ("drift", "idle"), None),
    ],
)
def test_order_is_asked_only_when_it_can_change_something(first, second, asked):
    want = wants.wanted(counted(opened(new(), first, second)))
    assert (want.player if isinstance(want, wants.WantOrder) else None) == asked


def test_both_outcomes_of_an_order_are_shown():
    game = counted(opened(new(), ("up", "zero")))
    assert [say(outcome, "en") for outcome in order_outcomes(game, game.terms[0], 1).lines] == [
        "red ends at 0",
        "red ends at 10",
    ]


def test_a_contradiction_is_put_to_staff_only_for_a_winner_and_only_once():
    game = played(new(), ("rise", "idle"))
    assert isinstance(wants.wanted(counted(enter(opened(game), e.Pledge(2, 5, ("fall", "idle"))))), wants.WantEnact)
    game = counted(opened(game, ("fall", "idle")))
    assert isinstance(wants.wanted(game), wants.WantJudgement)
    assert isinstance(wants.wanted(enter(game, e.JudgeContradiction("yes", ("fall", "rise"), True))), wants.WantEnact)


def test_answers_given_one_at_a_time_are_kept_until_enactment():
    game = counted(opened(played(new(), ("drift", "noblue")), ("up", "zero"), ("repeal", "idle")))
    assert isinstance(wants.wanted(game), wants.WantOption)
    game = enter(game, e.PickOption(2, "repeal", "drift"))
    assert isinstance(wants.wanted(game), wants.WantOrder)
    done = enacted(enter(game, e.PickOrder(2, 1, swapped=True)))
    assert (laws(done), prices(done)["red"]) == (["noblue"], 10)
    assert isinstance(wants.wanted(enter(game, e.Pledge(2, 2, ("idle", "repeal")))), wants.WantOption)
