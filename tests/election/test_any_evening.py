"""The state machine, run on games with paper."""

import re

import pytest
from hypothesis.stateful import invariant

from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.teams import entries as team_entries
from tests.support.any_evening import Evening, run
from tests.support.fuzzing import rounds
from tests.support.party import PAPERLESS_KINDS


@pytest.mark.long
@pytest.mark.parametrize("luck", [rng.randrange(10**6) for rng in rounds(2)])
def test_any_evening_keeps_the_game_sound(luck):
    run(Evening, 20, luck)


@pytest.mark.long
def test_a_failure_is_shrunk_to_the_steps_that_cause_it():
    class Faulty(Evening):
        # The other test has these, and each try at shrinking would repeat them.
        every_view_can_be_drawn = cards_and_people_add_up = the_file_replays_to_the_model_under_the_full_checks = None

        @invariant()
        def nothing_is_left_undone(self):
            assert not self.undone

    with pytest.raises(AssertionError) as failure:
        run(Faulty, 20, 1)
    *before, last = re.findall(
        r"state\.(play_on|suffer_a_mishap|members_change|amend|undo)\(", "\n".join(failure.value.__notes__)
    )
    assert (len(before) <= 1, last) == (True, "undo")


@pytest.mark.long
def test_the_machine_reaches_every_kind_of_entry():
    """Driven without Hypothesis, whose choices differ between its versions."""
    # This one needs a rare correction, and has its own test.
    every_kind = {*referee.ENTRY_TYPES, *team_entries.ENTRY_TYPES}
    reached = {e.KeepProcedure, *PAPERLESS_KINDS}
    for luck in range(40):
        if reached == every_kind:
            break
        evening = Evening()
        evening.start(players=12, dealt=luck % 2 == 0, repeal="law", luck=luck, teams=luck % 3 == 0)
        for _ in range(20):
            evening.play_on(3)
            if luck % 3 == 0:
                evening.members_change()
            evening.amend(accept=False)
        evening.the_file_replays_to_the_model_under_the_full_checks()
        reached |= evening.kinds_entered()
        evening.teardown()
    assert reached == every_kind
