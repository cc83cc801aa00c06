"""`/new` and `/party`, which in the console begin an evening or let the room's phones in."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from staff.console.prompt import ConfirmPrompt, OpenBoard, Outcome
from staff.core.parsing import fold
from staff.core.text import Language, Refusal, Text
from staff.election.console.new_game import Draft, RosterPrompt, WayPrompt
from staff.election.rules.state import Game
from staff.journal.neighbours import new_path
from staff.locale.typed_words import in_english
from staff.web.launcher import served

# Advice says `party --lan`, and here that goes without saying.
_IMPLIED = ("--lan", "--no-browser")
_OF_THE_SERVER = ("--port", "--address", "--public-url")


def evening_command(arguments: Sequence[str], path: Path, game: Game | None, language: Language) -> "Outcome | None":
    """None for any other command."""
    name = in_english(arguments[0]) if arguments else ""
    if name not in ("new", "party") or {"--help", "-h"} & set(map(fold, arguments)):
        return None
    flags = [word for word in arguments[1:] if name == "new" or fold(word) not in _IMPLIED]
    if name == "party" and (flag := next((f for f in _OF_THE_SERVER for w in flags if fold(w).startswith(f)), None)):
        raise Refusal("evenings.flag_of_run", flag=flag)
    if name == "party" and game and game.paperless and not (game.finished or flags):
        return OpenBoard(for_phones=True)

    draft = Draft(new_path(path.parent) if game else path, language)
    begin: Outcome
    if name == "party":
        begin = draft.on_phones().adding(*flags).command() if flags else RosterPrompt(draft.on_phones())
    elif flags:
        begin = (draft.on_phones() if "--paperless" in map(fold, flags) else draft).adding(*flags).command()
    else:
        begin = WayPrompt(draft, path if game else None)
    if game is None or game.finished:
        return begin
    warnings = [Text("evenings.unfinished", path=path)]
    warnings += [Text("evenings.is_on_paper")] if name == "party" and not game.paperless else []
    return ConfirmPrompt(warnings, Text("evenings.ask_another"), begin)


def ways_to_join(path: Path, game: Game | None) -> list[Text]:
    with suppress(Refusal):
        if game and game.paperless and (server := served(path)):
            if not (server.is_shared or server.public_url):
                return [Text("evenings.laptop_only")]
            return [Text("party.join_at", url=server.with_code(f"{server.for_links}/join")), Text("evenings.to_host")]
    return []
