"""What comes next, for a scribe who types commands."""

from typing import assert_never

from staff.core.text import Text
from staff.woberg.questions import open_questions
from staff.woberg.rules.state import Game
from staff.woberg.rules.wants import OpenStep, now


def hint(game: Game) -> Text:
    questions = list(open_questions(game))
    if not questions:
        return Text("side.next", question=now(game), command="export results.csv")
    first, last = questions[0], questions[-1]
    if first.want.step != last.want.step:
        return Text("woberg.next_either", place=first.text, special=last.text)
    step = first.want.step
    return Text("side.next", question=first.text, command=f"woberg {step}{_arguments(game, step)}")


def _arguments(game: Game, step: OpenStep) -> str:
    match step:
        case "draw" | "round":
            return " …" if game.setup.draws == "typed" else ""
        case "bid" | "take":
            return " N"
        case "place":
            return " REGION=N…"
        case "special":
            return " …"
        case "dial":
            return " PLAYER"
        case "replenish" | "score":
            return ""
        case _:
            assert_never(step)
