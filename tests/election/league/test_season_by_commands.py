"""A club's season, by commands alone: house cards, each evening made from the last, and the league."""

NAMES = ["Ada", "Bram", "Cleo", "Dirk", "Esme", "Femi", "Gwen", "Hiro", "Ines", "Katherine"]


def write(staff, name, *rows):
    (staff.folder / name).write_text("\n".join(rows), encoding="utf-8")


def finish(staff, file, points):
    """Everyone starts level, so these points are the whole result."""
    for player, amount in points.items():
        staff("--game", file, "rule", "points", player, amount, "--reason", "Quiz")
    staff("--game", file, "end", "--yes")
    staff("--game", file, "finish")


def test_three_evenings_by_like_add_up_as_by_hand(staff):
    write(staff, "house.csv", "id,effect,copies", "101,richest cash -15,3")
    write(staff, "jan.csv", "Name", *NAMES)
    staff("--game", "jan.staff", "new", "--roster", "jan.csv", "--sheets", "--deck", "+house.csv")
    # In order: 100, 89, 78, 67, 56, 44, 33, 22, 11, 0.
    finish(staff, "jan.staff", {number: 11 - number for number in range(1, 11)})

    write(staff, "feb.csv", "Name,Team", *(f"{name},{team}" for team, name in enumerate(NAMES, 1)), "Lev,10")
    staff("--game", "feb.staff", "new", "--like", "jan.staff", "--roster", "feb.csv", "--team-column", "Team")
    # The other way round, and Lev shares Katherine's 100.
    finish(staff, "feb.staff", {number: number for number in range(1, 11)})

    write(staff, "mar.csv", "Name", *NAMES[:-1], "Katharine", "Lev")
    flags = ["--like", "feb.staff", "--roster", "mar.csv", "--teams", "none", "--lang", "ja"]
    staff("--game", "mar.staff", "new", *flags)
    assert "得点" in staff("--game", "mar.staff", "deck", "list", 101)
    # Among 11, a place is worth 10: Ada 100, Bram 90, and so on to Lev's 0.
    finish(staff, "mar.staff", {number: 12 - number for number in range(1, 12)})

    assert "staff --game mar.staff rename 10 " in staff("league", ".")
    staff("--game", "mar.staff", "rename", 10, "Katherine")
    totals = [(row["name"], row["points"], row["played"], row["won"]) for row in staff.json("league", ".")["league"]]
    assert totals == [
        ("Ada", 200, 3, 2),
        *((name, 190 - 10 * place, 3, 0) for place, name in enumerate(NAMES[1:-1])),
        ("Katherine", 110, 3, 1),
        ("Lev", 100, 2, 1),
    ]
