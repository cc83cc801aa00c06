"""`new --minutes`: the house rules that fit the evening, asking where there is a choice."""

from msgspec.structs import replace

from staff.core.parsing import as_integer
from staff.core.text import Refusal, Text
from staff.election.cli.session import ElectionSession
from staff.election.rules.entries import HouseRules
from staff.election.schedule import timing
from staff.election.schedule.planning import term_count


def fit_house(session: ElectionSession, players: int, house: HouseRules, minutes: int, keep_speech: bool) -> HouseRules:
    needed = minutes_needed(players, house if keep_speech else replace(house, speech_seconds=timing.SHORTEST_SPEECH))
    if keep_speech and needed > minutes:
        raise Refusal("setup.speech_too_long", speech=house.speech_seconds, needed=needed, minutes=minutes)
    if fitted := house if keep_speech else timing.fitted(players, house, minutes):
        return fitted
    offers = timing.alternatives(players, house, minutes)
    facts = {"players": players, "minutes": minutes, "needed": needed}
    if not offers:
        raise Refusal("setup.cannot_fit", speech=timing.SHORTEST_SPEECH, **facts)
    described = [_offer(players, house, offer) for offer in offers]
    if session.terminal.can_ask:
        options = (Text("usage.option", number=number, what=what) for number, what in enumerate(described, start=1))
        session.show([Text("setup.too_short", **facts), *options])
        answer = as_integer(session.ask(Text("usage.which")))
        if answer and 1 <= answer <= len(offers):
            return offers[answer - 1]
    raise Refusal("setup.does_not_fit", offers=described, **facts)


def _offer(players: int, house: HouseRules, offer: HouseRules) -> Text:
    flags = [f"--candidacies {offer.candidacies}"] if offer.candidacies != house.candidacies else []
    flags += [f"--candidates {offer.term_size}"] if offer.term_size != house.term_size else []
    return Text(
        "setup.offer",
        flags=" ".join(flags),
        times=offer.candidacies,
        terms=term_count(players, offer),
        size=offer.term_size,
        speech=offer.speech_seconds,
    )


def minutes_needed(players: int, house: HouseRules) -> int:
    return -(-timing.evening_seconds(players, house) // 60)
