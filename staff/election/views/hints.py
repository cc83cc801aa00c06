"""What comes next, for a scribe who types commands."""

from typing import assert_never

from staff.core.colours import as_said
from staff.core.text import Text
from staff.election.rules import wants
from staff.election.rules.holdings import implausibility
from staff.election.rules.inquiries import Inquiry, inquiries
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.state import Game
from staff.election.setup.lobby_plans import plan_wanted
from staff.election.teams.state import TeamGame
from staff.election.views.narration import some_of
from staff.election.views.reckonings import inquiry_text


def _ask_the_room(game: Game, inquiry: Inquiry) -> Text:
    return Text("reckoning.hint", question=inquiry_text(game, inquiry), card=inquiry.card.id)


def _next_command(game: Game) -> wants.Want:
    """`enact` takes the winners' decisions as flags, and is refused until the backers are named."""
    want = wants.wanted(game)
    if game.open_term and isinstance(want, wants.WantJudgement | wants.WantOrder | wants.WantOption):
        last = wants.last_step(game, game.open_term)
        return last if isinstance(last, wants.WantBackers) else want
    return want


def hint(game: Game) -> Text:
    match want := _next_command(game):
        case wants.WantStart() if plan_wanted(game):
            return Text("plans.hint")
        case wants.WantStart(arrived, bots) if isinstance(game, TeamGame):
            return Text("teams.hint_fill" if bots else "teams.hint_start", count=arrived, bots=bots)
        case wants.WantStart(arrived, bots):
            return Text("party.hint_fill" if bots else "party.hint_start", count=arrived, bots=bots)
        case wants.WantOpenVote():
            return Text("party.hint_open_vote")
        case wants.WantCloseVote():
            return Text("party.hint_close_vote")
        case wants.WantTold(inquiry):
            return _ask_the_room(game, inquiry)
        case wants.WantBackers(_, int(winner)):
            return Text("reckoning.hint_own", winner=game.player(winner), number=winner)
        case wants.WantBackers(term):
            return Text("party.hint_backers", winners=game.people(term.winners))
        case wants.WantPledges(term, missing) if game.paperless and not term.winners:
            return Text("party.hint_pledges", players=game.people(missing), number=missing[0])
        case wants.WantTerm(number, candidates):
            return Text("hint.term", term=number, players=game.people(candidates))
        case wants.WantPledges(term, missing):
            key = "hint.winner_pledges" if term.winners else "hint.pledges"
            return Text(key, players=game.people(missing), number=missing[0])
        case wants.WantCount(term, voters):
            return Text("hint.count", voters=voters, order=term.candidates)
        case wants.WantJanken(term, tied, _):
            key = "hint.janken" if term else "hint.final_janken"
            return Text(key, players=game.people(tied), example=" ".join(map(str, tied)))
        case wants.WantJudgement(newer, older):
            return Text("hint.judgement", newer=newer.id, older=older.id)
        case wants.WantOrder(_, player):
            return Text("hint.order", player=game.player(player), number=player)
        case wants.WantOption(_, choice):
            return Text(
                "hint.option",
                player=game.player(choice.player),
                card=choice.card.id,
                values=list(map(as_said, choice.options)),
            )
        case wants.WantEnact():
            return Text("hint.enact")
        case wants.WantChips(missing):
            return Text("hint.chips", count=len(missing), players=some_of(game, missing, 3), number=missing[0])
        case wants.WantExport() if game.untold:
            return _ask_the_room(game, next(inquiries(game)))
        case wants.WantFinish() | wants.WantExport() if owed := owed_cards(game):
            cards = list(dict.fromkeys(each.card.id for each in owed))
            return Text("hint.settle_each" if cards[1:] else "hint.settle", card=cards[0], cards=cards)
        case wants.WantFinish() | wants.WantExport() if miscounted(game):
            return Text("hint.settle_chips")
        case wants.WantFinish() if flagged := [each for each in game.remaining if implausibility(game, each)]:
            return Text("hint.recount", player=flagged[0], number=flagged[0].number)
        case wants.WantFinish():
            return Text("hint.finish")
        case wants.WantExport():
            return Text("hint.export")
        case _:
            assert_never(want)
