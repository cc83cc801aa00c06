"""Random paperless games give the same results as the same games typed as paper ones."""

from collections import Counter

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.election.exports.results_csv import results_csv
from staff.election.paperless import questions, sending, trades
from staff.election.phones.accounts import accounts
from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.rules.scoring import standings
from tests.support import party
from tests.support.any_evening import the_next_thing
from tests.support.commands import done
from tests.support.fuzzing import rounds
from tests.support.games import DESIGNED
from tests.support.marks import first_is_quick
from tests.support.processes import Staff


def on_phones(staff, rng):
    """Everyone taps at random. Gives the hands that a scribe would have counted in each term."""
    hands = {}
    while not isinstance(want := wants.wanted(game := staff.game), wants.WantExport):
        with staff.game_file.ledger.writing() as writing:
            if trades.is_trading(game) and not game.open_term:
                one, other = rng.sample(game.remaining, 2)
                most = max(Colour, key=one.holding.chips.__getitem__)
                gift = e.Goods(tuple(int(colour == most and any(one.holding.chips)) for colour in Colour))
                if gift != e.Goods():
                    sending.make_offer(writing, one.number, str(rng.random()), other.number, gift, e.Goods(), False)
            for player in game.players:
                for id, asked in questions.posts_wanted_of(writing.party, player).items():
                    values = [option.value for option in rng.sample(asked.options, asked.size)]
                    sending.answer(writing, player, id, values)
                    if asked.kind == "ballot":
                        hands.setdefault(game.term_number, Counter()).update(values)
        if game.phase == "campaign":
            done(staff, "vote close" if game.is_voting else "vote open")
        else:
            staff.game_file.enter(lambda game: the_next_thing(rng, game))
    assert want == wants.WantExport()
    return hands


def typed_for_paper(entry, hands, game):
    match entry:
        case e.Enact(term):
            return [e.NameBackers(term, game.terms[term - 1].backers), entry]
        case e.Count(term, candidates):
            return [e.Count(term, candidates, tuple(hands[term][each] for each in candidates))]
        case e.Draws(term, drawn):
            return [e.Drew(term, *each) for each in drawn]
        case e.Trade():
            return [replace(entry, by_players=False)]
        case e.Setup() | e.Join() | e.Start() | e.Deal() | e.OpenVote() | e.CloseVote():
            return []
    return [entry]


# On paper a loss after a draw is settled only at the tally, so the two games would differ until then.
NO_LOSSES = tuple(card for card in DESIGNED if "lose" not in card.effect)


@first_is_quick("deck", ["standard", NO_LOSSES], ids=["standard", "designed"])
@first_is_quick("rng", rounds(4))
def test_the_results_are_those_of_the_same_game_on_paper(staff, tmp_path, rng, deck):
    party.started(staff, rng.randint(10, 24), deck=deck, seed=rng.randrange(10**6))
    dealt, hands = staff.game, on_phones(staff, rng)
    players = tuple(e.Entrant(each.number, each.name, "", each.holding.chips) for each in dealt.remaining)
    (tmp_path / "paper").mkdir()
    paper = Staff(tmp_path / "paper")
    paper.game_file.create(replace(dealt.setup, paperless=False, deck_name="", players=players, bank=1000))
    rows = staff.game_file.history.in_force().values()
    typed = [each for row in rows for entry in row for each in typed_for_paper(entry, hands, staff.game)]
    paper.game_file.enter(lambda _: typed[:-1])
    # On paper any trade may go unseen, so the hands are counted. They are as the paper game has worked them out.
    if any(transfer.kind == "trading" for transfer in paper.game.transfers):
        paper.game_file.enter(lambda game: [e.CountChips(each.number, each.holding.chips) for each in game.remaining])
    paper.game_file.enter(lambda _: typed[-1:])
    assert results_csv(paper.game) == results_csv(staff.game)
    assert paper.json("status") == staff.json("status")
    told = accounts(staff.game_file.history.entries())
    for row in standings(staff.game).rows:
        assert told[row.player.number].total() == row.score
