import csv
import json
import re
import subprocess
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest

from staff.election.game_file import RULES
from staff.journal.audit import audit
from tests.support.processes import STAFF, environment, until


def test_the_demo_plays_a_whole_game_in_a_file_of_its_own(staff):
    staff.create()
    ours = staff.path.read_bytes()
    first, second = (staff("demo", "--seed", 1, env={"STAFF_GAME": "game.staff"}) for _ in range(2))
    assert second.replace("demo-2", "demo") == first
    assert staff.path.read_bytes() == ours
    assert audit(staff.folder / "demo.staff", RULES) > 8 * 8
    rows = list(csv.DictReader((staff.folder / "demo-results.csv").read_text("utf-8-sig").splitlines()))
    assert ({row["certainty"] for row in rows}, len(rows)) == ({"exact"}, 20)
    assert f"{rows[0]['name']} wins the night" in (staff.folder / "demo-story.html").read_text("utf-8")
    assert re.search(rf"Final results\n.*\n +1 +{rows[0]['player']}  {rows[0]['name']} +{rows[0]['score']} ", first)


@pytest.mark.long
def test_with_serve_it_plays_on_the_board_up_to_the_podium(staff):
    command = [*STAFF, "demo", "--serve", "--port", "0", "--pace", "100", "--players", "10"]
    with subprocess.Popen(command, cwd=staff.folder, env=environment(), stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(found[0] for line in demo.stdout if (found := re.search(r"http://\S+", line)))
            seen = set()

            def look():
                with build_opener(ProxyHandler({})).open(f"{url}api/state") as response:
                    seen.add(json.load(response)["board"]["timeline"][-1]["scene"])
                return "podium" in seen

            until(look)
        finally:
            demo.terminate()
    assert {"speeches", "enactment", "place"} <= seen
    with pytest.raises(URLError):
        look()
