"""An appeal in words: what a candidate's phone gives them to say."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from staff.core.colours import Colour
from staff.core.text import LANGUAGES, Text
from staff.election.board.room_data import ByLanguage
from staff.election.board.show import Show
from staff.election.phones.advice import next_election
from staff.election.phones.appeal import Appeal, Voter, appeal
from staff.election.phones.audiences import audience
from staff.election.phones.gains import Setting
from staff.election.rules.state import Game
from staff.election.teams.state import TeamGame
from staff.election.views.teamwise import team_words
from staff.locale import say

_MOST_NAMED = 3


class TalkingPoints(TypedDict):
    headline: ByLanguage
    tip: ByLanguage
    # What qualifies those two. It may be empty.
    notes: ByLanguage
    # Those that the tip names, and the share of the voters whom the headline counts.
    colours: list[str]
    share: float


class _Case(NamedTuple):
    headline: Text
    tip: Text
    colours: Sequence[Colour] = ()
    share: float = 0


def talking_points(show: Show, player: int, cards: Sequence[str]) -> TalkingPoints | None:
    """For the player's next election. None once no speech is left to make."""
    if not cards or show.game.phase in ("tally", "finished"):
        return None
    game, term = next_election(show.as_known(), player)
    return in_words(show, appeal(Setting(game, term), term, player, cards), cards)


def in_words(show: Show, found: Appeal, cards: Sequence[str]) -> TalkingPoints:
    game = show.game
    effects = [game.card(card).effect for card in cards]
    if all(effect.manual for effect in effects):
        case, notes = _Case(Text("appeal.manual"), Text("appeal.say_who")), []
    else:
        case, notes = _case(game, found, any(each.draws_each_term for each in effects)), [*_notes(game, found)]
        # A count says "about" for itself.
        notes += [Text("appeal.rough")] if found.asked and found.is_rough and not case.share else []
        notes += [Text("appeal.without_manual")] if any(effect.manual for effect in effects) else []
        notes += [Text("appeal.frozen")] if show.hides_standings else []
    promise = [] if found.promise is None else [Text("appeal.promise", colour=found.promise)]
    return {
        "headline": _sentences(game, [case.headline]),
        "tip": _sentences(game, [*promise, case.tip]),
        "notes": _sentences(game, notes),
        "colours": [colour.key for colour in case.colours],
        "share": round(case.share, 2),
    }


def _sentences(game: Game, texts: Sequence[Text]) -> ByLanguage:
    teams = team_words(game)
    return {each: ("" if each == "ja" else " ").join(say(text, each, teams) for text in texts) for each in LANGUAGES}


def _unit(game: Game) -> str:
    return "teams" if isinstance(game, TeamGame) else "voters"


def _case(game: Game, found: Appeal, gives_draws: bool) -> _Case:
    unit, asked = _unit(game), found.asked
    if not asked:
        headline = Text("appeal.too_open" if asked is None else "appeal.uncounted")
        if rising := found.rising[:2]:
            words = Text("appeal.hold_either" if rising[1:] else "appeal.hold", colour=rising[0], other=rising[-1])
            return _Case(headline, Text("appeal.speak_to", whom=words), rising)
        return _Case(headline, Text("appeal.say_your_choice" if asked is None else "appeal.say_who"))

    def counted(kind: str, meant: Callable[[Voter], bool], otherwise: str) -> _Case:
        chosen = [each for each in asked if meant(each)]
        share = len(chosen) / len(asked)
        count = round(share * found.known)
        is_all = 1 < count == found.voters
        among = Text(f"appeal.{'all' if is_all else 'some'}_{unit}", count=count, total=found.known)
        if found.is_rough:
            among = Text(f"appeal.nearly_all_{unit}") if is_all else Text("appeal.about", among=among)
        headline = Text(f"appeal.{kind}{'_one' if count == 1 and kind != 'may_gain' else ''}", among=among)
        if len(chosen) == len(asked):
            return _Case(headline, Text(otherwise), (), share)
        if group := audience([each.chips for each in asked], [*map(meant, asked)], found.colours):
            return _Case(headline, Text("appeal.speak_to", whom=group.words), group.colours, share)
        if len(chosen) <= _MOST_NAMED:
            names = [game.players[each.number].name for each in chosen]
            return _Case(headline, Text("appeal.speak_to", whom=names), (), share)
        return _Case(headline, Text("appeal.have_them_count"), (), share)

    to_all = "appeal.tell_backers" if found.pays_backers else "appeal.tell_everyone"
    if any(each.gains for each in asked):
        return counted("gain", lambda each: each.gains, to_all)
    if any(each.gains_later for each in asked):
        return counted("gain_later", lambda each: each.gains_later, to_all)
    if any(each.may_gain for each in asked):
        return counted("may_gain", lambda each: each.may_gain, "appeal.say_your_choice")
    if gives_draws:
        return _Case(Text("appeal.none_today"), Text("appeal.tell_of_draws"))
    if not any(each.may_lose for each in asked):
        return _Case(Text(f"appeal.no_change_{unit}"), Text("appeal.say_why"))
    if all(each.may_lose for each in asked):
        return _Case(Text(f"appeal.no_gain_{unit}"), Text("appeal.rivals_lose"))
    return counted("spared", lambda each: not each.may_lose, to_all)


def _notes(game: Game, found: Appeal) -> Iterator[Text]:
    if not (asked := found.asked):
        return
    unit, sure = _unit(game), any(each.gains for each in asked)

    def how_many(meant: Callable[[Voter], bool]) -> int:
        return round(sum(map(meant, asked)) * found.known / len(asked))

    if sure and (count := how_many(lambda each: each.gains_later)):
        yield Text(f"appeal.more_later_{unit}", count=count)
    if count := how_many(lambda each: each.may_gain):
        if sure or any(each.gains_later for each in asked):
            yield Text(f"appeal.more_may_{unit}", count=count)
        else:
            yield Text("appeal.depends")
    if found.pays_backers and sure:
        yield Text("appeal.if_they_back")
    if found.known < found.voters:
        yield Text(f"appeal.unknown_{unit}", count=found.voters - found.known)
