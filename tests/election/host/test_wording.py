"""The host's own wording of messages that would advise a command."""

import re

from staff.locale import catalogue


def facts(wording):
    return set(re.findall(r"\{(\w+)", " ".join(wording.values())))


def usual(key):
    area, name = key.split("_", 1)
    return catalogue(area)[name]


def test_each_stands_for_a_message_that_exists_and_needs_no_other_facts():
    assert [key for key, own in catalogue("host_advice").items() if not facts(own) <= facts(usual(key))] == []


def test_each_button_that_is_advised_is_on_the_page():
    labels = [each["en"] for each in catalogue("host_pages").values()]
    advised = [rest for each in catalogue("host_advice").values() for rest in each["en"].split("More › ")[1:]]
    assert advised
    assert [rest for rest in advised if not rest.startswith(tuple(labels))] == []
