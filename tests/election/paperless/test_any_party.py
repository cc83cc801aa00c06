"""The state machine, run on paperless games."""

import pytest

from tests.support import party
from tests.support.any_evening import run
from tests.support.any_party import Party
from tests.support.fuzzing import rounds


@pytest.mark.long
@pytest.mark.parametrize("luck", [rng.randrange(10**6) for rng in rounds(1)])
def test_any_party_keeps_the_game_sound(luck):
    run(Party, 10, luck)


@pytest.mark.long
def test_the_machine_reaches_every_paperless_entry_and_a_trade():
    reached, has_traded = set(), False
    for luck in range(40):
        if reached >= party.PAPERLESS_KINDS and has_traded:
            break
        evening = Party()
        evening.start(people=11, bots=0, luck=luck)
        evening.the_time_changes()
        for _ in range(15):
            evening.play_on(3)
            evening.phones_do_something()
        reached |= evening.kinds_entered()
        has_traded |= "accepted" in evening.game_file.read_party().mail.outcomes.values()
        evening.teardown()
    assert (reached >= party.PAPERLESS_KINDS, has_traded) == (True, True)
