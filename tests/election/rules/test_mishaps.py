import random
from collections import Counter
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from staff.election.rules import entries as e
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from staff.election.schedule import changes
from staff.election.schedule.repair import repaired, slip_changes, times_scheduled
from staff.election.views.receipts import receipt
from staff.locale import say
from tests.support.games import IDLE, counted, new, opened, played, refused


def after_terms(count, players=20, **options):
    game = new(players, **options)
    for _ in range(count):
        game = played(game, candidates=game.upcoming[0])
    return game


def doing(game, mishap, *arguments):
    return enter(game, *mishap(game, *arguments))


def handed_out(before, after):
    return sum(len(change.hand_out) for change in slip_changes(before, after))


def sizes(game):
    return {len(lineup) for lineup in game.upcoming}


def test_a_latecomer_gets_two_slips_and_nobody_elses_change():
    before = after_terms(2, dealt=True)
    after = doing(before, changes.join, "Kai")
    assert [(change.player, len(change.hand_out)) for change in slip_changes(before, after)] == [(21, 2)]
    assert after.terms_of(21)[1] - after.terms_of(21)[0] > 1
    assert sum(after.players[21].holding.chips) == 10
    assert len(opened(after).voters(opened(after).terms[-1])) == 16


def test_a_term_is_added_when_the_rest_are_full():
    game = after_terms(5)
    for name in "ABC":
        game = doing(game, changes.join, name)
    assert (game.term_total, [len(game.terms_of(n)) for n in (21, 22, 23)]) == (9, [2, 2, 2])
    assert sizes(game) <= {4, 5, 6}


def test_someone_who_joins_too_late_is_told_to_stand_less():
    before = after_terms(7)
    entries = changes.join(before, "Kai")
    _, warnings = receipt(before, enter(before, *entries), entries)
    assert say(warnings, "en") == "! Standing 1 time instead of 2: #21 Kai."


def test_one_leaver_changes_no_slips():
    before = new()
    after = doing(before, changes.set_presence, [7], "left")
    assert (handed_out(before, after), after.terms_of(7), sizes(after)) == (0, [], {4, 5})


def test_the_last_term_is_dropped_when_too_many_leave():
    before = new()
    after = doing(before, changes.set_presence, [1, 2, 3, 4, 5], "left")
    assert (after.term_total, set(times_scheduled(after).values())) == (7, {2})
    assert sizes(after) <= {4, 5, 6}


def fewest_new_slips(upcoming, wanted, terms):
    """By trying every way of seating everyone."""
    printed = [*upcoming, *[()] * terms]
    best = None
    for seating in product(*(combinations(range(terms), min(slips, terms)) for slips in wanted.values())):
        taken = Counter(term for own in seating for term in own)
        if all(4 <= taken[term] <= 6 for term in range(terms)):
            cost = sum(player not in printed[term] for player, own in zip(wanted, seating, strict=True) for term in own)
            best = cost if best is None else min(best, cost)
    return best


@pytest.mark.parametrize("seed", range(60))
def test_a_repair_hands_out_the_fewest_slips_possible(seed):
    rng = random.Random(seed)
    upcoming = tuple(tuple(sorted(rng.sample(range(1, 8), rng.randint(4, 6)))) for _ in range(rng.randint(2, 3)))
    game = replace(new(), upcoming=upcoming)
    owed = {
        **dict.fromkeys(rng.sample(range(1, 8), rng.randint(0, 2)), 0),
        **dict.fromkeys((8, 9)[: rng.randint(0, 2)], 2),
    }
    wanted = {**times_scheduled(game), **owed}
    mended = repaired(game, owed)
    assert times_scheduled(replace(game, upcoming=mended)) == +Counter(
        {p: min(n, len(mended)) for p, n in wanted.items()}
    )
    fewest = fewest_new_slips(upcoming, wanted, len(mended))
    if fewest is None:
        assert all(fewest_new_slips(upcoming, wanted, terms) is None for terms in (1, 2, 3, 4))
    else:
        assert {len(lineup) for lineup in mended} <= {4, 5, 6}
        assert handed_out(game, replace(game, upcoming=mended)) == fewest


def test_someone_who_steps_out_neither_votes_nor_loses_their_slips():
    before = new()
    player = before.upcoming[3][0]
    away = doing(before, changes.set_presence, [player], "away")
    assert away.upcoming == before.upcoming
    game = opened(away, candidates=tuple(n for n in range(1, 7) if n != player)[:5])
    assert len(game.voters(game.terms[0])) == 14
    assert len(doing(game, changes.set_presence, [player], "here").voters(game.terms[0])) == 15


def test_a_candidate_who_is_out_when_called_moves_to_a_later_term():
    before = new()
    player = before.upcoming[0][0]
    game = doing(doing(before, changes.set_presence, [player], "away"), changes.open_term)
    assert player not in game.terms[0].candidates
    assert (len(game.terms_of(player)), handed_out(before, game)) == (2, 1)
    with refused("term.candidate_absent", f"staff back {player}"):
        doing(doing(before, changes.set_presence, [player], "away"), changes.open_term, before.upcoming[0])


def test_a_leaver_who_returns_is_ranked_and_scheduled_again():
    game = doing(doing(new(dealt=True), changes.set_presence, [7], "left"), changes.set_presence, [7], "here")
    assert (len(game.terms_of(7)), standings(game).of(7).rank) == (2, 1)


def test_leaving_after_the_count_changes_neither_the_result_nor_the_voters():
    game = doing(counted(opened(new())), changes.set_presence, [1, 9], "left")
    assert (game.terms[0].winners, len(game.voters(game.terms[0]))) == ((1, 2), 15)


@pytest.mark.parametrize(("later", "times"), [(False, 1), (True, 2)])
def test_a_candidate_who_drops_out_votes_and_keeps_their_cards(later, times):
    game = new()
    player = game.upcoming[0][0]
    game = doing(opened(game, ("rare", "up"), IDLE, game.upcoming[0]), changes.drop_out, player, later)
    assert (len(game.voters(game.terms[0])), game.unpledged["rare"], len(game.terms_of(player))) == (16, 1, times)


def test_a_candidate_who_leaves_during_the_speeches_is_off_the_ballot():
    assert doing(opened(new()), changes.set_presence, [3], "left").terms[0].candidates == (1, 2, 4, 5)


def test_two_players_swap_their_next_terms():
    before = new()
    first = before.upcoming[0][0]
    second = next(
        player for player in before.upcoming[1] if not set(before.terms_of(player)) & set(before.terms_of(first))
    )
    after = doing(before, changes.swap_terms, first, second)
    assert {(change.player, change.take_back, change.hand_out) for change in slip_changes(before, after)} == {
        (first, (1,), (2,)),
        (second, (2,), (1,)),
    }


def test_who_came_on_stage_overrules_the_schedule_and_can_be_evened_out():
    game = played(new())
    assert set(times_scheduled(game).values()) == {1, 2, 3}
    evened = doing(game, changes.even_out)
    assert (evened.terms[0].candidates, set(times_scheduled(evened).values())) == ((1, 2, 3, 4, 5), {2})


def test_ending_early_says_who_stood_fewer_times_and_abandons_an_open_term():
    before = after_terms(7)
    last = before.upcoming[0]
    before = counted(opened(before, ("up", "up"), IDLE, last))
    after = enter(before, e.EndEarly())
    assert (after.phase, after.term_total, after.prices[0], standings(after).of(last[0]).wins < 2) == (
        "tally",
        7,
        10,
        True,
    )
    assert (
        say(receipt(before, after, [e.EndEarly()])[1], "en")
        == f"! Standing 1 time instead of 2: {say(after.people(last), 'en')}."
    )


@pytest.mark.parametrize(("afresh", "terms"), [(False, 11), (True, 9)])
def test_no_shows_are_dropped_in_one_step(afresh, terms):
    game = doing(doing(new(30), changes.check_in, range(1, 23)), changes.drop_no_shows, afresh)
    assert (len(standings(game).rows), game.term_total) == (22, terms)
    assert times_scheduled(game) == dict.fromkeys(range(1, 23), 2)
    assert len(doing(game, changes.check_in, [30]).terms_of(30)) == 2


def test_no_shows_are_not_dropped_when_nobody_was_checked_in():
    with refused("people.nobody_checked_in"):
        changes.drop_no_shows(new(), afresh=False)


@pytest.mark.parametrize("afresh", [False, True])
@pytest.mark.parametrize("came", [[1], [1, 2, 3]])
def test_nor_when_too_few_were_checked_in_for_a_term_with_a_voter(afresh, came):
    with refused("people.too_few_checked_in"):
        changes.drop_no_shows(doing(new(), changes.check_in, came), afresh)


def test_planning_afresh_is_for_before_term_one():
    with refused("people.afresh_after_start"):
        changes.plan_afresh(after_terms(1))


def test_names_are_loaded_in_order_and_the_rest_join():
    game = doing(new(), changes.load_names, [e.Entrant(n, f"Name {n}") for n in range(1, 23)], False)
    assert [player.name for player in game.remaining] == [f"Name {n}" for n in range(1, 23)]
    assert set(times_scheduled(game).values()) == {2}
