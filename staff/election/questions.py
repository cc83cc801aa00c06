"""The election's wants as questions, and the one way from an answer to entries."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import assert_never

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.core.parsing import shortened
from staff.core.questions import Option, Question, Value, values_of
from staff.core.text import Refusal, Text
from staff.election.rules import enactment, picks, wants
from staff.election.rules import entries as e
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.hands import hand_of
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.setup import lobby
from staff.election.setup.lobby_plans import WantPlan, plan_wanted, taking
from staff.election.teams.state import TeamGame
from staff.election.views.plans import plan_heading
from staff.election.views.reckonings import inquiry_text
from staff.locale import say

# The rules know no clock, so it is not they that want a plan.
Want = wants.Want | WantPlan


def open_questions(game: Game) -> Iterator[Question[Want]]:
    plan = plan_wanted(game)
    return filter(None, (_question(game, want) for want in chain([plan] if plan else [], wants.open_wants(game))))


def _question(game: Game, want: Want) -> Question[Want] | None:
    def asked(kind: str, text: Text, *about: object) -> "partial[Question[Want]]":
        return partial(Question, want=want, kind=kind, text=text, subject=repr((kind, game.term_number, *about)))

    def people(numbers: Sequence[int]) -> list[Option]:
        return [Option(player.number, player) for player in game.people(numbers)]

    match want:
        case WantPlan(plans):
            text = Text("plans.ask", minutes=game.setup.minutes)
            # Another arrival leaves the question as it is, unless a number would then mean another plan.
            offered = [
                (number, plan.teams, plan.house.term_size, plan.house.candidacies) for number, plan in plans.items()
            ]
            return asked("plan", text, offered)(
                options=[Option(n, plan_heading(plan)) for n, plan in plans.items()], size=1
            )
        case wants.WantStart(arrived, bots):
            area = "teams" if isinstance(game, TeamGame) else "party"
            text = Text(f"{area}.ask_start_short" if bots else f"{area}.ask_start", count=arrived, bots=bots)
            return asked("start", text)(options=[Option(True, Text("party.fill_up", bots=bots))] if bots else [])
        case wants.WantTerm(number, called):
            if not game.present.issuperset(called):
                called = (*changes.without_absentees(game).upcoming, ())[0]
            return asked("open_term", Text("question.open_term", term=number, players=game.people(called)), called)()
        case wants.WantPledges(_, missing):
            player = missing[0]
            left = hand_of(game, player) if player in game.dealt else (c for c, n in game.unpledged.items() if n > 0)
            cards = [Option(card, game.deck[card]) for card in left]
            text = Text("question.pledge", player=game.player(player))
            return asked("pledge", text, player)(player=player, options=cards, size=CARDS_PLEDGED)
        case wants.WantCount(term, voters):
            ask = asked("count", Text("question.count", voters=voters), term.candidates)
            return ask(options=people(term.candidates), takes="numbers", size=len(term.candidates))
        case wants.WantOpenVote(term):
            return asked("open_vote", Text("party.ask_open_vote", term=term.number))()
        case wants.WantCloseVote(term):
            return asked("close_vote", Text("party.ask_close_vote", term=term.number))()
        case wants.WantBackers(term):
            ask = asked("backers", Text("party.ask_backers", winners=game.people(want.backed)), want.backed)
            return ask(options=people(sorted(game.voters(term))), takes="some")
        case wants.WantTold(inquiry):
            kind, text = "counts" if inquiry.wants_counts else "names", inquiry_text(game, inquiry)
            ask = partial(asked(kind, text, inquiry.told(()), inquiry.among), options=people(inquiry.among))
            if inquiry.wants_counts:
                return ask(takes="numbers", size=len(inquiry.among))
            return ask(takes="some", size=int(inquiry.needs_a_name))
        case wants.WantJanken(term, tied, _):
            ask = asked("janken", Text("question.janken", players=game.people(tied)), term is None, tied)
            return ask(options=people(tied), size=len(tied))
        case wants.WantJudgement(newer, older):
            ask = asked("contradiction", Text("question.contradiction", newer=newer, older=older), newer.id, older.id)
            verdicts = [Option(True, Text("question.contradict")), Option(False, Text("question.compatible"))]
            return ask(options=verdicts, size=1)
        case wants.WantOrder(term, player):
            ask = asked("order", Text("question.order", player=game.player(player)), player, term.pledges[player])
            cards = [Option(card, game.card(card)) for card in term.pledges[player]]
            return ask(player=player, player_may_answer=game.paperless, options=cards, size=1)
        case wants.WantOption(_, choice):
            key = "question.choice" if choice.copy == 1 else "question.choice_again"
            text = Text(key, player=game.player(choice.player), card=choice.card)
            ask = asked("choice", text, choice.player, choice.card.id, choice.copy)
            options = [Option(*each) for each in choice.options.items()]
            return ask(player=choice.player, player_may_answer=game.paperless, options=options, size=1)
        case wants.WantEnact(term):
            undrawn = replace(enactment.plan(game)[0], lots=())
            return asked("enact", Text("question.enact", term=term.number), term.winners, undrawn)()
        case wants.WantChips(missing):
            player = missing[0]
            ask = asked("chips", Text("question.chips", player=game.player(player)), player, len(game.transfers))
            colours = [Option(colour.key, colour) for colour in Colour]
            return ask(player=player, options=colours, takes="numbers", size=len(Colour))
        case wants.WantFinish():
            return asked("finish", Text("party.ask_finish" if game.paperless else "question.finish"))()
        case wants.WantExport():
            return None
        case _:
            assert_never(want)


def entries_for(game: Game, want: Want, answer: Sequence[Value], accept: bool = False) -> list[e.Entry]:
    """The rules have still to check them. `accept` takes a count whose sum is wrong."""
    match want:
        case WantPlan():
            return list(taking(game, *values_of(int, answer, 1)))
        case wants.WantStart():
            return lobby.start(game, with_bots=any(values_of(bool, answer, min(1, len(answer)))))
        case wants.WantOpenVote(term):
            values_of(int, answer, 0)
            return [e.OpenVote(term.number)]
        case wants.WantCloseVote(term):
            values_of(int, answer, 0)
            return [e.CloseVote(term.number)]
        case wants.WantBackers(term, winner):
            return [e.NameBackers(term.number, values_of(int, answer), winner)]
        case wants.WantTold(inquiry):
            return [inquiry.told(values_of(int, answer))]
        case wants.WantTerm():
            return changes.open_term(game, values_of(int, answer))
        case wants.WantPledges(term, missing):
            return [e.Pledge(term.number, missing[0], values_of(str, answer))]
        case wants.WantCount(term, voters):
            votes = values_of(int, answer)
            return [e.Count(term.number, term.candidates, votes, accept and sum(votes) != voters)]
        case wants.WantJanken(term, _, _):
            order = values_of(int, answer, None if answer else len(want.tied))
            # The rules would take any shared rank, and this question is about one of them.
            if term is None and order[0] not in want.tied:
                raise Refusal("term.not_tied", player=game.player(order[0]), tied=game.people(want.tied))
            return [e.Janken(term.number, order) if term else e.FinalJanken(order)]
        case wants.WantJudgement(newer, older):
            [contradict] = values_of(bool, answer, 1)
            reason = say(Text("console.judged_on_stage"), game.setup.language)
            return [e.JudgeContradiction(reason, (newer.id, older.id), contradict)]
        case wants.WantOrder(term, player):
            [first], cards = values_of(str, answer, 1), term.pledges[player]
            if first not in cards:
                raise Refusal("question.not_pledged", card=shortened(first), cards=cards)
            return [e.PickOrder(term.number, player, swapped=first != cards[0])]
        case wants.WantOption(term, choice):
            [value] = values_of(str, answer, 1)
            return [picks.pick(game, choice, value)]
        case wants.WantEnact():
            values_of(int, answer, 0)
            return [enactment.plan(game)[0]]
        case wants.WantChips(missing):
            return [e.CountChips(missing[0], values_of(int, answer, len(Colour)))]
        case wants.WantFinish():
            values_of(int, answer, 0)
            return [e.Finish()]
        case wants.WantExport():
            return []
        case _:
            assert_never(want)
