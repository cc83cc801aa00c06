"""What the host's page is sent besides the desk's own snapshot: the open questions, and what its forms list."""

from collections.abc import Callable, Iterable
from typing import TypedDict

from staff.core.colours import PerColour
from staff.core.questions import Question, Value
from staff.core.text import Language, Text
from staff.election.actions.finishing import left_open, obstacles
from staff.election.actions.judging import laws_at_stake
from staff.election.actions.replacements import Replacements
from staff.election.claims.listing import verdict_text
from staff.election.claims.review import Reviews, waiting
from staff.election.game_file import ElectionFile
from staff.election.host.lobby import Length, Teams, before_the_start, length_data, teams_data
from staff.election.host.wording import gist, say_to_host
from staff.election.paperless import seating
from staff.election.paperless.lobby_lines import doubts_about
from staff.election.paperless.posts import Answered, Voted
from staff.election.paperless.questions import PostWant, WantAdmission, admissions, still_wanted
from staff.election.paperless.state import Party
from staff.election.questions import Want
from staff.election.rules import enactment, wants
from staff.election.rules.entries import Entry, Presence, SetPresence
from staff.election.rules.hands import hand_of
from staff.election.rules.lookahead import threatened_laws
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.state import Game, Phase
from staff.election.rules.term import Term
from staff.election.teams.state import TeamGame
from staff.election.views.enactment_steps import (
    consequences,
    contradictions,
    draw_notice,
    grant_notices,
    order_outcomes,
)
from staff.election.views.loose_ends import chip_moves, owed_text
from staff.election.views.previews import absent_candidates, tally_doubts
from staff.election.views.refits import small_terms
from staff.journal.history import Record
from staff.journal.log import sentences
from staff.journal.question_ids import QuestionIds

# About two terms, for a phone that has been asleep.
_RECENT_ROWS = 20
Word = Callable[[object], str]


class Item(TypedDict):
    """An option or a step of an enactment, with what would follow from it; or what stops the finish."""

    value: Value
    label: str
    outcome: str


class Asked(TypedDict):
    id: str
    kind: str
    player: int | None
    # A latecomer's, so that the page can keep it from being translated.
    name: str | None
    # In a team game, who is at the door, unless they are new.
    member: int | None
    text: str
    # The card that a choice is for.
    card: str | None
    # Empty for cards and chips, which are the same for every player.
    items: list[Item]
    warnings: list[str]
    # Those in at the start, the voters for a count, and the places to name in a janken.
    number: int
    # As in `Question`, for a kind that the page does not know.
    takes: str
    size: int


class Person(TypedDict):
    player: int
    name: str
    reading: str
    presence: Presence
    checked_in: bool
    bot: bool
    chips: PerColour | None


class DeckCard(TypedDict):
    id: str
    text: str
    left: int
    abolishes: list[str]


class PlayedTerm(TypedDict):
    term: int
    candidates: tuple[int, ...]
    votes: list[int] | None
    voters: int


class Report(TypedDict):
    player: int
    chips: PerColour
    verdict: str
    text: str


class Owed(TypedDict):
    term: int
    player: int
    card: str
    text: str


class Replacement(TypedDict):
    row: int
    text: str


class Seats(TypedDict):
    """What only the host is told of a paperless game."""

    in_lobby: bool
    is_open: bool
    # Those whose name can be picked, since no phone has it.
    vacant: list[int]
    # Those who joined on a phone, and those whose page is open now.
    with_phone: list[int]
    online: list[int]
    members_with_phone: list[int]
    members_online: list[int]
    # The ids of the questions that ask for a seat back, and how many of them `GiveBack` would grant with `posts`.
    requests: list[str]
    plain_requests: int
    posts: int


class HostSnapshot(TypedDict):
    revision: int
    language: Language
    phase: Phase
    questions: list[Asked]
    players: list[Person]
    cards: list[DeckCard]
    terms: list[PlayedTerm]
    next: tuple[int, ...]
    # Of the open term, by player.
    pledges: dict[int, tuple[str, ...]]
    # Of each candidate whose cards the tool dealt, with any cards that staff have entered for them.
    hands: dict[int, list[str]]
    prices: PerColour
    laws: list[str]
    can_judge: bool
    speech_seconds: int
    # Whether the latest entry took people away, and fitting would now save a term.
    can_close_up: bool
    reports: list[Report]
    owed: list[Owed]
    # What to take back and to give after a correction.
    chip_moves: list[str]
    # What the latest entries have replaced.
    replaced: list[Replacement]
    doubts: list[str]
    undo: str | None
    redo: str | None
    # None in a game on paper. Ballots are not among the `questions`: `/api/questions` has them.
    seats: Seats | None
    # None where people play alone.
    teams: Teams | None
    # None outside a lobby.
    length: Length | None


class HostView:
    """Follows a game file that someone else reads. A snapshot is made only when a host asks."""

    def __init__(self, game_file: ElectionFile, ids: QuestionIds[Game, Entry]) -> None:
        self._game_file, self._ids, self._replaced = game_file, ids, Replacements(game_file)
        # The snapshot takes in this many of the posts, or differs from them only by ballots.
        self._posts_seen = 0
        self._made: tuple[Game, Reviews, HostSnapshot] | None = None

    def snapshot(
        self, game: Game, reviews: Reviews, stalled: bool, online: tuple[list[int], list[int]]
    ) -> HostSnapshot | None:
        """`online` are the players whose page is open, and the members."""
        revision = self._game_file.history.revision
        made, party = self._made, self._game_file.ledger.party
        is_current = made and made[0] is game and made[1] is reviews and made[2]["revision"] == revision
        if party and not stalled:
            posts, seen, self._posts_seen = party.mail.posts, self._posts_seen, len(party.mail.posts)
            is_current = (
                is_current and seen <= len(posts) and all(isinstance(p, Voted | Answered) for p in posts[seen:])
            )
        if not (stalled or is_current):
            made = self._made = (game, reviews, self._make(game, reviews))
        if made and (seats := made[2]["seats"]) and (seats["online"], seats["members_online"]) != online:
            seats = {**seats, "online": online[0], "members_online": online[1]}
            made = self._made = (made[0], made[1], {**made[2], "seats": seats})
        return made[2] if made else None

    def _make(self, game: Game, reviews: Reviews) -> HostSnapshot:
        history, term = self._game_file.history, game.open_term
        is_thinned = any(isinstance(entry, SetPresence) for entry in history.records[-1].entries)

        def word(thing: object) -> str:
            return say_to_host(thing, game.setup.language, game)

        def latest(records: list[Record[Entry]]) -> str | None:
            describe = self._game_file.describer(game)
            return (
                word(sentences(history, records[-1], lambda entries: describe(gist(entries)))[0]) if records else None
            )

        party, asked = self._game_file.ledger.party, self._ids.open()
        questions = {**still_wanted(party, asked), **admissions(party)} if party else asked
        return {
            "revision": history.revision,
            "language": game.setup.language,
            "phase": game.phase,
            "questions": [_asked(game, party, reviews, id, question, word) for id, question in questions.items()],
            "players": _people(game),
            "cards": _cards(game, word),
            "terms": _terms(game),
            "next": game.upcoming[0] if game.upcoming else (),
            "pledges": dict(term.pledges) if term else {},
            "hands": _hands(game, term) if term else {},
            "prices": game.prices,
            "laws": [law.card.id for law in game.laws],
            "can_judge": len(laws_at_stake(game)) > 1,
            "speech_seconds": game.house.speech_seconds,
            "can_close_up": is_thinned and bool(small_terms(game)),
            "reports": [
                {"player": r.player.number, "chips": r.claim.chips, "verdict": r.verdict, "text": word(verdict_text(r))}
                for r in waiting(reviews)
            ],
            "owed": [
                {"term": each.term, "player": each.player, "card": each.card.id, "text": word(owed_text(game, each))}
                for each in owed_cards(game)
            ],
            "chip_moves": [word(move) for move in chip_moves(game, owed_chips(game))],
            "replaced": [
                {"row": row, "text": word(text)} for row, text in self._replaced.since(history.revision - _RECENT_ROWS)
            ],
            "doubts": [word(doubt) for doubt in tally_doubts(game)] if game.phase in ("tally", "finished") else [],
            "undo": latest(history.done[1:]),
            "redo": latest(history.undone),
            "seats": _seats(party) if party else None,
            "teams": teams_data(game) if isinstance(game, TeamGame) else None,
            "length": length_data(game, word) if game.in_lobby else None,
        }


def _hands(game: Game, term: Term) -> dict[int, list[str]]:
    return {each: [*hand_of(game, each), *term.pledges.get(each, ())] for each in term.candidates if each in game.dealt}


def _seats(party: Party) -> Seats:
    return {
        "in_lobby": party.game.in_lobby,
        "is_open": party.mail.lobby_is_open,
        "vacant": [player.number for player in party.vacant()],
        "with_phone": seating.with_a_phone(party),
        "online": [],
        "members_with_phone": seating.members_with_a_phone(party),
        "members_online": [],
        "requests": [
            id
            for id, each in admissions(party).items()
            if isinstance(each.want, WantAdmission) and each.want.knock.seat
        ],
        "plain_requests": len(seating.plain_requests(party)),
        "posts": len(party.mail.posts),
    }


def _people(game: Game) -> list[Person]:
    return [
        {
            "player": number,
            "name": player.name,
            "reading": player.reading,
            "presence": player.presence,
            "checked_in": player.checked_in,
            "bot": player.bot,
            "chips": player.holding.chips,
        }
        for number, player in sorted(game.players.items())
    ]


def _cards(game: Game, word: Word) -> list[DeckCard]:
    return [
        {
            "id": card.id,
            "text": word(card.titled),
            "left": game.unpledged[card.id],
            "abolishes": [law.card.id for law in threatened_laws(game, card) if law.card != card],
        }
        for card in game.deck.values()
    ]


def _terms(game: Game) -> list[PlayedTerm]:
    return [
        {
            "term": term.number,
            "candidates": term.candidates,
            "votes": [term.votes[player] for player in term.candidates] if term.votes else None,
            "voters": len(game.voters(term)),
        }
        for term in game.terms
    ]


def _cards_wanted(term: Term, player: int) -> Text:
    """The pad may hide the script, and the room is waiting to hear who won."""
    if term.votes and player in term.winners:
        return Text("host.winners_cards", place=term.winners.index(player) + 1, votes=term.votes[player])
    return Text("host.cards")


def _asked(
    game: Game, party: Party | None, reviews: Reviews, id: str, question: Question[Want | PostWant], word: Word
) -> Asked:
    items: Iterable[tuple[Value, object, object]] = ((value, label, "") for value, label in question.options)
    warnings: Iterable[Text] = ()
    text, number = question.text, 0
    at_the_door = question.want.knock if isinstance(question.want, WantAdmission) else None
    match question.want:
        case WantAdmission(knock) if party:
            warnings = doubts_about(party, knock)
        case wants.WantTerm():
            warnings = absent_candidates(game)
        case wants.WantPledges(term, missing):
            items, text = (), _cards_wanted(term, missing[0])
        case wants.WantChips():
            items = ()
        case wants.WantStart(number, bots):
            warnings = before_the_start(game, bots)
        case wants.WantCount(term, number):
            warnings = contradictions(game, term, term.candidates)
        case wants.WantJanken(_, _, places):
            number = places
        case wants.WantOrder(term, player):
            outcomes = order_outcomes(game, term, player).lines
            items = ((*option, outcome) for option, outcome in zip(question.options, outcomes, strict=True))
        case wants.WantEnact(term):
            steps = enactment.plan(game)[1].steps
            items = ((step.player or 0, step.card, consequences(game, step)) for step in steps)
            warnings = [*draw_notice(game, term, steps), *([] if game.paperless else grant_notices(game, steps))]
        case wants.WantFinish():
            items, warnings = ((0, each, "") for each in obstacles(game, reviews)), left_open(game, reviews)
    return {
        "id": id,
        "kind": question.kind,
        "player": question.player,
        "name": at_the_door.name if at_the_door else None,
        "member": at_the_door.player if at_the_door and isinstance(game, TeamGame) else None,
        "text": word(text),
        "card": question.want.choice.card.id if isinstance(question.want, wants.WantOption) else None,
        "items": [{"value": value, "label": word(label), "outcome": word(outcome)} for value, label, outcome in items],
        "warnings": [word(warning) for warning in warnings],
        "number": number,
        "takes": question.takes,
        "size": question.size,
    }
