"""What a player's page is told in a paperless game, beyond what it is told with paper. All of it is theirs alone."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from staff.core.colours import NO_CHIPS, PerColour
from staff.core.questions import Value
from staff.election.board.room_data import BoardData, ChoiceData, OrderData, ShotData
from staff.election.board.show import TimerData
from staff.election.paperless import trades
from staff.election.paperless.questions import Asked, WantVerdict, for_a_player
from staff.election.paperless.state import Party
from staff.election.phones.advice import outlook, prices_at
from staff.election.phones.fortunes import Fortune
from staff.election.phones.gains import Gain
from staff.election.phones.team import DecisionData, MemberData, decisions, signer
from staff.election.phones.trading import OfferData, offers_data, own_id
from staff.election.questions import entries_for
from staff.election.rules import referee
from staff.election.rules.hands import hand_of
from staff.election.rules.state import Game
from staff.election.rules.wants import WantOption, WantOrder


class OwnQuestion(TypedDict):
    id: str
    kind: str
    options: list[Value]
    # For a winner's question: what the board shows of it.
    shown: NotRequired[OrderData | ChoiceData]
    # And by option, what the whole term then does to their score. None where too much is still open.
    gains: NotRequired[dict[str, Gain | None]]
    # For a colour: the lowest and the highest that each price may be when the card's turn comes.
    prices: NotRequired[list[tuple[int, int]] | None]
    # For a trade: the id in `offers`.
    offer: NotRequired[str]


class OwnPledge(TypedDict):
    cards: tuple[str, ...]
    by_host: bool
    # Here and in a ballot: the member who gave it, unless it was the host or the team's shared link.
    by: NotRequired[MemberData]


class OwnVote(TypedDict):
    # "closed" stands for counted or spoilt, if the ballot is sealed.
    status: Literal["open", "counted", "spoilt", "missed", "closed"]
    # Only while the vote is open, so that a phone that is passed around later tells nothing.
    candidate: int | None
    # Set when the candidate of their ballot has left, so that they are asked again.
    again: NotRequired[bool]
    # Set when a ballot is in that someone else may have cast, of which nothing more is told.
    sealed: NotRequired[bool]
    by: NotRequired[MemberData]


class PlayData(TypedDict):
    in_lobby: bool
    timeline: list[ShotData]
    timer: TimerData
    voting: bool
    questions: list[OwnQuestion]
    # Without the cards that staff have entered as pledged. `/api/hand` has their wording and worth.
    hand: list[str]
    pledge: OwnPledge | None
    # In the latest term. None for anyone who had no ballot to cast.
    vote: OwnVote | None
    # Those who must play janken for a seat.
    tied: tuple[int, ...]
    # In the latest term to be enacted, since the next may open at once.
    drew: PerColour | None
    trading: bool
    offers: list[OfferData]
    # A winning team's answers so far, for the members who did not give them.
    decisions: list[DecisionData]


def play_data(
    party: Party,
    player: int,
    board: BoardData,
    asked: Callable[[], Asked],
    known: Callable[[], Game],
    has_figures: bool,
) -> PlayData:
    """`known` gives the game as this player may know it, from which every figure is worked out."""
    game, cards = party.game, party.pledge_of(player)
    return {
        "in_lobby": game.in_lobby,
        "timeline": board["timeline"],
        "timer": board["timer"],
        "voting": game.is_voting,
        "questions": _questions(party, player, board, asked, known if has_figures else None),
        "hand": hand_of(game, player),
        "pledge": _pledge(party, player, cards) if cards else None,
        "vote": _vote(party, player),
        "tied": game.terms[-1].deciding_tie if game.phase == "janken" else (),
        "drew": next((term.drawn.get(player) for term in reversed(game.terms) if term.enacted), None),
        "trading": trades.is_trading(game),
        "offers": offers_data(party, player, known),
        "decisions": decisions(party, player),
    }


def _pledge(party: Party, player: int, cards: tuple[str, ...]) -> OwnPledge:
    if party.choices_of(player)[-1:] != [cards]:
        return {"cards": cards, "by_host": True}
    by = signer(party, party.mail.chosen_by[party.seats[player], party.stood[player]], player)
    return {"cards": cards, "by_host": False, "by": by} if by else {"cards": cards, "by_host": False}


def _questions(
    party: Party, player: int, board: BoardData, asked: Callable[[], Asked], known: Callable[[], Game] | None
) -> list[OwnQuestion]:
    own = []
    for id, question in for_a_player(party, player, asked).items():
        data: OwnQuestion = {"id": id, "kind": question.kind, "options": [value for value, _ in question.options]}
        if isinstance(want := question.want, WantOrder | WantOption):
            card = want.choice.card.id if isinstance(want, WantOption) else None
            theirs = (each for each in board["questions"] if each["player"] == player)
            data["shown"] = next(e for e in theirs if card == (None if e["kind"] == "order" else e["card"]["id"]))
            game = known() if known else None
            data["gains"] = {str(v): _if_answered(game, player, want, v) if game else None for v in data["options"]}
            if isinstance(want, WantOption) and want.choice.card.effect.chooses_colour:
                data["prices"] = prices_at(game, want.choice) if game else None
        elif isinstance(want, WantVerdict):
            data["offer"] = own_id(want.offer, party.player_in[want.offer.seat])
        own.append(data)
    return own


def _if_answered(game: Game, player: int, want: WantOrder | WantOption, value: Value) -> Gain | None:
    [answer], own = entries_for(game, want, [value]), game.players[player]
    term = outlook(referee.apply(game, answer))
    return term.gain(player, Fortune(own.holding.chips or NO_CHIPS, own.cash)) if term else None


def _vote(party: Party, player: int) -> OwnVote | None:
    if player in party.voters:
        if party.is_sealed(player):
            return {"status": "open", "candidate": None, "sealed": True}
        vote: OwnVote = {"status": "open", "candidate": party.ballot_of(player)}
        if vote["candidate"] is None:
            return {**vote, "again": True} if party.ballots_of(player) else vote
        cast = ((each, party.seats[player]) for each in reversed(party.marks.votes))
        by = signer(party, next(party.mail.cast_by[key] for key in cast if key in party.mail.cast_by), player)
        return {**vote, "by": by} if by else vote
    return closed_vote(party, player) if party.game.terms else None


def closed_vote(party: Party, player: int) -> OwnVote | None:
    term = party.game.terms[-1]
    if term.ballots is None or player not in term.voters:
        return None
    if party.is_sealed(player):
        return {"status": "closed", "candidate": None}
    if player in term.ballots:
        return {"status": "counted", "candidate": None}
    return {"status": "spoilt" if term.spoilt and player not in term.missing else "missed", "candidate": None}
