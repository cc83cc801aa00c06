"""A term up to its result: candidates, pledges, the count and janken."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.procedure import SEATS
from staff.election.rules import guards
from staff.election.rules.entries import (
    Count,
    DropOut,
    FinalJanken,
    HandIn,
    Janken,
    KeepProcedure,
    KeepWinners,
    Lineup,
    NameBackers,
    NameWinners,
    OpenTerm,
    Pledge,
)
from staff.election.rules.hands import hand_of, not_in_hand
from staff.election.rules.state import Game
from staff.election.rules.term import Term

CARDS_PLEDGED = 2


def check_open(game: Game, entry: OpenTerm) -> None:
    guards.unfinished(game)
    if game.open_term:
        raise Refusal("turn.term_still_open", term=game.term_number)
    if entry.term != game.term_number + 1:
        raise Refusal("turn.another_term", term=entry.term, open=game.term_number + 1)
    for player in guards.distinct_players(game, entry.candidates):
        if player.number not in game.present:
            raise Refusal("term.candidate_absent", player=player, number=player.number)
    if len(entry.candidates) < SEATS:
        raise Refusal("term.too_few_candidates", least=SEATS)


def apply_open(game: Game, entry: OpenTerm) -> Game:
    pledges = {player: game.handed_in[player] for player in entry.candidates if player in game.handed_in}
    return replace(
        game,
        terms=(*game.terms, Term(entry.term, entry.candidates, pledges, game.procedure)),
        upcoming=game.upcoming[1:],
        handed_in=without(game.handed_in, *pledges),
    )


def check_pledge(game: Game, entry: Pledge) -> None:
    term = guards.open_term(game, entry.term)
    if game.upcoming and entry.player in game.upcoming[0] and entry.player not in term.candidates:
        raise Refusal("term.stands_next", player=game.player(entry.player), term=term.number + 1)
    guards.candidates(game, term, [entry.player])
    check_cards(game, entry.player, entry.cards, replacing=term.pledges.get(entry.player, ()))


def apply_pledge(game: Game, entry: Pledge) -> Game:
    term = game.terms[-1]
    game = respent(game, returned=term.pledges.get(entry.player, ()), pledged=entry.cards)
    term = replace(term, pledges={**term.pledges, entry.player: entry.cards})
    return game.with_term(undecided(term) if entry.player in term.winners else term)


def check_hand_in(game: Game, entry: HandIn) -> None:
    guards.unfinished(game)
    player = game.player(entry.player)
    if not any(entry.player in lineup for lineup in game.upcoming):
        raise Refusal("term.never_stands_again", player=player)
    check_cards(game, entry.player, entry.cards, replacing=game.handed_in.get(entry.player, ()))


def apply_hand_in(game: Game, entry: HandIn) -> Game:
    game = respent(game, returned=game.handed_in.get(entry.player, ()), pledged=entry.cards)
    return replace(game, handed_in={**game.handed_in, entry.player: entry.cards})


def check_cards(game: Game, player: int, cards: Sequence[str], replacing: Sequence[str] = ()) -> None:
    if len(cards) != CARDS_PLEDGED:
        raise Refusal("term.two_cards")
    for card in used_up(game, cards, replacing, player):
        if player in game.dealt:
            hand = [*hand_of(game, player), *replacing]
            raise Refusal("party.not_in_hand", card=card, player=game.player(player), hand=hand)
        raise Refusal("term.card_used_up", card=card, copies=game.card(card).spec.copies)


def used_up(game: Game, cards: Sequence[str], replacing: Sequence[str] = (), player: int | None = None) -> list[str]:
    """A card for each copy that the deck is short of, or else the player's hand if the tool dealt it."""
    if player is not None and player in game.dealt:
        return not_in_hand(game, player, [game.card(card).id for card in cards], replacing)
    left = Counter({card: game.unpledged[game.card(card).id] + replacing.count(card) for card in cards})
    return list((Counter(cards) - left).elements())


def check_drop_out(game: Game, entry: DropOut) -> None:
    term = guards.open_term(game, entry.term)
    guards.candidates(game, term, [entry.player])
    if game.phase != "campaign":
        raise Refusal("term.drop_out_after_count")
    if len(term.candidates) == 1:
        raise Refusal("term.last_candidate")


def apply_drop_out(game: Game, entry: DropOut) -> Game:
    """The cards faced no vote, so they go back to the hand."""
    term = game.terms[-1]
    candidates = tuple(player for player in term.candidates if player != entry.player)
    game = respent(game, returned=term.pledges.get(entry.player, ()))
    return game.with_term(replace(term, candidates=candidates, pledges=without(term.pledges, entry.player)))


def check_count(game: Game, entry: Count) -> None:
    term = guards.open_term(game, entry.term)
    if term.votes is not None:
        raise Refusal("turn.already_counted", term=term.number)
    if entry.candidates != term.candidates or len(entry.votes) != len(term.candidates):
        raise Refusal("term.count_length", given=len(entry.votes), candidates=game.people(term.candidates))
    if min(entry.votes) < 0:
        raise Refusal("term.negative_count", count=min(entry.votes))
    total, voters = sum(entry.votes), len(game.voters(term))
    if total > voters and not entry.accepted:
        raise Refusal("term.too_many_hands", total=total, voters=voters, difference=total - voters)
    if total < voters and not entry.accepted:
        raise Refusal("term.too_few_hands", total=total, voters=voters, difference=voters - total)


def apply_count(game: Game, entry: Count) -> Game:
    term = game.terms[-1]
    votes = dict(zip(entry.candidates, entry.votes, strict=True))
    return game.with_term(replace(term, votes=votes, voters=game.voters(term)))


def places_to_settle(term: Term, tied: Lineup = ()) -> int:
    """How many of the tied must be named, best first, for the seats to be certain."""
    votes, tied = term.votes or {}, tied or term.deciding_tie
    seats_left = term.seats - sum(count > votes[tied[0]] for count in votes.values())
    return min(seats_left, len(tied) - 1)


def settles(term: Term, tied: Lineup, order: Sequence[int]) -> bool:
    return len(set(order) & set(tied)) >= places_to_settle(term, tied)


def janken_entry(game: Game, order: Lineup) -> Janken | FinalJanken:
    """Janken settles the open term or, once all terms are played, a shared rank."""
    return FinalJanken(order) if game.phase in ("tally", "finished") else Janken(game.term_number, order)


def check_janken(game: Game, entry: Janken) -> None:
    term = guards.open_term(game, entry.term)
    if game.phase == "campaign":
        raise Refusal("turn.not_counted", term=term.number)
    if game.phase == "elected":
        raise Refusal("turn.no_tie", winners=game.people(term.winners))
    # The highest group plays first. An amendment gives the result of every group at once.
    first, *lower = term.unplayed_ties
    named = [first, *(tied for tied in lower if set(entry.order) & set(tied) and set(entry.order) & set(first))]
    for player in guards.distinct_players(game, entry.order):
        if not any(player.number in tied for tied in named):
            raise Refusal("term.not_tied", player=player, tied=game.people(first))
    for tied in named:
        if not settles(term, tied, entry.order):
            raise Refusal("term.janken_too_short", least=places_to_settle(term, tied), tied=game.people(tied))


def apply_janken(game: Game, entry: Janken) -> Game:
    term = game.terms[-1]
    others = {player for tied in term.deciding_ties if set(tied).isdisjoint(entry.order) for player in tied}
    earlier = [player for player in term.janken if player in others]
    return game.with_term(replace(term, janken=(*earlier, *entry.order)))


def check_winners(game: Game, entry: NameWinners | KeepWinners) -> None:
    term = guards.open_term(game, entry.term)
    guards.candidates(game, term, entry.winners)
    # Staff may name two even where a law allows one.
    if not 1 <= len(entry.winners) <= (seats := max(SEATS, term.seats)):
        raise Refusal("term.winner_count", seats=seats)


def apply_winners(game: Game, entry: NameWinners | KeepWinners) -> Game:
    return game.with_term(undecided(replace(game.terms[-1], named_winners=entry.winners)))


def check_name_backers(game: Game, entry: NameBackers) -> None:
    term = guards.elected_term(game, entry.term)
    if term.ballots is not None:
        raise Refusal("party.ballots_tell", term=term.number)
    guards.winners(game, term, [] if entry.winner is None else [entry.winner])
    voters = game.voters(term)
    for player in guards.distinct_players(game, entry.players):
        if player.number not in voters:
            raise Refusal("party.not_a_voter", player=player, term=term.number)
        for winner, named in term.named_own_backers.items():
            if entry.winner not in (None, winner) and winner in term.winners and player.number in named:
                raise Refusal("reckoning.voted_twice", player=player, winner=game.player(winner))


def apply_name_backers(game: Game, entry: NameBackers) -> Game:
    term = game.terms[-1]
    if entry.winner is None:
        return game.with_term(replace(term, named_backers=entry.players))
    return game.with_term(replace(term, named_own_backers={**term.named_own_backers, entry.winner: entry.players}))


def check_procedure(game: Game, entry: KeepProcedure) -> None:
    guards.open_term(game, entry.term)


def apply_procedure(game: Game, entry: KeepProcedure) -> Game:
    return game.with_term(replace(game.terms[-1], procedure=entry.procedure))


def undecided(term: Term) -> Term:
    """The winners' answers were about other cards, so they are asked again."""
    return replace(term, swapped={}, choices=(), early_choices=())


def respent(game: Game, returned: Sequence[str] = (), pledged: Sequence[str] = ()) -> Game:
    unpledged = dict(game.unpledged)
    for card in returned:
        unpledged[card] += 1
    for card in pledged:
        unpledged[card] -= 1
    return replace(game, unpledged=unpledged)


def without(pledges: Mapping[int, tuple[str, ...]], *players: int) -> dict[int, tuple[str, ...]]:
    return {player: cards for player, cards in pledges.items() if player not in players}


def unpledged(term: Term, players: Lineup) -> Lineup:
    return tuple(player for player in players if player not in term.pledges)


RULES = (
    Rule(OpenTerm, check_open, apply_open),
    Rule(Pledge, check_pledge, apply_pledge),
    Rule(HandIn, check_hand_in, apply_hand_in),
    Rule(DropOut, check_drop_out, apply_drop_out),
    Rule(Count, check_count, apply_count),
    Rule(Janken, check_janken, apply_janken),
    Rule(NameBackers, check_name_backers, apply_name_backers),
    Rule(KeepWinners, check_winners, apply_winners),
    Rule(KeepProcedure, check_procedure, apply_procedure),
    Rule(NameWinners, check_winners, apply_winners),
)
