"""An evening as a scribe meets it, one question at a time, and what they would type for each answer."""

import random

from staff.core.colours import Colour, added, tallied
from staff.election.bots.players import Bots
from staff.election.rules import enactment, referee, wants
from staff.election.rules import entries as e


def an_evening(game, seed):
    """Bots pledge and vote. No draws are recorded, and the chips are counted at the end."""
    bots, rng, entries = Bots(game, seed), random.Random(seed), []
    while True:
        match wants.wanted(game):
            case wants.WantTerm(number, candidates):
                entry = e.OpenTerm(number, candidates)
            case wants.WantJudgement(newer, older):
                entry = e.JudgeContradiction("same topic", (newer.id, older.id), True)
            case wants.WantOrder(term, player):
                entry = e.PickOrder(term.number, player, rng.random() < 0.5)
            case wants.WantOption(term, choice):
                entry = e.PickOption(term.number, choice.card.id, rng.choice(list(choice.options)))
            case wants.WantEnact():
                entry = enactment.plan(game)[0]
            case wants.WantChips(missing):
                holding = game.players[missing[0]].holding
                unseen = added(tallied(rng.choices(list(Colour), k=10)), holding.changes)
                entry = e.CountChips(missing[0], holding.chips or unseen)
            case wants.WantFinish():
                entry = e.Finish()
            case wants.WantJanken(None, tied, _):
                entry = e.FinalJanken(tied)
            case wants.WantExport():
                return entries
            case _:
                entry = bots.next_entry(game)
        game = referee.enter(game, entry)
        entries.append(entry)


def spaced(*parts):
    return " ".join(map(str, parts))


def as_keys(entry):
    match entry:
        case e.Pledge():
            return spaced(*entry.cards)
        case e.Count():
            return spaced(*entry.votes)
        case e.Janken() | e.FinalJanken():
            return spaced(*entry.order)
        case e.JudgeContradiction():
            return "1"
        case e.PickOrder():
            return "2" if entry.swapped else "1"
        case e.PickOption():
            return entry.value
        case e.CountChips():
            return spaced(entry.player, *entry.chips)
    return ""


def as_command(entry):
    match entry:
        case e.OpenTerm():
            return "term open"
        case e.Pledge():
            return spaced("pledge", entry.player, *entry.cards)
        case e.Enact():
            return spaced(
                "enact", *(f"--swap {p}" for p in entry.swaps), *(f"--choose {c}={v}" for c, v in entry.choices)
            )
    name = {e.Count: "count", e.Janken: "janken", e.FinalJanken: "janken", e.CountChips: "chips", e.Finish: "finish"}
    return spaced(name[type(entry)], as_keys(entry)) if type(entry) in name else None
