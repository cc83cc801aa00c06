"""Cards as they read where the players are teams."""

import re
from functools import cached_property

from staff.core.text import Phrase
from staff.election.cards.base import Card

# The card families' words for people. Where two start alike, the longer comes first.
_FOR_TEAMS = {
    "Everyone who": "Every team that",
    "everyone who": "every team that",
    "Everyone": "Every team",
    "everyone": "every team",
    "whoever": "the team that",
    "player": "team",
    "なら全員": "ならすべて",
    "全員": "全チーム",
    "プレイヤー": "チーム",
    "人": "チーム",
}
_PEOPLE = re.compile("|".join(_FOR_TEAMS))


class TeamCard(Card, frozen=True, dict=True):
    @cached_property
    def wording(self) -> Phrase:
        """A manual card is in its writer's own words."""
        usual = Card(self.spec, self.effect).wording
        if self.effect.manual:
            return usual
        return Phrase(*(_PEOPLE.sub(lambda word: _FOR_TEAMS[word[0]], text) for text in usual))
