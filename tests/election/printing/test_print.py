"""`staff print`, as a process."""

import re
import resource

from staff.core.own_files import OwnFiles
from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from staff.formats.pdf import folder
from staff.formats.qr import qr_squares
from staff.web.launcher import note_address
from tests.support import papers
from tests.support.games import refused


def read(staff, name):
    return papers.Pdf((staff.folder / "kit" / name).read_bytes())


def test_a_kit_for_a_head_count_makes_the_game_and_can_be_reprinted_for_a_latecomer(staff):
    told = staff("print", "kit", "--players", 10, "--paper", "Letter")
    assert "Created game.staff: 10 players" in told
    listed = dict(re.findall(r"(\S+\.pdf) +(\d+) page", told))
    assert list(listed) == sorted(path.name for path in (staff.folder / "kit").iterdir())
    assert list(listed)[-3:] == ["11-log.pdf", "12-crib.pdf", "13-spares.pdf"]
    assert {name: str(len(read(staff, name).pages)) for name in listed} == listed
    slips = [int(re.search(r"\d+", text)[0]) for text in read(staff, "04-slips.pdf").pieces(2, 8)]
    assert slips == [term for player in range(1, 11) for term in staff.game.terms_of(player)]

    whole = staff.contents()
    staff("join", "Zoë 🎉🎉")
    told = staff("print", "kit", "--player", "zoe", "--lang", "ja")
    assert "player-11.pdf" in told
    assert [line for line in told.splitlines() if line.startswith("!")] == [told.splitlines()[-1]]
    assert "11番 Zoë 🎉🎉" in told
    assert all(path.read_bytes() == content for path, content in whole.items() if path.suffix == ".pdf")
    reprint = read(staff, "player-11.pdf")
    assert len(reprint.pages) == 2
    assert set(re.findall(r"プレイヤー(\d+\D{5})", reprint.text)) == {"11Zoë□□"}
    assert list(map(int, re.findall(r"出馬する期(\d+)", reprint.text))) == staff.game.terms_of(11) != []
    assert player_passes(staff.game_file)[11].code in reprint.text


def test_some_parts_replace_an_earlier_kits_and_an_address_gives_each_slip_its_own_qr_code(staff):
    staff.create(10)
    staff("print", "kit", "--only", "phones")
    told = staff("print", "kit", "--only", "phones,rules", "--players", 10, "--address", "192.168.1.20")
    assert "http://192.168.1.20:8765" in told
    assert sorted(path.name for path in (staff.folder / "kit").iterdir()) == ["05-phones.pdf", "09-rules.pdf"]
    squares = qr_squares("http://192.168.1.20:8765" + player_passes(staff.game_file)[1].path)
    assert read(staff, "05-phones.pdf").qr_code(len(squares)) == squares


def test_a_running_server_gives_its_address_unless_only_this_laptop_can_reach_it(staff, serve):
    staff.create(10)
    server = serve()
    assert "http" not in staff("print", "kit", "--only", "phones", "--player", 1)
    # As `serve --lan` notes it. The server is still asked on this machine's own address.
    note_address(staff.path, address := f"http://192.168.1.20:{server.port}")
    staff("print", "kit", "--only", "phones", "--player", 1)
    assert address in read(staff, "player-1.pdf").text


def test_without_a_game_a_refusal_makes_nothing(staff):
    assert re.search("staff new.*--players", staff.refuses("print", "kit"))
    assert "192.168.1.20" in staff.refuses("print", "kit", "--players", 10, "--address", "10.0.0.300", code=2)
    assert list(staff.folder.iterdir()) == []
    (staff.folder / "02-cards.pdf").mkdir()
    assert "02-cards.pdf is a folder" in staff.refuses("print", ".", "--players", 10)


def test_with_a_game_a_refusal_changes_nothing(staff):
    staff.create(12)
    assert "12 players, not 30" in staff.refuses("print", "kit", "--players", 30)
    assert "slips" in staff.refuses("print", "kit", "--player", 1, "--only", "cards", code=2)
    staff.record(e.SetPresence((7,), "left"))
    assert "staff back 7" in staff.refuses("print", "kit", "--player", 7)


def test_a_file_that_cannot_be_written_leaves_no_part_of_the_kit(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = 20_000_000
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        with refused("disk.full", "second.pdf"):
            OwnFiles(tmp_path / "written").save(
                {tmp_path / "first.pdf": b"fits", tmp_path / "second.pdf": bytes(size + 1)}
            )
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_not_taken_for_the_folder(tmp_path):
    (tmp_path / "kit").touch()
    with refused("kit.not_a_folder"):
        folder.prepare(tmp_path / "kit", [])
