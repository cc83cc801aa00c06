"""A paperless game: making one, and a phone without a browser."""

import json
import secrets

from staff.election.paperless import joining as door
from staff.election.paperless import sending
from staff.election.rules import entries as e
from staff.election.setup import lobby
from tests.support import games, phones

PAPERLESS_KINDS = {e.Start, e.Deal, e.OpenVote, e.CloseVote, e.NameBackers, e.Draws, e.SetMinutes}


def create(staff, bots=0, roster=(), deck=games.DECK, language="en", seed=1, **house):
    """The lobby is open. `deck` is cards, or the name of a built-in deck."""
    entrants = [e.Entrant(number, name) for number, name in enumerate(roster, start=1)]
    house = e.HouseRules(**house)
    setup = lobby.new_paperless_game(entrants, seed=seed, house=house, language=language, deck=deck, bot_count=bots)
    return staff.game_file.create(setup)


def seat(staff, *names):
    """Joins them as phones would, with no server. Gives each one's number and path."""
    with staff.game_file.ledger.writing() as writing:
        return [door.join(writing, secrets.token_hex(), name) for name in names]


def started(staff, people=10, **options):
    """Gives the path of each person's page, by number. Bots come first."""
    create(staff, **options)
    seated = seat(staff, *(f"P{number}" for number in range(1, people + 1)))
    staff.game_file.enter(lobby.start)
    return dict(seated)


class Phone:
    """Each call gives the status and the JSON. `heard` is the text of everything that it has been sent."""

    def __init__(self, server, path="", player=None):
        self.server, self.path, self.player, self.id, self.heard = server, path, player, secrets.token_hex(), []

    @property
    def key(self):
        return phones.key_of(self.path)

    def call(self, path, body=None):
        response = phones.call(self.server, path, body, self.key)
        self.heard.append(response.text)
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(response.text) if is_json else None

    def join(self, **who):
        status, body = self.call("/api/join", {"id": self.id, **who})
        if status == 200:
            self.player, self.path = body["player"], body["path"]
        return status, body

    def questions(self, kind=None):
        return [each for each in self.call("/api/questions")[1]["questions"] if kind in (None, each["kind"])]

    def question(self, kind):
        return self.questions(kind)[0]

    def answer(self, question, *values):
        return self.call("/api/answer", {"question": question["id"], "answer": values})

    def pledge(self, *cards):
        """By default, the first two of the hand."""
        question = self.question("pledge")
        return self.answer(question, *(cards or [option["value"] for option in question["options"][:2]]))

    def vote(self, candidate):
        return self.answer(self.question("ballot"), candidate)

    def offer(self, partner, gives=None, gets=None, id=None):
        offer = {"id": id or secrets.token_hex(4), "partner": partner, "gives": gives or {}, "gets": gets or {}}
        return self.call("/api/offer", offer)


def phones_for(server, paths):
    return {player: Phone(server, path, player) for player, path in paths.items()}


def holding(staff, player, *cards):
    """Deals these cards too, so that a test can pick what is pledged."""
    staff.record(e.Deal((e.Share(player, cards),)))


def voting(staff, first=games.IDLE, second=games.IDLE, candidates=(1, 2, 3, 4, 5), others=games.IDLE):
    """Opens a term and its vote. The first two candidates pledge these cards."""
    term = staff.game.term_number + 1
    pledges = dict(zip(candidates, (first, second, *[others] * len(candidates)), strict=False))
    deal = e.Deal(tuple(e.Share(*each) for each in pledges.items()))
    entries = [deal, e.OpenTerm(term, candidates), *(e.Pledge(term, *each) for each in pledges.items())]
    staff.game_file.enter(lambda _: entries)
    return staff.record(e.OpenVote(term))


def cast(staff, ballots):
    with staff.game_file.ledger.writing() as writing:
        for voter, candidate in ballots.items():
            sending.cast_ballot(writing, voter, candidate)


# For the ten players of `started`: 1 comes first, and 2 second.
BALLOTS = {6: 1, 7: 1, 8: 1, 9: 2, 10: 2}


def play(staff, first=games.IDLE, second=games.IDLE, ballots=BALLOTS):
    term = voting(staff, first, second).term_number
    cast(staff, ballots)
    return staff.record(e.CloseVote(term), e.Enact(term))
