"""What the room's browsers are sent."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import asdict, replace

from staff.core.colours import by_name
from staff.core.snapshots import Join
from staff.core.text import LANGUAGES
from staff.election.board import news
from staff.election.board import room_data as data
from staff.election.board.announcements import end_laws, latest_levy
from staff.election.board.party_data import party_data
from staff.election.board.public import public_standings
from staff.election.board.show import Show
from staff.election.board.sounds import sounds
from staff.election.board.teams_data import speaker_data, teams_data
from staff.election.board.winners_questions import OpenOrder, WinnersQuestion
from staff.election.cards.base import Card, Law, Payout, by_age, wording_in_force
from staff.election.rules.holdings import inexact_players
from staff.election.rules.lookahead import pledges_alone, rival_pledges, threatened_laws
from staff.election.rules.payouts import backers
from staff.election.rules.scoring import BY_SCORE, Standing
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term
from staff.election.views.data import ByColour, PersonData, person_data, standing_data, status_data
from staff.election.views.enactment_steps import chips_moved
from staff.election.views.reckonings import for_the_room
from staff.election.views.teamwise import team_words
from staff.locale import say


def room_state(
    show: Show, earlier_ranks: Mapping[int, int], reported: Collection[int] = (), join: Join | None = None
) -> data.RoomState:
    """`earlier_ranks` are those before the latest term, for showing who has moved. `reported` have a claim in."""
    game, settings, public = show.game, show.settings, public_standings(show)
    board: data.BoardData = {
        "language": game.setup.language,
        "theme": settings.theme,
        "title": game.title,
        "message": settings.message,
        "break_ends": show.pause.ends if show.pause else None,
        "sounds": sounds(show) if settings.sound else None,
        "timeline": timeline_data(show),
        "timer": show.timer(),
        "frozen_in": public.frozen_in,
        "house": {
            "chips": game.house.starting_chips,
            "price": game.house.opening_price,
            "players": len(game.remaining),
        },
        "laws": _laws(game.laws),
        "levy": latest_levy(game),
        "history": _price_history(game),
        "term": _term(game, game.terms[-1], not public.hidden) if game.terms else None,
        "next": _people(game, game.upcoming[0]) if game.upcoming else [],
        "earlier_ranks": {} if public.hidden else {str(player): rank for player, rank in earlier_ranks.items()},
        "tally": _tally(game, reported) if game.phase == "tally" else None,
        "end_laws": _laws(end_laws(game)) if game.phase == "tally" else [],
        "questions": [_question(question, team_words(game)) for question in show.questions],
        "news": _news(show),
        "reveal": _reveal(game, public.revealed, settings.top) if game.finished else None,
        "join": join,
        "party": party_data(show.party) if show.party else None,
        "teams": teams_data(game),
    }
    return {**status_data(game), **public.table, "frozen": public.hidden, "board": board}


def _news(show: Show) -> data.NewsData:
    game, moved = show.game, news.moved_prices(show)
    gone, new = news.changed_laws(show) if show.past.corrected else ([], [])
    return {
        "corrected": show.past.corrected,
        "before": {colour.key: before for colour, (before, _) in moved.items()},
        "after": {colour.key: after for colour, (_, after) in moved.items()},
        "laws_gone": [card.id for card in gone],
        "laws_new": [card.id for card in new],
        "terms": news.changed_term_total(show),
        "slips": [
            {**person_data(game.player(change.player)), "terms": news.terms_to_tell(show, change.player)}
            for change in show.new_slips
        ],
        "many_slips": show.has_many_new_slips,
    }


def _worded(thing: object, instead: Sequence[str] = ()) -> data.ByLanguage:
    return {language: say(thing, language, instead) for language in LANGUAGES}


def _question(question: WinnersQuestion, instead: Sequence[str]) -> data.OrderData | data.ChoiceData:
    if isinstance(question, OpenOrder):
        return {
            "kind": "order",
            "player": question.player,
            "cards": [card_data(card) for card in question.cards],
            "supposed": [_worded(each) for each in question.supposed],
            "outcomes": [_worded(outcome, instead) for outcome in question.outcomes],
        }
    effect = question.card.effect
    return {
        "kind": "colour" if effect.chooses_colour else "choice",
        "player": question.player,
        "card": card_data(question.card),
        "text": _worded(effect.question),
        "options": [{"value": value, "wording": label._asdict()} for value, label in question.options.items()],
    }


def timeline_data(show: Show) -> list[data.ShotData]:
    return [{"at": at, "scene": shot.scene, "part": shot.part} for at, shot in show.timeline()]


def _people(game: Game, numbers: Iterable[int]) -> list[PersonData]:
    return [person_data(player) for player in game.people(numbers)]


def card_data(card: Card) -> data.CardData:
    face: data.CardData = {
        "id": card.id,
        "title": card.title._asdict(),
        "lasting": card.effect.lasting,
        "wording": card.wording._asdict(),
    }
    if card.flavour.en:
        face["flavour"] = card.flavour._asdict()
    return face


def _laws(laws: Sequence[Law]) -> list[data.LawData]:
    cards = {law.card.id: law.card for law in laws}
    return [
        {**card_data(cards[card]), "wording": wording_in_force(cards[card], laws)._asdict(), "copies": copies}
        for card, copies in Counter(law.card.id for law in laws).items()
    ]


def _price_history(game: Game) -> list[ByColour]:
    """The opening prices, then those after each term. The last point takes in any later ruling."""
    history = [game.market.opening, *(term.steps[-1].after for term in game.terms if term.enacted)]
    return [by_name(prices) for prices in (*history[:-1], game.prices)]


def _payout(payout: Payout) -> data.PayoutData:
    players, chips = () if payout.crowd else payout.players, by_name(chips_moved(payout))
    return {"players": players, "crowd": payout.crowd, "cash": payout.cash, "chips": chips, "draws": payout.draws}


def _step(step: Step) -> data.StepData:
    return {
        "card": card_data(step.card),
        "player": step.player,
        "before": by_name(step.before),
        "after": by_name(step.after),
        "made": step.made is not None,
        "renews": step.renews,
        "abolished": [card_data(law.card) for law in step.abolished if law.card != step.card],
        "idle": step.why_idle._asdict() if step.why_idle else None,
        "annulled": card_data(step.annulled.card) if step.annulled and step.annulled.card else None,
        "held": [colour.key for colour in step.held],
        "payouts": [_payout(payout) for payout in step.payouts if not payout.reckoning],
        "drawn": None if step.drawn is None else step.drawn.key,
        "notes": [],
        "draws": step.draws,
    }


def _pledges(game: Game, term: Term, player: int) -> list[data.PledgeData]:
    """With the laws in force that each would abolish, and the candidates whose pledges it contradicts."""
    pledges: list[data.PledgeData] = []
    for step in pledges_alone(game, player, term.pledges.get(player, ()))[1]:
        rivals = {card.id for card in rival_pledges(game, term, step.card)}
        in_force = replace(step, abolished=tuple(threatened_laws(game, step.card)))
        against = [other for other in term.candidates if rivals.intersection(term.pledges.get(other, ()))]
        pledges.append({**_step(in_force), "rivals": against})
    return pledges


def _term(game: Game, term: Term, shows_scores: bool) -> data.TermData:
    candidates: list[data.CandidateData] = []
    for person in _people(game, term.candidates):
        player = person["player"]
        candidates.append(
            {
                **person,
                "pledges": _pledges(game, term, player),
                "votes": None if term.votes is None else term.votes[player],
                "place": term.winners.index(player) + 1 if player in term.winners else None,
                "tied": player in term.deciding_tie,
                "speaker": speaker_data(game, player, term.number),
            }
        )
    # Undoing the steps from the last gives the laws as they stood at each.
    laws, steps = game.laws, list[data.EnactedData]()
    for step in reversed(term.steps):
        notes = [_worded(note, team_words(game)) for note in for_the_room(game, step, shows_scores)]
        steps.insert(0, {**_step(step), "notes": notes, "laws": _laws(laws)})
        laws = by_age({law: None for law in (*laws, *step.abolished) if law != step.made})
    return {
        "number": term.number,
        "candidates": candidates,
        "voters": len(game.voters(term)),
        "backers": backers(term) if term.winners else None,
        "named": bool(term.named_winners),
        "reforms": [name for name, is_on in asdict(term.procedure).items() if is_on],
        "laws_before": _laws(laws),
        "steps": steps,
    }


def _tally(game: Game, reported: Collection[int]) -> list[data.TallyData]:
    missing = {player.number for player in inexact_players(game)}
    people = _people(game, sorted(player.number for player in game.remaining))
    return [
        {**person, "counted": person["player"] not in missing, "reported": person["player"] in reported}
        for person in people
    ]


def _reveal(game: Game, rows: Sequence[Standing], top: int) -> data.RevealData:
    sharing = Counter(row.rank for row in rows)
    return {
        "top": top,
        "rows": [
            {
                **standing_data(game, row),
                "tiebreak": _tiebreak(row, rows[at + 1 : at + 2]) if sharing[row.rank] == 1 else None,
            }
            for at, row in enumerate(rows)
        ],
    }


def _tiebreak(row: Standing, below: Sequence[Standing]) -> data.TiebreakData | None:
    if not row.decided_by or row.score is None:
        return None
    own, theirs = (getattr(each, row.decided_by) if row.decided_by in BY_SCORE else None for each in (row, below[0]))
    return {"by": row.decided_by, "over": below[0].player.name, "own": own, "theirs": theirs}
