"""A command and the host's page do one and the same action."""

from typing import get_args

import pytest
from msgspec import convert, to_builtins

from staff.election.actions.listed import AnyAction
from staff.election.paperless.passes import key_of
from staff.election.paperless.seating import digest
from staff.journal import store
from tests.support.commands import done
from tests.support.every_action import EVENINGS
from tests.support.processes import Staff


def test_no_action_is_left_out():
    tried = {type(step[0]) for _, *steps in EVENINGS.values() for step in steps if not callable(step)}
    assert tried == set(get_args(AnyAction))


def from_the_page(game_file, action):
    """As it arrives in JSON, taking the first way on wherever more is needed."""
    while True:
        action = convert(to_builtins(action), AnyAction)
        shown = action.preview(game_file, game_file.read())
        if shown.write:
            return shown.write(game_file.history.revision)
        action = shown.choices[0].action


def recorded(staff):
    staff.game_file.read()
    party = staff.game_file.ledger.party
    posts = [type(post) for post in party.mail.posts] if party else []
    with store.opened(staff.path) as file:
        phones = party.mail.seat_of_phone.items() if party else ()
        links_work = [party.mail.key_given[phone] == digest(key_of(file, seat)) for phone, seat in phones]
    return staff.game_file.history.revision, staff.game_file.history.entries(), posts, links_work


@pytest.mark.parametrize("evening", EVENINGS)
def test_a_command_records_what_the_page_does(staff, tmp_path, evening):
    begin, *steps = EVENINGS[evening]
    host = Staff(tmp_path)
    for each in (staff, host):
        begin(each, "en")
    for step in steps:
        before = recorded(staff)
        if callable(step):
            step(staff), step(host)
        else:
            from_the_page(host.game_file, step[0])
            done(staff, step[1])
            assert recorded(staff) == recorded(host) != before, step
