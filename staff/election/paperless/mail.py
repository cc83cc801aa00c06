"""The posts so far, sorted for looking up. Adding one costs the same however many there are."""

from collections import Counter, defaultdict
from typing import assert_never

from staff.election.paperless import posts as p


class Mail:
    def __init__(self) -> None:
        self.posts: list[p.Post] = []
        self.lobby_is_open = True
        self.seat_of_phone: dict[str, str] = {}
        self._phone_in: dict[str, str] = {}
        self.key_given: dict[str, str] = {}
        self.seats_had: defaultdict[str, set[str]] = defaultdict(set)
        self.released: set[str] = set()
        self.knocks: dict[str, p.Knocked] = {}
        self.turned_away: set[str] = set()
        # Each choice and ballot is kept with those that it replaced, since their number tells the questions apart.
        self.choices: defaultdict[tuple[str, int], list[tuple[str, ...]]] = defaultdict(list)
        self.ballots: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        # The ballots that were cast before a released seat was taken again, which no phone is shown.
        self.sealed: set[tuple[str, str]] = set()
        self.times_released = Counter[str]()
        self.floors: set[tuple[str, str]] = set()
        self.offers: dict[str, p.Offered] = {}
        self.open_offers: dict[str, p.Offered] = {}
        self.outcomes: dict[str, p.Outcome] = {}
        self.offers_of: defaultdict[str, list[p.Offered]] = defaultdict(list)
        self.answers: dict[str, str] = {}
        # The member who sent the latest of each, by their own seat. It is empty if the post names none.
        self.chosen_by: dict[tuple[str, int], str] = {}
        self.cast_by: dict[tuple[str, str], str] = {}
        self.closed_by: dict[str, str] = {}
        self.decisions: dict[tuple[str, str, str, int], p.Decided] = {}
        self.times_knocked = Counter[str]()

    def add(self, post: p.Post) -> None:
        self.posts.append(post)
        match post:
            case p.SetLobby(is_open):
                self.lobby_is_open = is_open
            case p.Knocked(phone):
                self.knocks[phone] = post
                self.times_knocked[phone] += 1
            case p.Arrived(phone, seat, key):
                self.knocks.pop(phone, None)
                self.released.discard(seat)
                self._unseat(seat)
                self.seat_of_phone[phone], self.key_given[phone] = seat, key
                self._phone_in[seat] = phone
                self.seats_had[phone].add(seat)
            case p.TurnedAway(phone):
                self.knocks.pop(phone, None)
                self.turned_away.add(phone)
            case p.Released(seat):
                self.released.add(seat)
                self.times_released[seat] += 1
                self.sealed.update(each for each in self.ballots if each[1] == seat)
                self._unseat(seat)
            case p.Chose(seat, stood, cards):
                self.choices[seat, stood].append(cards)
                self.chosen_by[seat, stood] = post.member
            case p.TookFloor(opening, seat):
                self.floors.add((opening, seat))
            case p.Voted(vote, seat, candidate, sealed):
                self.ballots[vote, seat].append(candidate)
                self.cast_by[vote, seat] = post.member
                if sealed or seat in self.released:
                    self.sealed.add((vote, seat))
                else:
                    self.sealed.discard((vote, seat))
            case p.Offered(id, seat, partner):
                self.offers[id] = self.open_offers[id] = post
                self.offers_of[seat].append(post)
                self.offers_of[partner].append(post)
            case p.OfferClosed(id, outcome):
                self.open_offers.pop(id, None)
                self.outcomes[id], self.closed_by[id] = outcome, post.member
            case p.Decided(opening, seat, card, copy):
                self.decisions[opening, seat, card, copy] = post
            case p.Answered(question, answer):
                self.answers[question] = answer
            case _:
                assert_never(post)

    def _unseat(self, seat: str) -> None:
        if self.seat_of_phone.get(phone := self._phone_in.pop(seat, "")) == seat:
            del self.seat_of_phone[phone]
