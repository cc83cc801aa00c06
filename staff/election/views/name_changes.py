"""What an updated list of names would change."""

from collections.abc import Iterator, Sequence

from staff.core.names import some_people
from staff.core.text import Text
from staff.election.rules.attendance import new_player
from staff.election.rules.entries import Entrant
from staff.election.rules.state import Game
from staff.election.setup.name_changes import NameChanges
from staff.election.views.narration import some_of

_SHOWN = 50


def change_lines(game: Game, changes: NameChanges) -> Iterator[Text]:
    if not changes.is_update:
        return
    if new := [*changes.filling, *changes.joining]:
        yield Text("people.names_new", players=_some([new_player(entrant) for entrant in new]))
    if changes.replacing:
        pairs = [
            Text("people.in_place_of", new=new_player(e), old=game.player(e.number).name) for e in changes.replacing
        ]
        yield Text("people.names_replacing", players=_some(pairs))
    if changes.renamed:
        yield Text("people.names_renamed", players=_some([_renaming(game, entrant) for entrant in changes.renamed]))
    if changes.gone:
        have_come = game.terms or any(player.checked_in for player in game.people(changes.gone))
        key = "people.names_gone_in_play" if have_come else "people.names_gone"
        yield Text(key, players=some_of(game, changes.gone, _SHOWN))
    for name in dict.fromkeys(game.player(number).name for number in changes.gone):
        if len(numbers := [player.number for player in game.remaining if player.name == name]) > 1:
            yield Text("people.which_namesake", name=name, numbers=numbers)
    if changes.misnumbered:
        yield Text("people.names_misnumbered", numbers=_some(changes.misnumbered))


def headline(changes: NameChanges) -> list[object]:
    """The names that the game does not know, for a refusal's one line."""
    return some_people([entrant.name for entrant in changes.entrants], 3)


def _renaming(game: Game, entrant: Entrant) -> Text:
    player = game.player(entrant.number)
    if entrant.name != player.name:
        return Text("people.becomes", player=player, name=entrant.name)
    return Text("people.read_as", player=player, reading=entrant.reading or Text("entry.nothing"))


def _some(people: Sequence[object]) -> list[object]:
    return some_people(people, _SHOWN)
