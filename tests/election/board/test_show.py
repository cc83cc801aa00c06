"""The running order, the freeze, the script and the pace, worked out from a real file."""

import time

import pytest
from msgspec.structs import replace

from staff.core.colours import Colour
from staff.election.board import controls
from staff.election.board.desk import desk_state
from staff.election.board.room import room_state
from staff.election.board.script import script
from staff.election.board.settings import EarlierRanks, read_show
from staff.election.board.show import Shot, Times
from staff.election.rules import entries as e
from staff.locale import say
from tests.support.games import IDLE, chips, refused


@pytest.fixture(autouse=True)
def dealt_game(staff):
    staff.create(dealt=True)


def room(staff):
    show = read_show(staff.game_file)
    return room_state(show, EarlierRanks().of(staff.game_file.history, show))


def timeline(staff, **times):
    return replace(read_show(staff.game_file), times=Times(**times)).timeline()


def finish_with_scores(staff, *extra):
    """Player n ends on 100 + n, plus their `extra`."""
    gifts = [e.Adjust("test", n, e.Goods(points=n + (extra[n - 1] if n <= len(extra) else 0))) for n in range(1, 21)]
    staff.game_file.enter(lambda _: [*gifts, e.EndEarly()])
    staff.record(e.Finish())


def test_with_nobody_at_the_controls_the_board_follows_the_game(staff):
    assert timeline(staff) == [(0, Shot("lobby"))]
    staff.open(("drift", "up"))
    staff.record(*(e.Pledge(1, player, IDLE) for player in (3, 4, 5)))
    assert timeline(staff, opened=1000, pledged=(5, 1200)) == [
        (1000, Shot("call")),
        (1200, Shot("speeches", 5)),
        (1260, Shot("speeches")),
        (1312, Shot("ballots")),
    ]
    staff.count()
    staff.record(e.Enact(1))
    cards = [(2006 + 5 * step, Shot("enactment", step)) for step in range(4)]
    assert timeline(staff, decided=2000, enacted=2001) == [(2000, Shot("count")), *cards, (2026, Shot("standings"))]


def test_a_cue_holds_through_pledges_and_ends_with_the_count(staff):
    staff.open()
    assert "Speech: #1 P1" in staff("board", "next")
    staff.record(e.Pledge(1, 5, IDLE))
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("speeches", 1)
    assert "Standings" in staff("board", "scene", "standings")
    assert "Speech: #1 P1" in staff("board", "next")
    staff.count()
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("count")
    assert "nothing further" in staff.refuses("board", "next")
    assert "auto, hold, lobby, count, standings" in staff.refuses("board", "scene", "podium")


def test_the_controls_are_never_under_the_scribes_undo(staff):
    staff.open()
    staff("board", "theme", "light")
    assert "P2 pledges" in staff("undo")
    assert room(staff)["board"]["theme"] == "light"


def test_the_timer_starts_with_a_speech_and_pauses_where_it_is(staff):
    staff.open()
    assert staff.stage(lambda show: controls.go_to(show, "speeches", 100, speaker=2)).timer()["ends"] == 160
    assert staff.stage(lambda show: controls.set_timer(show, "pause", 125)).timer() == {
        "ends": None,
        "left": 35,
        "seconds": 60,
    }
    assert staff.stage(lambda show: controls.set_timer(show, "start", 500)).timer()["ends"] == 535
    assert "stands at 60" in staff("board", "timer", "reset")
    assert "running: 15" in staff("board", "timer", "start", "--seconds", 15)


def test_time_taken_off_a_speech_stops_at_nothing_and_has_a_limit(staff):
    staff.open()
    staff.stage(lambda show: controls.go_to(show, "speeches", 100, speaker=2))
    assert staff.stage(lambda show: controls.add_time(show, -10, 155)).timer()["ends"] == 155
    assert staff.stage(lambda show: controls.add_time(show, 10, 170)).timer()["ends"] == 180
    with refused("stage.timer_range"):
        staff.stage(lambda show: controls.add_time(show, 10**9, 170))


def test_each_card_carries_the_laws_as_they_stood(staff):
    staff.play(("rise", "noblue"))
    staff.play(("drift", "repeal"), ("fall", "idle"), choices=[("repeal", "noblue")])
    term = room(staff)["board"]["term"]
    assert [
        [law["id"] for law in laws] for laws in (term["laws_before"], *(step["laws"] for step in term["steps"]))
    ] == [
        ["rise", "noblue"],
        ["rise", "noblue"],
        ["noblue", "fall"],
        ["noblue", "fall"],
        ["noblue", "fall", "drift"],
        ["fall", "drift"],
    ]


def test_rank_changes_are_against_the_term_before(staff):
    staff.record(e.CountChips(9, chips(blue=11)))
    staff.play()
    staff.play(("up", "idle"))
    state = room(staff)
    assert (state["board"]["earlier_ranks"]["9"], state["standings"][-1]["player"]) == (1, 9)


def test_a_freeze_keeps_the_old_picture_without_the_holdings(staff):
    staff.play()
    staff("board", "freeze")
    staff.play(("up", "idle"))
    staff("board", "freeze")
    frozen = room(staff)
    assert ({(row["score"], row["holding"]) for row in frozen["standings"]}, frozen["board"]["frozen_in"]) == (
        {(100, None)},
        1,
    )
    staff("board", "unfreeze")
    assert room(staff)["standings"][0]["score"] == 140


def test_a_stored_picture_that_matches_no_point_in_the_game_is_shown_as_it_is(staff):
    staff.play()
    picture = controls.frozen_picture(staff.game)
    picture["standings"][0]["score"] = 777
    staff.stage(lambda show: replace(show.settings, frozen=picture))
    staff.record(e.Rename(1, "Ada"))
    first = room(staff)["standings"][0]
    assert (first["name"], first["score"]) == ("Ada", 777)


def test_the_tally_freezes_by_itself_even_after_an_earlier_unfreeze(staff):
    staff("board", "unfreeze")
    staff.record(e.EndEarly())
    assert (room(staff)["standings"], room(staff)["frozen"]) == ([], True)
    staff("board", "unfreeze")
    assert len(room(staff)["standings"]) == 20
    staff("board", "freeze")
    assert room(staff)["standings"] == []


def test_the_reveal_sends_only_the_places_reached_forwards_or_back(staff):
    finish_with_scores(staff)
    staff("board", "top", 3)
    reached = []
    for by in (1, 1, 1, 1, -1, -1, 1, 1, 1):
        staff.stage(lambda show, by=by: controls.step(show, by, time.time()))
        state = room(staff)
        reached.append((state["board"]["reveal"]["rows"][0]["rank"], state["final"], len(state["standings"])))
    assert reached == [*((rank, False, 0) for rank in (4, 3, 2, 1, 2, 3, 2, 1)), (1, True, 20)]


def test_the_reveal_does_not_split_a_shared_rank_and_starts_again_after_an_undo(staff):
    finish_with_scores(staff, 15)
    assert [shot.part for shot in read_show(staff.game_file).running_order() if shot.scene == "place"] == [
        5,
        4,
        3,
        2,
        1,
    ]
    staff("board", "next")
    assert "5th place" in staff("board", "next")
    assert [row["rank"] for row in room(staff)["board"]["reveal"]["rows"][:3]] == [5, 5, 7]
    assert "Level for 5th place: #1 P1, #16 P16" in desk_state(read_show(staff.game_file))["notices"][0]
    staff("board", "scene", "podium")
    staff.game_file.undo()
    staff.record(e.Finish())
    assert (room(staff)["board"]["reveal"]["rows"], room(staff)["standings"]) == ([], [])


def test_the_opening_announces_the_levy_and_the_rulings(staff):
    show = read_show(staff.game_file)
    english, japanese = (
        say([script(show, shot) for shot in show.running_order()], language) for language in ("en", "ja")
    )
    assert all(words in english for words in ("there will be a levy", "starts in the next term", "last word"))
    assert "徴収" in japanese


def test_the_mc_gets_readings_contradictions_and_the_question_for_the_winner(staff):
    staff.record(e.Rename(1, "東海林", "しょうじ"))
    staff.play(("rise", "idle"))
    staff.open(("up", "zero"), ("fall", "idle"))
    desk = desk_state(read_show(staff.game_file))
    assert "number 1 東海林 (しょうじ)" in desk["timeline"][0]["lines"][1]
    assert desk["notices"] == ["If “Each term: green down 1” passes, it abolishes the law “Each term: green up 1”."]
    staff.count()
    staff.record(e.JudgeContradiction("yes", ("fall", "rise"), True))
    assert desk_state(read_show(staff.game_file))["timeline"][0]["lines"][-2:] == [
        "With “Red up 10” first, red ends at 0.",
        "With “Red becomes 0” first, red ends at 10.",
    ]


@pytest.mark.parametrize(
    ("pledged", "before", "shot", "after"),
    [
        ((2, 1100), 1030, Shot("speeches", 2), Shot("speeches", 3)),
        ((2, 1100), 1030, Shot("speeches"), Shot("speeches", 3)),
        ((5, 1100), 1030, Shot("speeches"), Shot("ballots")),
        ((5, 1100), 1098, Shot("speeches"), Shot("speeches", 1)),
    ],
)
def test_the_mc_takes_over_where_the_speeches_have_got_to(staff, pledged, before, shot, after):
    staff.open()
    show = replace(
        read_show(staff.game_file),
        times=Times(opened=1000, pledged=pledged, pledged_before=before, called=(1, 2, 3, 4, 5)),
    )
    assert shot in [each for _, each in show.timeline()]
    assert controls.following(show, shot, 1) == after


def test_hold_stops_the_cards_and_the_timer_leaves_other_scenes_alone(staff):
    staff.play()
    at, card = read_show(staff.game_file).timeline()[2]
    assert staff.stage(lambda show: controls.go_to(show, "hold", at + 1)).timeline() == [(at + 1, card)]
    staff.open()
    staff("board", "scene", "ballots")
    assert "for speeches" in staff.refuses("board", "timer", "reset")


def test_ending_early_goes_straight_to_the_tally(staff):
    staff.play()
    staff.record(e.EndEarly())
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("tally")


def test_an_unfrozen_tally_still_ends_in_a_reveal(staff):
    staff.record(e.EndEarly())
    staff("board", "unfreeze")
    staff.record(e.Finish())
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("curtain")
    staff("board", "scene", "curtain")
    assert room(staff)["standings"] == []
    staff("board", "unfreeze")
    assert (read_show(staff.game_file).shot_at(time.time()), room(staff)["final"]) == (Shot("podium"), True)


def test_a_correction_in_mid_reveal_gives_nobody_away(staff):
    finish_with_scores(staff)
    staff.stage(lambda show: controls.cued(show, Shot("place", 2), time.time()))
    staff.record(e.Adjust("miscounted", 19, e.Goods(points=50)))
    assert [row["player"] for row in room(staff)["board"]["reveal"]["rows"]] == list(range(18, 0, -1))
    assert "stepped back" in desk_state(read_show(staff.game_file))["notices"][0]


def test_the_mc_is_told_of_a_levy_a_ruling_and_anyone_left_out_of_the_results(staff):
    staff.play()
    staff.record(e.Levy(2), e.SetPrice("misread", Colour.RED, 5))
    levy, ruling = desk_state(read_show(staff.game_file))["notices"]
    assert ("give back 2 chips" in levy, "misread" in ruling, room(staff)["board"]["levy"]) == (True, True, 2)
    staff.record(e.Join(e.Entrant(21, "Kai")), e.EndEarly(), e.Finish(accepted=True))
    show = read_show(staff.game_file)
    assert "never counted: #21 Kai" in desk_state(show)["notices"][-1]
    assert "by our estimate" in say(script(show, Shot("place", 1)), "en")


def test_a_renewed_law_and_an_idle_repeal_are_told_as_what_they_are(staff):
    staff.play(("rise", "rise"), ("repeal", "idle"))
    show = read_show(staff.game_file)
    assert say(script(show, Shot("enactment", 0))[1:], "en") == "There is no law to repeal."
    assert say(script(show, Shot("enactment", 3))[1:], "en") == "That was the law already, and stays so."


def test_pledges_that_contradict_each_other_are_marked(staff):
    staff.open(("rise", "fall"), ("fall", "idle"))
    pledges = room(staff)["board"]["term"]["candidates"][0]["pledges"]
    assert [(pledge["rivals"], pledge["abolished"]) for pledge in pledges] == [([1, 2], []), ([1], [])]
    assert len(desk_state(read_show(staff.game_file))["notices"]) == 1


def test_the_mc_is_told_of_a_manual_card_until_it_is_settled(staff):
    staff.play(("byhand", "idle"))
    staff.open()
    [notice] = desk_state(read_show(staff.game_file))["notices"]
    assert notice.startswith("The scribe has yet to settle #1 P1")
    staff.record(e.Settle(1, 1, "byhand"))
    assert desk_state(read_show(staff.game_file))["notices"] == []


def test_a_repeal_that_staff_let_go_is_not_said_to_have_had_no_law(staff):
    staff.play(("drift", "idle"))
    staff.play(("repeal", "idle"))
    staff("amend", "choice", 2, "repeal=none", "--yes")
    lines = [line for shot in desk_state(read_show(staff.game_file))["timeline"] for line in shot["lines"]]
    assert "Staff have ruled that it repeals nothing." in lines
    assert not any("no law to repeal" in line for line in lines)
