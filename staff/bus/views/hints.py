"""What comes next, for a scribe who types commands."""

from typing import assert_never

from staff.bus.questions import choices, open_questions
from staff.bus.rules.state import Game
from staff.bus.rules.wants import now, wanted
from staff.core.text import Text


def hint(game: Game) -> Text:
    match step := wanted(game).step:
        case "action":
            return Text("side.next", question=now(game), command=f"bus {'|'.join(choices(game))} …")
        case "off" | "greys":
            return Text("side.next", question=next(open_questions(game)).text, command=f"bus {step} N…")
        case "over":
            return Text("side.next", question=now(game), command="export results.csv")
        case _:
            assert_never(step)
