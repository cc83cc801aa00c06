import pytest

from staff.bus.inputs.town_file import read_town
from tests.support.side import ask, refused

BUS = 'buses = [{{ capacity = {}, route = "{}", direction = "{}", at = {} }}]'
STOPS = "[stops]\n" + "".join(f"{n} = {{ size = [2, 3] }}\n" for n in range(1, 8))


@pytest.mark.parametrize(
    ("toml", "key", "why"),
    [
        ("round = 3", "round", "no such key"),
        ("rounds = 0", "rounds", "1 to 99"),
        ("swaps = true", "swaps", "1 to 2"),
        ('scoring = "far"', "scoring", '"distance"'),
        ("obstacles = 1", "obstacles", "false, true"),
        ("homes = [1, 9, 3]", "homes", "no stop 9"),
        ("homes = [1, 3]", "homes", "3 players"),
        ("grey_stops = [12]", "grey_stops", "no stop 12"),
        ("starts = [4, 6]", "starts", "for each player"),
        ("starts = [[4], [9]]", "starts", "no stop 9"),
        ("starts = [[1, 1, 1], [1, 1, 1], [2]]", "starts", "7 figures in 6 cells"),
        ("greys = 7", "greys", "7 figures in 6 cells"),
        ("routes = { red = [1, 1] }", "routes.red", "two different stops"),
        ("routes = { red = [1, 2, 6], green = [3, 4, 5, 7, 8] }", "routes", "3, 4, 5, 7, 8"),
        ("routes = { red = [1, 2, 4, 5, 6, 8], green = [4, 8] }", "routes", "3, 7"),
        ('routes = { "a b" = [1, 2] }', "routes.a b", "one word"),
        ("routes = { red = [1, 2, 3, 4, 5, 6, 7, 8] }", "buses[2].route", "leaves this key to the default"),
        (BUS.format(4, "red", "up", 3), "buses[1].at", "not on the route"),
        (BUS.format(0, "red", "up", 2), "buses[1].capacity", "1 to 8"),
        (BUS.format(4, "red", "north", 2), "buses[1].direction", '"down"'),
        ("buses = [{ seats = 4 }]", "buses[1].seats", "no such key"),
        ("buses = []", "buses", "1 to 8"),
        (STOPS, "routes.red", "no stop 8"),
        (STOPS + "x = { size = [2, 2] }", "stops.x", "a number"),
        (STOPS + "01 = { size = [2, 2] }", "stops.01", "of its own"),
        (STOPS + "8 = { size = [2, 7] }", "stops.8.size", "1 to 6"),
        (STOPS + "8 = { size = [2, 2], blocked = [[3, 1]] }", "stops.8.blocked", "2 by 2"),
        (STOPS + "8 = 3", "stops.8", "a table"),
    ],
)
def test_a_fault_is_refused_by_its_key(staff, toml, key, why):
    (staff.folder / "town.toml").write_text(toml)
    message = refused(staff, "bus new Ann Bo Cy --town town.toml")
    assert f"key `{key}`" in message and why in message, message


def test_the_written_town_is_the_default_and_a_flag_outranks_the_file(staff):
    ask(staff, "bus town town.toml")
    assert read_town(staff.folder / "town.toml", 4) == read_town(None, 4)
    assert "never overwritten" in refused(staff, "bus town town.toml")
    assert "flat, distance" in refused(staff, "bus new 2 --scoring far", code=2)
    said = ask(staff, "bus new 2 --town town.toml --swaps ２ --forced-exit")
    assert "with Two swaps, Forced exit" in said and "changes nothing" in said
