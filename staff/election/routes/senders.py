"""A player's side of the routes for questions and answers."""

from contextlib import suppress
from typing import Any

from flask import abort, request

from staff.core.questions import Question
from staff.core.text import Language, Refusal, Text
from staff.election.game_file import ElectionFile
from staff.election.host.answering import ElectionClerk
from staff.election.paperless import sending
from staff.election.paperless.ledger import Writing
from staff.election.paperless.passes import key_of
from staff.election.paperless.posts import Decided
from staff.election.paperless.questions import for_a_player, is_for_a_post
from staff.election.paperless.signing import Signed, decided
from staff.election.paperless.state import Party
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.post_office import Job, PostOffice, T
from staff.election.teams.state import TeamGame, members_of
from staff.journal.answers import NotOpen
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.locale import say
from staff.web.answering import Answer, NotSaved, QuestionData
from staff.web.limits import Allowance
from staff.web.requests import reader_language

# For each player.
SENDINGS_AT_ONCE, SENDINGS_A_SECOND = 200, 5


class _KeyReplaced(Refusal):
    pass


class Sender:
    """One request by a player. They are told nothing from the log, which may hold others' secrets."""

    def __init__(self, senders: "Senders", number: int, key: str, language: Language) -> None:
        self._clerk, self._senders = senders.clerk, senders
        self.number, self._key, self._language = number, key, language
        # In a team game, whose own link it is. None for the link that a whole team shares.
        self.member = senders.feed.keys.member(key)

    def worded(self, thing: object) -> str:
        return say(thing, self._language)

    def questions(self) -> list[QuestionData]:
        def own(asked: Any) -> list[QuestionData]:
            party = self._clerk.game_file.ledger.party
            questions = for_a_player(party, self.number, asked) if party and self.number in party.seats else {}
            return [self._clerk.question_data(id, question, self.worded) for id, question in questions.items()]

        return self._clerk.answerer.look(own)

    def send(self, job: Job[T]) -> T:
        """The key is checked again under the writer's lock, since the seat may have changed hands on the way."""

        def as_this_player(writing: Writing) -> T:
            seat = self._seat_in(writing.party)
            if key_of(writing.file, seat) != self._key:
                raise _KeyReplaced("party.not_open")
            return job(writing if self.member is None else Signed(writing, seat))

        self._senders.sendings.spend((self.number, self.member))
        try:
            return self._senders.post_office.send(as_this_player)
        except NotSaved:
            # The cause would name the laptop's folders.
            raise NotSaved("party.try_again") from None
        except _KeyReplaced:
            abort(403)

    def _seat_in(self, party: Party) -> str:
        if self.member is None:
            return party.seats.get(self.number, "")
        is_in_the_team = any(each.number == self.member for each in members_of(party.game, self.number))
        return party.own_seats[self.member] if is_in_the_team else ""

    def answer(self, body: Answer) -> Receipt:
        if is_for_a_post(body.question):
            sent = self.send(lambda writing: sending.answer(writing, self.number, body.question, body.answer))
            return Receipt(None, [sent.line])

        if self._senders.holder(self._key) != self.number:
            abort(403)

        given: list[Decided] = []

        def record(question: Question[Any], seen: Seen) -> Receipt:
            if not (question.player_may_answer and question.player == self.number):
                raise Refusal("party.not_open")
            party, receipt = self._clerk.game_file.ledger.party, self._clerk.record(question, body, seen)
            if party and isinstance(party.game, TeamGame):
                given.append(decided(party, self.number, question, body.answer[0]))
            return receipt

        try:
            self._clerk.answerer.answer(body.question, body.answer, record)
        except NotOpen:
            raise Refusal("party.not_open") from None
        if given:
            self._sign(given[-1])
        return Receipt(None, [Text("party.saved")])

    def _sign(self, post: Decided) -> None:
        """The answer is in the journal already, so it stands even if its sender cannot be noted."""

        def note(writing: Writing) -> None:
            Signed(writing, writing.party.own_seats.get(self.member or 0, "")).post(post)

        with suppress(NotSaved):
            self._senders.post_office.send(note)

    def check_team(self, team: int | None) -> None:
        """`team` is the one that their page was showing."""
        if team not in (None, self.number):
            raise Refusal("members.moved_meanwhile")


class Senders:
    def __init__(self, feed: ElectionFeed) -> None:
        self.feed, self.holder, self.post_office = feed, feed.holder, PostOffice(feed.game_file.path)
        self.clerk = ElectionClerk(ElectionFile(feed.game_file.path), self.post_office.send)
        self.sendings = Allowance(SENDINGS_AT_ONCE, 1 / SENDINGS_A_SECOND)

    def with_key(self, key: str) -> Sender | None:
        """None unless the key is a player's in a paperless game."""
        feed = self.feed
        holder = feed.keys.holder(key)
        # A staff key never becomes a player's.
        if isinstance(holder, str):
            return None
        # What is sent has its key checked again as it is written, so a ballot need not wait for a look at the file.
        if not (isinstance(holder, int) and request.method == "POST"):
            holder = feed.holder(key)
        if not (isinstance(holder, int) and feed.phones and feed.phones.show.game.paperless):
            return None
        return Sender(self, holder, key, reader_language(feed.game_file.language))
