import random

import pytest

from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.schedule import changes
from staff.election.setup import seats
from staff.election.setup.name_changes import compare
from staff.election.setup.new_game import unnamed_players
from tests.support.games import refused, setup_for

NAMES = ["Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farah Aziz"]
NAMES += ["Goro Abe", "Hedy Lund", "Ivo Pratt", "June Okoye", "Kofi Quaye", "Lior Weiss"]
FRESH = referee.start(setup_for(12, names=NAMES, dealt=True))
ARRIVED = referee.enter(FRESH, e.CheckIn(tuple(range(1, 13))))


def loaded(game, names, numbered=False):
    update = compare(game, [e.Entrant(n, name) for n, name in enumerate(names, 1)], numbered)
    after = referee.enter(game, *changes.load_names(game, update.entrants, True))
    return update, {player.number: player.name for player in after.players.values()}


@pytest.mark.parametrize("numbered", [False, True])
def test_however_a_list_is_reordered_cut_or_added_to_nobody_changes_number(numbered):
    rng = random.Random(1)
    for _ in range(40):
        new = rng.sample(["Xu Wen", "Yael Tov", "Zora Neale"], rng.randint(0, 3))
        names = rng.sample(NAMES, rng.randint(9, 12)) + new
        rng.shuffle(names)
        update, after = loaded(ARRIVED, names, numbered)
        assert ([after[n] for n in range(1, 13)], sorted(after.values())) == (NAMES, sorted(NAMES + new))
        assert [NAMES[n - 1] for n in update.gone] == [name for name in NAMES if name not in names]
        assert update.at_stake == (update.gone if new else ())
        _, after = loaded(FRESH, names, numbered)
        assert all(after[NAMES.index(name) + 1] == name for name in names if name in NAMES)
        assert set(names) <= set(after.values())


@pytest.mark.parametrize(
    ("name", "at_stake"), [("BRUNO SALÀ", ()), ("Bruno Salas", (2,)), ("Sala Bruno", (2,)), ("Bruno", (2,))]
)
def test_a_respelled_name_stays_with_its_number_and_keeps_its_reading(name, at_stake):
    game = referee.enter(ARRIVED, e.Rename(2, NAMES[1], "BROO-no"))
    update, _ = loaded(game, [*NAMES[2:], name, NAMES[0]])
    assert (update.entrants, update.at_stake) == ([e.Entrant(2, name, "BROO-no")], at_stake)


@pytest.mark.parametrize(("name", "at_stake"), [("Bruno Salas", ()), ("Bruna Sale", (2,)), ("Xu Wen", (2,))])
def test_a_slip_mended_in_its_own_row_needs_no_question_but_another_person_does(name, at_stake):
    assert loaded(ARRIVED, [NAMES[0], name, *NAMES[2:]])[0].at_stake == at_stake


def test_namesakes_are_told_apart_by_their_readings():
    game = referee.enter(ARRIVED, e.Rename(1, "東 陸", "あずま"), e.Rename(2, "東 陸", "ひがし"))
    update = compare(game, [e.Entrant(1, "東 陸", "ひがし")], numbered=True)
    assert (update.entrants, update.gone[:2]) == ([], (1, 3))


def test_a_first_list_goes_in_order_whatever_has_been_recorded_and_leaves_a_walk_in_alone():
    game = referee.start(setup_for(12, names=[entrant.name for entrant in unnamed_players(12, "ja")]))
    game = referee.enter(game, e.CheckIn((1, 2)), *changes.join(game, "Xu Wen"))
    update, after = loaded(game, NAMES)
    assert (list(after.values()), update.at_stake) == ([*NAMES, "Xu Wen"], ())


def test_only_the_seats_of_those_who_never_came_are_offered():
    door = referee.enter(FRESH, e.CheckIn(tuple(range(1, 11))))
    dropped = referee.enter(door, *changes.drop_no_shows(door, afresh=False))
    playing = referee.enter(door, e.OpenTerm(1, (1, 2, 3, 4, 11)))
    offers = [[each.number for each in seats.on_offer(game, "lior weiss")] for game in (FRESH, door, dropped, playing)]
    assert offers == [[], [12, 11], [12, 11], [12]]
    with refused("people.seat_used"):
        seats.take(playing, 11, "Xu Wen")
