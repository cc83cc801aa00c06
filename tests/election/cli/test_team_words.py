"""Commands count teams, not people, where the players are teams."""

import re

import pytest

from staff.locale import catalogue

PEOPLE = {"en": r"\d+ (voters|players|people|are in)", "ja": r"\d人|の人|投票した人"}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_receipts_hints_and_refusals_count_teams(staff, language):
    staff("new", "--players", 40, "--teams", 10, "--seed", 1, "--lang", language)
    said = [staff("checkin", 1, 2), staff("term", "open")]
    candidates = staff.game.terms[0].candidates
    said += [staff("pledge", team, 11 + seat, 21 + seat) for seat, team in enumerate(candidates)]
    said += [staff("status"), refusal := staff.refuses("count", 9, 0, 0, 0, 0), staff("count", 3, 2, 0, 0, 0)]
    said += [staff("end", "--abandon", "--yes"), staff("chips", 1, 10, 0, 0, 0, 0, 0), staff("status")]
    said += [staff.refuses("finish")]
    assert "--accept" in refusal
    assert re.findall(f".*(?:{PEOPLE[language]}).*", "\n".join(said)) == []


def test_the_host_is_advised_no_command_that_it_would_not_be_for_people():
    hosts = catalogue("host_advice")
    for key, own in catalogue("team_advice").items():
        for language, wording in own.items():
            assert set(re.findall(r"\{\w+|`", wording)) <= set(re.findall(r"\{\w+|`", hosts[key][language])), key
