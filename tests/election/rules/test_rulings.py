from staff.core.colours import Colour
from staff.election.rules import entries as e
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from tests.support.games import chips, counted, enacted, finished, laws, new, opened, played, prices, refused


def test_every_ruling_needs_a_reason():
    with refused("ruling.reason_needed", "--reason"):
        enter(new(), e.SetPrice("", Colour.RED, 3))


def test_staff_set_a_price_even_after_the_finish():
    assert standings(enter(finished(new(dealt=True)), e.SetPrice("why", Colour.RED, -3))).of(1).score == 48


def test_staff_give_and_take():
    row = standings(enter(new(dealt=True), e.Adjust("why", 1, e.Goods(chips(red=-4, pink=1), cash=-7, points=2)))).of(1)
    assert (row.chips, row.colours, row.cash, row.bonus, row.score, row.certainty) == (7, 3, -7, 2, 65, "exact")


def test_nobody_loses_a_chip_that_they_do_not_hold():
    with refused("chips.does_not_hold", "staff chips 1"):
        enter(new(dealt=True), e.Adjust("why", 1, e.Goods(chips(blue=-1))))


def test_a_trade_needs_a_law_or_staffs_word():
    trade = e.Trade("why", 1, 2, e.Goods(chips(red=2)), e.Goods(chips(green=1), cash=5))
    with refused("ruling.no_trading_law", "--accept"):
        enter(new(dealt=True), trade)
    game = enter(played(new(dealt=True), ("trade", "idle")), trade)
    assert [game.players[n].holding.chips for n in (1, 2)] == [
        chips(red=2, green=4, white=3),
        chips(red=6, green=2, white=3),
    ]
    assert [standings(game).of(n).cash for n in (1, 2)] == [5, -5]
    assert enter(new(), e.Trade("why", 1, 2, trade.gives, trade.gets, accepted=True)).players[1].holding.chips is None


def test_staff_abolish_the_oldest_copy_of_a_law():
    game = played(new(), ("noblue", "drift"), ("drift", "idle"))
    assert laws(enter(game, e.Abolish("why", "drift"))) == ["noblue", "drift"]
    with refused("ruling.not_in_force"):
        enter(game, e.Abolish("why", "rise"))


def test_staff_overrule_a_contradiction_either_way():
    denied = enter(new(), e.JudgeContradiction("why", ("fall", "rise"), False))
    assert laws(played(denied, ("rise", "fall"))) == ["rise", "fall"]
    declared = enter(new(), e.JudgeContradiction("why", ("drift", "boom"), True))
    assert laws(played(declared, ("boom", "drift"))) == ["drift"]


def test_a_contradiction_between_laws_in_force_abolishes_the_older_at_once():
    game = played(new(), ("drift", "boom"), ("noblue", "idle"))
    assert laws(enter(game, e.JudgeContradiction("why", ("boom", "drift"), True))) == ["noblue", "boom"]
    with refused("ruling.not_lasting"):
        enter(game, e.JudgeContradiction("why", ("boom", "up"), True))


def test_staff_name_the_winners_whatever_the_count():
    game = counted(opened(new(), ("up", "idle"), ("zero", "idle")))
    game = enacted(enter(game, e.NameWinners("why", 1, (2, 1))))
    assert (prices(game)["red"], standings(game).of(1).votes) == (0, 10)
    with refused("term.not_a_candidate"):
        enter(opened(new()), e.NameWinners("why", 1, (1, 9)))


def test_staff_allow_a_card_once_more():
    game = played(enter(played(new(), ("rare", "idle")), e.AllowCard("why", "rare")), ("rare", "idle"))
    assert prices(game)["blue"] == 12
    with refused("term.card_used_up"):
        played(game, ("rare", "idle"))


def test_staff_bring_back_a_law_that_a_topic_abolished(staff):
    staff.create()
    staff.play(("rise", "drift"))
    staff.play(("fall", "idle"))
    said = staff("rule", "no-contradiction", "rise", "fall", "--reason", "why")
    assert "staff rule reinstate rise" in said
    staff("rule", "reinstate", "rise", "--reason", "why")
    assert laws(staff.game) == ["rise", "drift", "fall"]
    with refused("ruling.never_abolished"):
        enter(staff.game, e.Reinstate("why", "rise"))
