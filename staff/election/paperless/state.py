"""One revision of a paperless game, read together with its posts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.questions import Question
from staff.election import secrecy
from staff.election.bots.seated import SeatedBots
from staff.election.paperless import posts as p
from staff.election.paperless.mail import Mail
from staff.election.questions import Want, open_questions
from staff.election.rules.campaign import used_up
from staff.election.rules.entries import Lineup
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame, people_in

Cards = tuple[str, ...]


class Marks(NamedTuple):
    """What posts refer to, none of which passes to anyone or anything else after an undo."""

    seats: Mapping[int, str]
    member_seats: Mapping[int, str]
    # The times of the row that opened the latest term, and of each that has opened its vote, undone since or not.
    opening: str = ""
    votes: tuple[str, ...] = ()

    @property
    def vote(self) -> str:
        return self.votes[-1] if self.votes else ""


class Party:
    """The mail goes on growing, so only what follows from the game alone is kept."""

    def __init__(self, game: Game, marks: Marks, mail: Mail) -> None:
        self.game, self.marks, self.mail, self.seats = game, marks, mail, marks.seats
        # Those who may each have a phone, and their seats. Where people play alone, these are the players'.
        self.people = people_in(game)
        self.own_seats = marks.member_seats if isinstance(game, TeamGame) else marks.seats
        self.bots = SeatedBots(game)
        self._public = game

    @cached_property
    def player_in(self) -> dict[str, int]:
        """By seat."""
        return {seat: player for player, seat in self.seats.items()}

    @cached_property
    def person_in(self) -> dict[str, Player]:
        """By their own seat."""
        return {seat: self.people[number] for number, seat in self.own_seats.items()}

    @cached_property
    def questions(self) -> list[Question[Want]]:
        """The journal's own. A winner's take a search to find."""
        return list(open_questions(self.game))

    @cached_property
    def stood(self) -> Counter[int]:
        return Counter(player for term in self.game.terms if term.enacted for player in term.candidates)

    @cached_property
    def due_to_stand(self) -> frozenset[int]:
        return frozenset(player for lineup in self.game.upcoming for player in lineup)

    @cached_property
    def voters(self) -> frozenset[int]:
        """Empty unless the vote is open."""
        return self.game.voters(self.game.terms[-1]) if self.game.is_voting else frozenset()

    @property
    def campaigning(self) -> Lineup:
        """The candidates, until the vote opens."""
        return self.game.terms[-1].candidates if self.game.phase == "campaign" and not self.game.is_voting else ()

    def vacant(self) -> list[Player]:
        """Those whose name a phone may pick: released, or on the roster and yet to come."""
        taken = set(self.mail.seat_of_phone.values())
        taken |= {self.own_seats[each.number] for each in self.people.values() if each.checked_in} - self.mail.released
        people = (each for each in self.people.values() if not each.bot and each.presence != "left")
        return [person for person in people if self.own_seats[person.number] not in taken]

    def choices_of(self, player: int) -> list[Cards]:
        return self.mail.choices.get((self.seats[player], self.stood[player]), [])

    def entered_pledge(self, player: int) -> Cards | None:
        """For the open term if they stand in it, else for their next."""
        term = self.game.open_term
        return (term.pledges if term and player in term.candidates else self.game.handed_in).get(player)

    def pledge_of(self, player: int) -> Cards | None:
        """What staff have entered outranks what was sent. A correction may have taken the cards out of the hand."""
        if entered := self.entered_pledge(player):
            return entered
        if (choices := self.choices_of(player)) and self._holds(player, choices[-1]):
            return choices[-1]
        return self.bots.pledge(player) if self.game.players[player].bot and self.game.open_term else None

    def _holds(self, player: int, cards: Cards) -> bool:
        game = self.game
        return player in game.dealt and game.deck.keys() >= set(cards) and not used_up(game, cards, player=player)

    def pledges(self, players: Iterable[int]) -> dict[int, Cards]:
        return {player: cards for player in players if (cards := self.pledge_of(player))}

    def has_had_the_floor(self, player: int) -> bool:
        return (self.marks.opening, self.seats[player]) in self.mail.floors

    def may_choose(self, player: int) -> bool:
        """Whether the player can send two cards now, for this term or a later one."""
        game, term = self.game, self.game.open_term
        if game.players[player].bot or player not in game.dealt or self.entered_pledge(player):
            return False
        if term is None or player not in term.candidates:
            return player in self.due_to_stand
        return player in self.campaigning and not (self.has_had_the_floor(player) and self.pledge_of(player))

    def giving_the_floor(self, players: Iterable[int]) -> list[p.Post]:
        """A bot's choice is written down then, or a ruling could change its mind in mid-speech."""
        posts: list[p.Post] = []
        for player in players:
            if player in self.campaigning and not self.has_had_the_floor(player):
                seat, cards = self.seats[player], self.game.players[player].bot and self.pledge_of(player)
                posts += [p.TookFloor(self.marks.opening, seat)]
                posts += [p.Chose(seat, self.stood[player], cards)] if cards else []
        return posts

    def with_pledges(self, players: Iterable[int]) -> Game:
        """The game as if just these candidates had pledged what they have chosen. Nothing may be entered on it."""
        return self.game.with_term(replace(self.game.terms[-1], pledges=self.pledges(players)))

    @property
    def public(self) -> Game:
        """The game as the room may know it. It is the same object for as long as nothing more is revealed."""
        if self.campaigning:
            revealed = self.with_pledges(secrecy.shown_pledges(self.campaigning, self.has_had_the_floor))
            if revealed.terms[-1].pledges != self._public.terms[-1].pledges:
                self._public = revealed
        return self._public

    def ballots_of(self, voter: int) -> list[int]:
        return [each for vote in self.marks.votes for each in self.mail.ballots.get((vote, self.seats[voter]), ())]

    def ballot_of(self, voter: int) -> int | None:
        """One for a candidate who has since dropped out is void."""
        ballots = self.ballots_of(voter)
        return ballots[-1] if ballots and ballots[-1] in self.game.terms[-1].candidates else None

    def is_sealed(self, voter: int) -> bool:
        """Whether their ballot may be that of someone who had the seat before."""
        cast = [key for vote in self.marks.votes if (key := (vote, self.seats[voter])) in self.mail.ballots]
        return bool(cast) and cast[-1] in self.mail.sealed

    def yet_to_vote(self) -> list[int]:
        return secrecy.named_as_missing(self.voters, self.ballots_of)

    def ballots_passed_on(self, heirs: Mapping[int, int]) -> list[p.Post]:
        """Each ballot for a candidate whom another has replaced, cast again for that other."""
        latest = {voter: ballots[-1] for voter in self.seats if (ballots := self.ballots_of(voter))} if heirs else {}
        return [
            p.Voted(self.marks.vote, self.seats[voter], heirs[each], self.is_sealed(voter))
            for voter, each in latest.items()
            if each in heirs
        ]

    def concerned_by(self, post: p.Post) -> set[int] | None:
        """The players whose own pages it changes, or None if it may change what everyone sees."""
        match post:
            case p.Voted(_, seat) | p.Decided(_, seat):
                seats = [seat]
            case p.Chose(seat) if (self.marks.opening, seat) not in self.mail.floors:
                seats = [seat]
            case p.Offered(id) | p.OfferClosed(id):
                seats = [self.mail.offers[id].seat, self.mail.offers[id].partner]
            case p.Answered() | p.Knocked() | p.TurnedAway():
                seats = []
            case _:
                return None
        return {self.player_in[seat] for seat in seats if seat in self.player_in}
