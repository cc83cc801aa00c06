"""A paperless game from the lobby to the end, over HTTP."""

from tests.support import party
from tests.support.hosting import Client


def test_phones_bots_and_a_host_play_to_the_end(staff, serve):
    party.create(staff, bots=7, deck="standard")
    server = serve()
    host, people = Client(staff, server), [party.Phone(server) for _ in range(4)]
    assert [each.join(name="Kai")[1]["player"] for each in people] == [8, 9, 10, 11]
    while not staff.game.finished:
        for phone in people:
            for question in phone.questions():
                values = [option["value"] for option in question["options"]]
                assert phone.answer(question, *values[: 1 + (question["kind"] == "pledge")])[0] == 200
        question = host.questions()[0]
        values = [option["value"] for option in question["options"]]
        answer = {"janken": values, "contradiction": [True]}.get(question["kind"], values[:1])
        assert question["kind"] not in ("pledge", "ballot", "count", "chips")
        assert host.answer(question, *answer)[0] == 200, question
    assert all(term.ballots.keys() == term.voters for term in staff.game.terms)
    assert {row["certainty"] for row in staff.json("standings")["standings"]} == {"exact"}
    status, evening = people[0].call("/api/evening")
    assert (status, len(evening["races"])) == (200, 2)
