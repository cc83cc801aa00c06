"""Random paperless games, and whom each step waits for."""

from staff.election.cards.base import CardSpec
from staff.election.paperless import sending
from staff.election.paperless.questions import for_a_player, is_for_a_post
from staff.election.questions import entries_for
from tests.support.games import CARDS

# Nearly every pledge asks its winner something, or meets a law of its own topic.
CONTENTIOUS = tuple(
    CardSpec(name, CARDS[name][0], 100, CARDS[name][1]) for name in ("rise", "fall", "pick", "repeal", "up", "double")
)


def awaited_by_the_lists(now, asked):
    """From what each phone and the host would be given by `/api/questions`."""
    people = [player.number for player in now.game.remaining if not player.bot]
    kinds = {player: {each.kind for each in for_a_player(now, player, lambda: asked).values()} for player in people}
    return {
        *(player for player in people if "ballot" in kinds[player] and not now.ballots_of(player)),
        *(player for player in people if player in now.campaigning and not now.pledge_of(player)),
        *(player for player in people if kinds[player] & {"order", "choice"}),
        *(option.value for each in asked.values() if each.kind == "janken" for option in each.options),
    }


def answer(staff, rng, id, question):
    values = [option.value for option in rng.sample(question.options, question.size)]
    if is_for_a_post(id):
        with staff.game_file.ledger.writing() as writing:
            sending.answer(writing, None, id, values)
    else:
        staff.game_file.enter(lambda game: entries_for(game, question.want, values))
