"""A paperless game before its start: making it, seating bots, and starting it for those who came."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Language, Refusal, Text
from staff.election.cards.base import CardSpec
from staff.election.decks import FEWEST_CARDS_EACH, built_in_deck
from staff.election.decks.growing import extended
from staff.election.rules import guards, referee
from staff.election.rules.attendance import ADVISED_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS
from staff.election.rules.entries import Entrant, Entry, HouseRules, Join, SetPresence, Setup, Start
from staff.election.rules.player import bot_name
from staff.election.rules.state import Game
from staff.election.schedule.planning import plan_schedule
from staff.election.setup.lobby_plans import does_not_fit, plan_at_the_start, taking
from staff.election.teams.state import TeamGame
from staff.locale import say


def bots(count: int, first_number: int, language: Language) -> list[Entrant]:
    names = say(Text("party.bot_names"), language).split("/")
    entrants = []
    for number in range(first_number, first_number + count):
        round_, place = divmod(number - 1, len(names))
        name = f"{names[place]} {round_ + 1}" if round_ else names[place]
        entrants.append(Entrant(number, bot_name(name, language), bot=True))
    return entrants


def new_paperless_game(
    roster: Sequence[Entrant],
    *,
    seed: int,
    house: HouseRules,
    language: Language = "en",
    deck: Sequence[CardSpec] | str = "standard",
    bot_count: int = 0,
) -> Setup:
    """`deck` is the cards, or the name of a built-in deck."""
    if not 0 <= bot_count <= MOST_PLAYERS - len(roster):
        raise Refusal("party.bot_count", most=MOST_PLAYERS - len(roster))
    players = (*roster, *bots(bot_count, max((each.number for each in roster), default=0) + 1, language))
    name, cards = (deck, built_in_deck(ADVISED_PLAYERS, deck)) if isinstance(deck, str) else ("", tuple(deck))
    return Setup(language, seed, "dealt", 0, players, cards, (), house, paperless=True, deck_name=name)


def start(game: Game, with_bots: bool = False, plan_number: int | None = None) -> list[Entry]:
    """Whoever on the roster has not come is left out, and may still join as a latecomer. So is an empty team."""
    guards.paperless(game)
    if not game.in_lobby:
        raise Refusal("party.already_started")
    if plan_number is not None:
        taken = taking(game, plan_number)
        return [*taken, *start(referee.enter(game, *taken), with_bots)]
    absent = tuple(player.number for player in game.remaining if not player.checked_in)
    arrived = len(game.remaining) - len(absent)
    if arrived < FEWEST_PLAYERS and not with_bots:
        raise Refusal(
            "teams.too_few" if isinstance(game, TeamGame) else "party.too_few",
            count=arrived,
            least=FEWEST_PLAYERS,
            bots=FEWEST_PLAYERS - arrived,
        )
    if (plan := plan_at_the_start(game)) is None:
        raise does_not_fit(game)
    entries: list[Entry] = [SetPresence(absent, "no_show")] if absent else []
    entries += map(Join, bots(FEWEST_PLAYERS - arrived, game.next_number, game.setup.language))
    players = [player.number for player in referee.enter(game, *entries).remaining]
    house = plan.house
    schedule = plan_schedule(players, house, random.Random(game.setup.seed))
    return [*entries, Start(_deck_for(game.setup, len(players), house), schedule, house)]


def _deck_for(setup: Setup, players: int, house: HouseRules) -> tuple[CardSpec, ...]:
    """A deck that is too small for the room is used several times over, which keeps its mix."""
    if setup.deck_name:
        as_made = set(built_in_deck(ADVISED_PLAYERS, setup.deck_name))
        return extended(built_in_deck(players, setup.deck_name), [card for card in setup.deck if card not in as_made])
    needed = players * max(FEWEST_CARDS_EACH, 2 * house.candidacies)
    times = -(-needed // sum(spec.copies for spec in setup.deck))
    return tuple(replace(spec, copies=spec.copies * times) for spec in setup.deck)
