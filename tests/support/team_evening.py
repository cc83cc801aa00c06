"""An evening of teams through every scene of the board, on paper or on phones."""

import secrets
import time
from itertools import cycle

from msgspec.structs import replace

from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.decks import built_in_deck
from staff.election.paperless import joining
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.setup import lobby
from staff.election.setup.new_game import new_game
from staff.election.teams import forming
from staff.election.teams.entries import FormTeams
from staff.election.teams.state import MOST_TEAMS
from tests.support import evening, party, party_evening


def create(staff, teams, size, language, awkward, paperless):
    """With `awkward`, every second name is very long, the teams' too. The most teams stand ten a term."""
    long = cycle(evening.LONG_NAMES[language])
    named = forming.named_teams(teams, language)
    entrants = [replace(team, name=next(long)) if awkward and team.number % 2 else team for team in named]
    options = {"seed": 7, "house": e.HouseRules(term_size=10 if teams == MOST_TEAMS else 5), "language": language}
    if paperless:
        return staff.game_file.create(
            lobby.new_paperless_game(entrants, deck=built_in_deck(34), **options), FormTeams(())
        )
    people = [e.Entrant(*each) for each in enumerate(party_evening.names(language, teams * size, awkward), start=1)]
    deck = [replace(card, copies=card.copies * 3) for card in built_in_deck(teams)]
    setup = new_game(entrants, chip_mode="dealt", deck=deck, **options)
    return staff.game_file.create(setup, FormTeams(forming.drawn(people, teams, seed=7)))


def scenes(staff, size, awkward):
    """Play a game of `create`, putting up each kind of picture in turn and giving its name."""
    yield from _on_phones(staff, size, awkward) if staff.game.paperless else _on_paper(staff)
    staff.record(e.EndEarly())
    if not staff.game.paperless:
        holdings = [e.CountChips(team.number, team.holding.chips) for team in staff.game.remaining]
        staff.game_file.enter(lambda _: holdings[::2])
        yield _put_up(staff, "tally")
        staff.game_file.enter(lambda _: holdings[1::2])
    staff.record(e.Finish())
    yield _put_up(staff, "sweep")
    yield _put_up(staff, "place", standings(staff.game).ranked[2].rank)
    yield _put_up(staff, "place", 1) + "-winner"
    yield _put_up(staff, "podium")


def _put_up(staff, scene, part=0):
    staff.stage(lambda show: controls.cued(show, Shot(scene, part), time.time() - 12))
    return scene


def _candidates(staff):
    return tuple(range(1, staff.game.house.term_size + 1))


def _on_paper(staff):
    candidates = _candidates(staff)
    yield "tables"
    yield _put_up(staff, "lobby", 3) + "-rules"
    staff.open(("11", "84"), ("8", "51"), candidates=candidates)
    yield _put_up(staff, "call")
    yield _put_up(staff, "speeches", 1)
    yield _put_up(staff, "ballots")
    yield _put_up(staff, "ballots", 1) + "-hands"
    half, odd = divmod(len(staff.game.present) - len(candidates), 2)
    staff.count(half, half, odd, *[0] * (len(candidates) - 3))
    yield _put_up(staff, "count") + "-tie"
    staff.record(e.Janken(1, (1, 2)), e.Enact(1))
    yield _put_up(staff, "standings")


def _on_phones(staff, size, awkward):
    teams = len(staff.game.players)
    guests = party_evening.names(staff.game.setup.language, teams * size, awkward)
    seating = [(name, place // size + 1) for place, name in enumerate(guests)]
    yield "tables-empty"
    early, late = seating[::7], [each for place, each in enumerate(seating) if place % 7]
    for name, wave in (("tables-filling", early), ("tables", late)):
        with staff.game_file.ledger.writing() as writing:
            for guest, team in wave:
                joining.join(writing, secrets.token_hex(), guest, team=team)
        yield name
    yield _put_up(staff, "lobby", 3) + "-rules"
    staff.game_file.enter(lobby.start)
    yield _put_up(staff, "lobby") + "-started"
    candidates = _candidates(staff)
    staff.record(e.OpenTerm(1, candidates))
    party_evening.choose(staff, 1, "11", "84")
    party_evening.choose(staff, 2, "8", "51")
    yield _put_up(staff, "call")
    yield _put_up(staff, "speeches", 1)
    for team in candidates[2:]:
        party_evening.choose(staff, team)
    _put_up(staff, "speeches")
    staff.record(e.OpenVote(1))
    party.cast(staff, dict(enumerate((1, 2, 1, 2), start=len(candidates) + 1)))
    yield "vote"
    staff.record(e.CloseVote(1))
    yield _put_up(staff, "count") + "-tie"
    staff.record(e.Janken(1, (1, 2)), e.Enact(1))
    yield _put_up(staff, "standings")
