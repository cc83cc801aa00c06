"""`staff deck …`: listing, exporting and checking a deck. None of them needs a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import DeckName, Json, Named, Number
from staff.core.disk import drafted
from staff.core.parsing import integer, shortened
from staff.core.text import Refusal, Text
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card
from staff.election.cli.roster import reading_for
from staff.election.cli.session import ElectionSession
from staff.election.inputs.deck import survey_deck
from staff.election.inputs.deck_choice import deck_for, read_choice, reading_notes
from staff.election.setup.new_game import check_head_count
from staff.election.views.deck import deck_advice, deck_data, deck_summary, deck_table
from staff.election.views.lookup import search_cards

USUAL_HEAD_COUNT = 30


def head_count(session: ElectionSession, players: str | None) -> int:
    """As typed, else the game's, else a usual one."""
    if players is None:
        return len(session.game_file.read().remaining) if session.path.exists() else USUAL_HEAD_COUNT
    check_head_count(integer(players))
    return integer(players)


def deck_in_question(
    session: ElectionSession, deck: str | None, players: str | None, encoding: str | None
) -> Sequence[CardSpec]:
    """The game's own deck, unless there is no game or another is asked for."""
    if deck is None and players is None and session.path.exists():
        return session.game_file.read().setup.deck
    size = head_count(session, players)
    return deck_for(read_choice(deck or "standard", reading_for(session, encoding)), size).cards


@command("deck list", "red", part="before", stands_alone=True)
def deck_list(
    session: ElectionSession,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...")] = None,
    deck: DeckName = None,
    players: Number = None,
    encoding: Named = None,
    json: Json = False,
) -> None:
    specs, query = deck_in_question(session, deck, players, encoding), " ".join(words or ())
    cards = search_cards(map(make_card, specs), query)
    if not cards:
        raise Refusal("typed.no_card_matches", typed=shortened(query))
    in_play = deck is None and players is None and session.path.exists()
    if json:
        session.show_json(deck_data(cards))
    else:
        game = session.game_file.read() if in_play else None
        session.show([deck_table(cards, game), *([] if query else [deck_summary(specs, game)])])


@command("deck export", "deck.xlsx --players 30", part="before", stands_alone=True)
def deck_export(
    session: ElectionSession,
    file: Annotated[str, typer.Argument(metavar="FILE")],
    deck: DeckName = None,
    players: Number = None,
    encoding: Named = None,
) -> None:
    from staff.election.inputs.deck_sheet import deck_sheet  # openpyxl is slow to import

    path, specs = Path(file), deck_in_question(session, deck, players, encoding)
    # An earlier export may hold an evening's editing.
    if path.exists():
        raise Refusal("deck.exists", path=path)
    with drafted(path, overwrite=False) as draft:
        draft.write_bytes(deck_sheet(specs, path, session.language))
    session.show([deck_summary(specs), Text("deck.exported", path=path)])


@command("deck check", "deck.xlsx", part="before", stands_alone=True)
def deck_check(
    session: ElectionSession,
    file: Annotated[str, typer.Argument(metavar="FILE")],
    players: Number = None,
    encoding: Named = None,
) -> None:
    size = USUAL_HEAD_COUNT if players is None else head_count(session, players)
    deck = deck_for(read_choice(file, reading_for(session, encoding), survey_deck), size)
    if deck.faults:
        session.show((Text("deck.fault", row=row, cause=cause) for row, cause in deck.faults), "refusal")
        raise Refusal("deck.faults", path=file, count=len(deck.faults))
    advice = deck_advice(deck.cards, None if players is None else size, deck.added)
    session.show([Text("deck.sound", path=file), deck_summary(deck.cards)])
    session.show([*advice, *reading_notes(deck)], "warning")
