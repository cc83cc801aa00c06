"""Two random games that differ only in a secret look the same to everyone else: by every route, preview and export."""

import random
from datetime import datetime, timedelta
from itertools import count

import pytest
from msgspec.structs import replace

from staff.election.paperless import sending
from staff.election.paperless.questions import posts_wanted_of
from staff.election.paperless.signing import Signed
from staff.election.phones.links import host_path, mc_path
from staff.election.routes.wiring import RoutedFeed
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.setup import dealing, lobby
from staff.election.teams.state import members_of
from staff.journal import ledger
from staff_server.app import create_app
from tests.support import games, party, phones, teams
from tests.support.commands import done, typed
from tests.support.fuzzing import rounds
from tests.support.processes import Staff

DECK = games.deck_with(
    reward="backers cash +5",
    richest="at end: if most cash then +20",
    fewest="at end: if fewest red then +30",
    gift="proposer gets 3 red",
    blind="proposer draws 2",
)
PLAIN = ("up", "baron", "richest", "fewest", "gift", "cash", "trade", "pick", "repeal", "drift")
BY_CHANCE_OR_BALLOT = ("draw", "reward", "blind")
STAGE, WATCHER, VOTERS = (1, 2, 3, 4, 5), 6, range(7, 17)
# With the watcher's vote, 1 and 2 always win.
BACKING, OPPOSING = (1, 1, 1, 1, 2, 2, 2), (3, 4, 5)
# Only the host sees hands, and all staff see through a freeze.
KEPT_FROM = {
    "ballots": {"room", "player", "mc", "host", "scribe"},
    "seed": {"room", "player", "mc", "host", "scribe"},
    "hands": {"room", "player", "mc", "scribe"},
    "holdings": {"room", "player"},
    # Which member of a team gave each answer.
    "senders": {"room", "player", "mc", "host", "scribe"},
}
LUCKS = [rng.randrange(10**6) for rng in rounds(2)]
GAMES = [
    *((secret, False, luck) for secret in ("ballots", "seed", "hands", "holdings") for luck in LUCKS),
    *((secret, True, luck) for secret in ("ballots", "hands", "senders") for luck in LUCKS[1:]),
]
# It gives a player's own link, which is another in each game.
NOT_COMPARED = {"/api/seat", "/api/words"}


class World:
    """Both worlds make the same choices from `shared`, and only the secret follows `own`."""

    def __init__(self, folder, secret, luck, twin, in_teams):
        folder.mkdir()
        self.staff, self.secret, self.twin = Staff(folder), secret, twin
        self.shared, self.own = random.Random(luck), random.Random(f"{luck} {twin}")
        options = {"deck": DECK, "seed": 2**64 + twin * (secret == "seed")}
        if in_teams:
            teams.create(self.staff, 16, **options)
            # The watcher was in a team whose secrets differ, and is moved once the game has begun.
            paths = {WATCHER: teams.seat(self.staff, 16)["B1"]}
        else:
            party.create(self.staff, **options)
            paths = dict(party.seat(self.staff, *(f"P{number}" for number in range(1, 17))))
        self.staff.game_file.enter(self._same_start)
        if in_teams:
            done(self.staff, f"member B1 --team {WATCHER}")
        links = {"room": None, "player": paths[WATCHER]}
        links |= {"mc": mc_path(self.staff.game_file), "host": host_path(self.staff.game_file)}
        self.keys = {who: path and phones.key_of(path) for who, path in links.items() if who in KEPT_FROM[secret]}
        self.feed = RoutedFeed(self.staff.path)
        self.app = create_app(self.feed)

    @staticmethod
    def _same_start(game):
        game = replace(game, setup=replace(game.setup, seed=1))
        entries = lobby.start(game)
        return [*entries, *dealing.deal_due(referee.enter(game, *entries))]

    def chance_for(self, secret):
        return self.own if secret == self.secret else random.Random(self.shared.random())

    def _by_a_member(self, writing, player):
        members = members_of(writing.party.game, player)
        if not members or player == WATCHER:
            return writing
        return Signed(writing, writing.party.own_seats[self.chance_for("senders").choice(members).number])

    def _cast(self, ballots):
        with self.staff.game_file.ledger.writing() as writing:
            for voter, candidate in ballots.items():
                sending.cast_ballot(self._by_a_member(writing, voter), voter, candidate)

    def play(self):
        """Yields at each moment."""
        staff = self.staff
        party.holding(staff, WATCHER, *PLAIN, *BY_CHANCE_OR_BALLOT)
        party.holding(staff, 2, "reward")
        for term in (1, 2, 3):
            if term == 2:
                # Term 1 has had the default. The figures of later ballots must keep the secrets too.
                done(staff, "board freeze", "board advice on")
            if term >= 2:
                self._move_holdings()
                yield
            yield from self._campaign(term)
            yield from self._vote(term)
            yield from self._enactment()
        done(staff, "end")
        yield
        if self.secret != "seed":
            done(staff, "finish")
            yield

    def _move_holdings(self):
        rng = self.chance_for("holdings")
        for player in (1, 7, 8):
            goods = e.Goods(games.chips(red=rng.choice([1, 9])), cash=rng.choice([-40, 1, 90]))
            self.staff.record(e.Adjust("why", player, goods))

    def _campaign(self, term):
        # Whatever a winner's card draws is shown, so with another seed only a loser may pledge one.
        winning = PLAIN if self.secret == "seed" else PLAIN + BY_CHANCE_OR_BALLOT
        pledges = {each: self.shared.sample(winning if each < 3 else BY_CHANCE_OR_BALLOT + PLAIN, 2) for each in STAGE}
        pledges[1][0] = ("baron", "trade", pledges[1][0])[term - 1]
        if term == 2:
            # So that the recount rewards a loser's voters, and has nothing to ask first.
            pledges |= {2: ("reward", "up"), 3: ("cash", "up")}
        second_thoughts = self.chance_for("hands").sample(PLAIN, 2)
        self.staff.record(
            e.Deal(tuple(e.Share(each, (*cards, *second_thoughts)) for each, cards in pledges.items())),
            e.OpenTerm(term, STAGE),
        )
        for choices in (dict.fromkeys(STAGE, second_thoughts), pledges):
            with self.staff.game_file.ledger.writing() as writing:
                for player, cards in choices.items():
                    [id] = posts_wanted_of(writing.party, player)
                    sending.answer(self._by_a_member(writing, player), player, id, cards)
            yield

    def _vote(self, term):
        staff, rng = self.staff, self.chance_for("ballots")
        done(staff, "vote open")
        self._cast({voter: rng.choice(STAGE) for voter in VOTERS[:6]})
        yield
        turn = self.twin * (self.secret == "ballots")
        ballots = dict(zip(VOTERS, (*rng.sample(BACKING, 7), *OPPOSING[turn:], *OPPOSING[:turn]), strict=True))
        self._cast({WATCHER: 1, **ballots})
        if term >= 2:
            staff.record(e.DropOut(term, 5))
            yield
        if term == 3:
            self._cast({voter: 4 for voter, candidate in ballots.items() if candidate == 5})
            yield
        done(staff, "vote close")
        yield

    def _enactment(self):
        while (game := self.staff.game).open_term:
            question = next(iter(self.staff.game_file.questions(game)))
            answer = [option.value for option in self.shared.sample(question.options, question.size)]
            self.staff.record(*self.staff.game_file.entries_for(game, question, answer))
        yield

    def seen(self):
        self.feed.refresh()
        found = {"room": self.feed.room}
        for who, key in self.keys.items():
            found |= {f"{who} {each}": self.feed.private_snapshot(each, key) for each in self.feed.namespaces}
            found |= {f"{who} {path} {body}": self._call(key, path, body) for path, body in self._requests(who)}
        if "scribe" in KEPT_FROM[self.secret]:
            found |= {line: typed(self.staff.path, line).text for line in self._commands()}
            for suffix in (".csv", ".json", ".html"):
                done(self.staff, f"export results{suffix}")
                found[suffix] = (self.staff.folder / f"results{suffix}").read_text("utf-8")
        return {name: str(each).replace(self.feed.room["game"], "") for name, each in found.items()}

    def _requests(self, who):
        routes = (rule for rule in self.app.url_map.iter_rules() if "GET" in rule.methods)
        yield from (
            (rule.rule, None) for rule in routes if rule.rule.startswith("/api/") and rule.rule not in NOT_COMPARED
        )
        if who == "player":
            # Whom these please hangs on the voters' chips, their cash, and a colour that is chosen to suit them.
            for cards in ("baron&card=gift", "up", "richest&card=fewest", "pick&card=reward"):
                yield f"/api/hand?card={cards}", None
            yield (
                "/api/appraise",
                {"id": "a", "partner": 7, "gives": {"cash": 5}, "gets": {"chips": games.chips(red=3)}},
            )
        if who == "host":
            for action in ({"type": "undo"}, {"type": "drop_out", "player": 3}, {"type": "end"}):
                yield "/api/preview", {"action": action}
            for term in self._counted_terms():
                action = {"type": "recount", "term": term.number, "votes": self._recount(term), "keep_winners": False}
                yield "/api/preview", {"action": action | {"accept": True}}

    def _commands(self):
        yield from ("status", "vote", "log", "standings", "explain 14", "enact --preview")
        for term in self._counted_terms():
            yield f"amend count {term.number} {' '.join(map(str, self._recount(term)))} --accept --preview"
            yield f"amend pledge {term.number} 2 reward idle --preview"

    def _counted_terms(self):
        return [term for term in self.staff.game.terms if term.votes][-1:]

    @staticmethod
    def _recount(term):
        """A loser turns out to have won."""
        return [0, 4, 6, 0, 0][: len(term.candidates)]

    def _call(self, key, path, body):
        headers = {"Authorization": f"Bearer {key}"}
        response = self.app.test_client().open(path, method="POST" if body else "GET", json=body, headers=headers)
        return response.status_code, response.text


def evening(folder, secret, luck, twin, in_teams, monkeypatch):
    start, ticks = datetime(2026, 5, 1, 19).astimezone(), count()
    monkeypatch.setattr(ledger, "_now", lambda: start + timedelta(seconds=next(ticks)))
    world = World(folder / str(twin), secret, luck, twin, in_teams)
    return world, [world.seen() for _ in world.play()]


@pytest.mark.long
@pytest.mark.parametrize(("secret", "in_teams", "luck"), GAMES)
def test_nobody_else_can_tell_the_twins_apart(tmp_path, monkeypatch, secret, in_teams, luck):
    (one, seen_in_one), (other, seen_in_other) = (
        evening(tmp_path, secret, luck, twin, in_teams, monkeypatch) for twin in (0, 1)
    )
    first_party, second_party = (world.staff.game_file.read_party() for world in (one, other))
    assert (first_party.game, first_party.mail.posts) != (second_party.game, second_party.mail.posts)
    assert "player" not in one.keys or " gain" in seen_in_one[0]["player /api/hand?card=up None"]
    for moment, (first, second) in enumerate(zip(seen_in_one, seen_in_other, strict=True)):
        for name in first:
            assert first[name] == second[name], f"{name}, at moment {moment}"
