import json
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from staff.election.claims.table import ClaimReader, accept_claims, reject_claims
from staff.election.phones.links import count_path, player_passes
from staff.election.rules import entries as e
from tests.support.games import ENVELOPE, chips, refused
from tests.support.phones import call, claim, key_of, report

OTHER = chips(blue=10)


def verdicts(staff):
    reader = ClaimReader(staff.game_file)
    reader.read()
    return {player: review.verdict for player, review in reader.reviews.items()}


def test_a_hundred_phones_report_twice_while_the_scribe_enters_and_undoes(staff, serve):
    staff.create(100)
    server, passes = serve(), player_passes(staff.game_file)
    held = {n: chips(red=n % 6, green=n // 20, pink=10 - n % 6 - n // 20) for n in passes}
    reports, together = [report(staff, player, held[player]) for player in passes], threading.Barrier(100)

    def send_twice(sent):
        together.wait()
        return [call(server, "/api/claim", sent, passes[sent["player"]].key).status for _ in range(2)]

    with ThreadPoolExecutor(100) as phones:
        sending, revision = [phones.submit(send_twice, sent) for sent in reports], 1
        while revision < 5 or not all(each.done() for each in sending):
            # Naming the revision, as the console does, would be refused if a claim had moved it.
            staff.game_file.enter(lambda _: [e.Adjust("prize", 1, e.Goods(cash=5))], seen=revision)
            assert staff.game_file.undo(seen=revision + 1).game.players[1].credits == ()
            revision += 2
            wait(sending, timeout=0.05)
    assert [each.result() for each in sending] == [[200, 200]] * 100

    assert "Accepted 100 reports" in staff("claims", "accept")
    assert {number: player.holding.chips for number, player in staff.game.players.items()} == held
    assert (staff.game_file.history.revision, len(staff.game_file.history.records[-1].entries)) == (revision + 1, 100)
    assert server.state()["ranked_by"] == "score"
    staff.game_file.undo()
    assert verdicts(staff) == dict.fromkeys(passes, "match")


def test_a_resend_or_a_late_copy_changes_nothing_even_after_a_restart(staff, serve):
    staff.create()
    server, key = serve(), player_passes(staff.game_file)[7].key
    older, newer = report(staff, 7, OTHER), report(staff, 7)
    assert [call(server, "/api/claim", sent, key).status for sent in (newer, older)] == [200, 200]
    assert accept_claims(staff.game_file).game.players[7].holding.chips == ENVELOPE
    server.stop()
    server = serve()
    assert [call(server, "/api/claim", sent, key).status for sent in (newer, older)] == [200, 200]
    assert verdicts(staff) == {7: "accepted"}


def test_bad_reports_and_too_many_are_refused(staff, serve):
    staff.create()
    staff.record(e.SetPresence((9,), "left"))
    server, helper, passes = serve(), key_of(count_path(staff.game_file)), player_passes(staff.game_file)
    good, before = report(staff, 7), staff.contents()
    wrong = [{"chips": [1] * 5}, {"chips": [-1] * 6}, {"chips": [10_000] * 6}, {"chips": [0.5] * 6}, {"id": "'; --"}]
    for body in ["", "[" * 4000, *({**good, **change} for change in [*wrong, {"basis": 2**70}, {"made": "now"}])]:
        assert call(server, "/api/claim", body, helper).status == 400, body
    assert "$.made" in json.loads(call(server, "/api/claim", {**good, "made": "now"}, helper).text)["error"]
    assert call(server, "/api/claim", " " * 5000, helper).status == 413
    assert [call(server, "/api/claim", {**good, "player": n}, helper).status for n in (9, 99)] == [409, 409]
    assert staff.contents() == before

    answers = [call(server, "/api/claim", "", passes[8].key) for _ in range(30)]
    assert [answer.status for answer in answers[:10]] == [400] * 10
    assert next(answer for answer in answers if answer.status == 429).getheader("Retry-After") in ("1", "2")
    assert call(server, "/api/claim", good, passes[7].key).status == 200
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    assert call(server, "/api/claim", report(staff, 7), passes[7].key).status == 409


def test_a_report_that_cannot_be_saved_is_not_confirmed(staff, serve):
    staff.create()
    server, key, sent = serve(), player_passes(staff.game_file)[7].key, report(staff, 7)
    assert call(server, f"/me?key={key}").status == 200
    away = staff.path.rename(staff.folder / "away")
    assert call(server, "/api/claim", sent, key).status == 503
    away.rename(staff.path)
    assert call(server, "/api/claim", sent, key).status == 200


def test_a_match_is_the_known_holding_or_a_plausible_one(staff):
    staff.create()
    staff.record(e.CountChips(1, ENVELOPE), e.CountChips(2, ENVELOPE), e.CountChips(5, ENVELOPE))
    for player, held in {1: ENVELOPE, 2: OTHER, 3: OTHER, 4: chips(blue=11)}.items():
        claim(staff, player, held)
    claim(staff, 5, OTHER, "helper")
    claim(staff, 6, chips(blue=11), "helper")
    listed = staff.json("claims")
    assert [(each["player"], each["doubt"]) for each in listed["claims"]] == [
        (2, "differs from the known holding"),
        *((player, "that is 11 chips, but they should have 10") for player in (4, 6)),
        *((player, None) for player in (1, 3, 5)),
    ]
    assert listed["missing"] == list(range(7, 21))
    assert "0 0 0 10 0 0  4 0 3 0 3 0  helper: matches" in staff("claims")

    accept_claims(staff.game_file)
    assert [entry.player for entry in staff.game_file.history.records[-1].entries] == [1, 3, 5]
    assert "No waiting report matches" in staff.refuses("claims", "accept")
    assert "#1 P1 has no report waiting" in staff.refuses("claims", "reject", 2, 1)
    assert "should have 10" in staff("claims", "accept", "４")
    staff("claims", "reject", 2)
    staff.record(e.CountChips(6, OTHER))
    assert verdicts(staff) == {**dict.fromkeys((1, 3, 4, 5), "accepted"), 2: "rejected", 6: "overruled"}


@pytest.mark.parametrize(
    "move",
    [
        lambda staff: staff.play(),
        lambda staff: (staff.record(e.Abolish("enough", "draw")), staff.play(("trade", "idle"))),
        lambda staff: staff.record(e.Levy(1)),
        lambda staff: staff.record(e.Adjust("found", 7, e.Goods(chips(red=1)))),
        lambda staff: staff.record(e.Trade("agreed", 8, 7, e.Goods(chips(red=1)), e.Goods(cash=1), True)),
    ],
    ids=["draw", "trading", "levy", "ruling", "trade"],
)
def test_a_claim_is_stale_once_chips_may_have_moved(staff, move):
    staff.create(dealt=True)
    staff.play(("draw", "idle"))
    claim(staff, 7)
    staff.record(e.Adjust("prize", 7, e.Goods(cash=1)), e.Adjust("found", 8, e.Goods(chips(red=1))))
    assert verdicts(staff) == {7: "match"}
    move(staff)
    assert verdicts(staff) == {7: "stale"}
    with refused("phones.none_match"):
        accept_claims(staff.game_file)
    with refused("phones.stale", "staff chips 7"):
        accept_claims(staff.game_file, [7])
    staff.game_file.undo()
    assert verdicts(staff) == {7: "match"}


def test_a_report_that_was_offline_through_a_levy_arrives_stale(staff, serve):
    staff.create()
    sent = report(staff, 7)
    staff.record(e.Levy(1))
    call(serve(), "/api/claim", sent, player_passes(staff.game_file)[7].key)
    assert verdicts(staff) == {7: "stale"}


def test_a_players_correction_of_a_helpers_count_is_a_disagreement(staff):
    staff.create()
    claim(staff, 7, OTHER, "helper")
    claim(staff, 7)
    assert "the player has since reported 4 0 3 0 3 0" in staff.json("claims")["claims"][0]["doubt"]
    with refused("phones.none_match"):
        accept_claims(staff.game_file)
    assert accept_claims(staff.game_file, [7]).game.players[7].holding.chips == OTHER
    claim(staff, 7)
    assert verdicts(staff) == {7: "doubtful"}
    staff.game_file.undo()
    reject_claims(staff.game_file, [7])
    assert accept_claims(staff.game_file).game.players[7].holding.chips == ENVELOPE


@pytest.mark.parametrize(("typed", "verdict"), [(OTHER, "doubtful"), (ENVELOPE, "match")])
def test_a_helpers_count_from_before_the_scribes_does_not_replace_it(staff, serve, typed, verdict):
    staff.create()
    sent = report(staff, 7)
    staff.record(e.CountChips(7, typed))
    call(serve(), "/api/claim", sent, key_of(count_path(staff.game_file)))
    assert verdicts(staff) == {7: verdict}
