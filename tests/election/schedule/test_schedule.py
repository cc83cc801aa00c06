import random
from collections import Counter
from itertools import combinations

import pytest

from staff.election.rules.entries import HouseRules
from staff.election.schedule.planning import plan_schedule
from tests.support.marks import first_is_quick


def planned(players, **house):
    schedule = plan_schedule(range(1, players + 1), HouseRules(**house), random.Random(players))
    terms = {
        player: [n for n, lineup in enumerate(schedule, 1) if player in lineup] for player in range(1, players + 1)
    }
    return schedule, terms


@pytest.mark.long
@pytest.mark.parametrize("players", [*range(10, 101), 401, 1000])
def test_everyone_stands_twice_in_terms_of_about_five(players):
    schedule, terms = planned(players)
    sizes = Counter(map(len, schedule))
    assert len(schedule) == round(2 * players / 5)
    assert set(sizes) <= {4, 5, 6}
    assert sizes[4] + sizes[6] <= 2
    assert all(len(set(lineup)) == len(lineup) for lineup in schedule)
    assert {len(own) for own in terms.values()} == {2}
    if players >= 19:
        assert min(late - early for early, late in terms.values()) >= 2
        assert max(Counter(pair for lineup in schedule for pair in combinations(lineup, 2)).values()) == 1
    if players >= 27:
        middle = (len(schedule) + 1) / 2
        assert all(early <= middle <= late for early, late in terms.values())


@pytest.mark.parametrize(("players", "sizes"), [(21, {5: 6, 6: 2}), (24, {5: 8, 4: 2})])
def test_the_odd_sized_terms(players, sizes):
    assert Counter(map(len, planned(players)[0])) == sizes


@first_is_quick("candidacies", [1, 2, 3])
@first_is_quick(("players", "size"), [(10, 4), (11, 5), (21, 10), (33, 7)])
def test_house_rules_are_kept(players, size, candidacies):
    schedule, terms = planned(players, term_size=size, candidacies=candidacies)
    assert {len(own) for own in terms.values()} == {candidacies}
    assert sum(map(len, schedule)) == players * candidacies
    assert all(abs(len(lineup) - size) <= 1 for lineup in schedule)
