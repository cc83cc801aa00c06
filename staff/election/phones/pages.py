"""What a player's own page and the helpers' counting page are sent. Neither holds another player's chips or score."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import PerColour
from staff.core.parsing import fold
from staff.core.text import LANGUAGES
from staff.election.board.room import card_data
from staff.election.board.room_data import BoardData, RoomSnapshot
from staff.election.board.show import Show
from staff.election.cards.extremes import Extreme
from staff.election.claims.review import Review, Reviews, basis
from staff.election.paperless.questions import Asked
from staff.election.paperless.state import Party
from staff.election.phones import page_data as data
from staff.election.phones.advice import Forecast, outlook
from staff.election.phones.adviser import Adviser
from staff.election.phones.ballot_figures import is_lesson, shows_figures
from staff.election.phones.contests import compares_fortunes
from staff.election.phones.fortunes import Fortune
from staff.election.phones.gains import Comparison, Gain
from staff.election.phones.play import PlayData, closed_vote, play_data
from staff.election.phones.ranks import ranks_data
from staff.election.phones.talking_points import TalkingPoints, in_words
from staff.election.phones.team import speaker_data, team_data
from staff.election.rules.holdings import certainty
from staff.election.rules.player import Player
from staff.election.rules.state import Game
from staff.election.secrecy import with_own
from staff.election.teams.state import TeamGame, members_of
from staff.election.views.data import person_data
from staff.election.views.explanation import FromChips, FromLaw, FromUnknownChips, ScoreLine, score_lines
from staff.locale import say

Data = dict[str, Any]


class Phones(Struct, frozen=True, dict=True):
    """One moment of the game. What all pages share is worked out once, and only if a page asks."""

    show: Show
    # The room's snapshot, from which whatever is hidden has already been left out.
    room: RoomSnapshot
    seats: Mapping[int, str]
    reviews: Reviews
    adviser: Adviser
    # Each score line by line, by player, holding and `_veil`. It is passed on for as long as `has_same_scores`.
    lines: dict[tuple[int, PerColour | None, object], list[Data]]
    # Gives the journal's open questions.
    asked: Callable[[], Asked] = dict
    # The dear ones: a decided term's, and a new pledge's talking points.
    has_figures: bool = True

    @cached_property
    def _made(self) -> dict[int, data.PlayerSnapshot]:
        return {}

    @cached_property
    def _kept(self) -> dict[int, data.PlayerSnapshot]:
        """From the moment before."""
        return {}

    def forget(self, players: Iterable[int]) -> None:
        """These players' pages have changed, and nobody else's."""
        for player in players:
            self._made.pop(player, None)
            self._kept.pop(player, None)

    @cached_property
    def _frame(self) -> data.Frame:
        room, board, pause = self.room, self.room["board"], self.show.pause
        return {
            "game": room["game"],
            "stalled": room["stalled"],
            "phase": room["phase"],
            "term": room["term"],
            "terms": room["terms"],
            "language": board["language"],
            "theme": board["theme"],
            "title": board["title"],
            "message": board["message"],
            "pause": {"ends": pause.ends, "lifts": pause.lifts} if pause else None,
        }

    @cached_property
    def _shared(self) -> data.Shared:
        game, board = self.show.game, self.room["board"]
        pledges = game.open_term.pledges if game.open_term else {}
        places = {winner: place for place, winner in enumerate(game.open_term.winners if game.open_term else (), 1)}
        names = {number: fold(player.name) for number, player in game.players.items()}
        sharing = Counter(names.values())
        return {
            **self._frame,
            "namesakes": [number for number, name in names.items() if sharing[name] > 1],
            "prices": game.prices,
            "lesson": is_lesson(self.show),
            "frozen": self.room["frozen"],
            "laws": [{"id": law["id"], "wording": law["wording"], "copies": law["copies"]} for law in board["laws"]],
            "candidates": [
                {
                    **person_data(player),
                    "speaker": speaker_data(game, player.number),
                    "pledges": [game.card(card).wording._asdict() for card in pledges.get(player.number, ())],
                    "manual": any(game.card(card).effect.manual for card in pledges.get(player.number, ())),
                    "cards": [card_data(game.card(card)) for card in pledges.get(player.number, ())],
                    "colours": [game.card(card).colours for card in pledges.get(player.number, ())],
                    "won": player.number in places,
                    "place": places.get(player.number, 0),
                }
                for player in game.people(game.open_term.candidates if game.open_term else ())
            ],
        }

    @cached_property
    def _known(self) -> Game:
        return self.show.as_known()

    def _known_to(self, number: int) -> Game:
        """For figures, which need no hand. Unless their holding is hidden, the room's own game will do."""
        game, known = self.show.game, self._known
        return known if known.players[number] == game.players[number] else with_own(known, game, number)

    @cached_property
    def _veil(self) -> object:
        """Tells one freeze from another, while it keeps back what a law would compare. Else it is None."""
        show = self.show
        if not (show.hides_standings and any(compares_fortunes(law.card.effect) for law in show.game.laws)):
            return None
        return show.stored.frozen_at, show.times.closed, len(self._ranks)

    def _is_veiled(self, number: int) -> bool:
        """Once the reveal has reached a player, the room has seen their true score."""
        return self._veil is not None and number not in self._ranks

    @cached_property
    def _shows_figures(self) -> bool:
        return shows_figures(self.show)

    @cached_property
    def _forecasts(self) -> dict[int, Forecast]:
        return self.adviser.forecasts(self._known)

    @cached_property
    def _outlook(self) -> Comparison | None:
        return outlook(self._known) if self.has_figures else None

    @cached_property
    def _ranks(self) -> dict[int, data.RankData]:
        return ranks_data(self.show)

    @cached_property
    def _estimated(self) -> set[int]:
        """A score can be an estimate although the holding is exact, if it hangs on who holds the most."""
        return {row.player.number for row in self.show.standings.rows if row.certainty == "estimate"}

    def _is_provisional(self, number: int, known: str) -> bool:
        is_playing = self.show.game.players[number].remains
        return known == "exact" and (is_playing if self._is_veiled(number) else number in self._estimated)

    @cached_property
    def _terms(self) -> dict[int, list[data.CandidacyData]]:
        game, terms = self.show.game, dict[int, list[data.CandidacyData]]()
        for number, lineup in enumerate(game.schedule, start=1):
            for player in lineup:
                terms.setdefault(player, []).append(_candidacy(game, number, player))
        return terms

    def of_player(self, number: int) -> data.PlayerSnapshot:
        if number not in self._made:
            self._made[number] = self._updated(number) if number in self._kept else self._afresh(number)
        return self._made[number]

    def _afresh(self, number: int) -> data.PlayerSnapshot:
        party, known = self.show.party, partial(self._known_to, number)
        play = play_data(party, number, self.room["board"], self.asked, known, self.has_figures) if party else None
        return {**self._shared, "me": self._own(number), "play": play, "team": team_data(self.show.game, number)}

    def carry_over(self, earlier: "Phones") -> None:
        """After a count or a winner's answer, little changes for those who are not standing. The rest is kept.

        Anyone whom a post has concerned since must first be forgotten in `earlier`.
        """
        game = self.show.game
        settings = [(each.seats, each.reviews, each._veil) for each in (earlier, self)]
        if earlier._made and _differs_only_by_the_result(earlier.show.game, game) and settings[0] == settings[1]:
            standing = game.terms[-1].candidates
            self._kept.update({number: page for number, page in earlier._made.items() if number not in standing})

    def keep_lobby_pages(self, earlier: "Phones") -> None:
        """A page in the lobby says nothing of who else has come, unless they share a name or its team."""
        before, game = earlier.show.game, self.show.game
        if game.in_lobby and isinstance(before, TeamGame) and isinstance(game, TeamGame):
            before = replace(before, members=game.members)
        if not (game.in_lobby and replace(before, players=game.players, present=game.present) == game):
            return
        sides = [(each._shared, each.show.settings, each.room["board"]["timeline"]) for each in (earlier, self)]
        if sides[0] == sides[1]:
            for number, page in earlier._made.items():
                is_same = game.players.get(number) is before.players[number]
                is_same = is_same and members_of(game, number) == members_of(earlier.show.game, number)
                if is_same and self.seats[number] == earlier.seats[number] and page["me"]["chips"] is None:
                    self._made[number] = page

    def _updated(self, number: int) -> data.PlayerSnapshot:
        page = self._kept.pop(number)
        me, play, party = page["me"].copy(), page["play"], self.show.party
        me["rank"], me["provisional"] = self._ranks.get(number), self._is_provisional(number, me["known"])
        me["advice"], me["outlook"] = self._gains(number, me["chips"], me["cash"])
        me["by_backing"] = self._by_backing(number, me["chips"], me["cash"])
        play = _after_the_vote(play, party, number, self.room["board"]) if play and party else None
        return {**self._shared, "me": me, "play": play, "team": page["team"]}

    def _gains(self, number: int, chips: PerColour | None, cash: int) -> tuple[dict[str, Gain] | None, Gain | None]:
        """By candidate, and for the whole term."""
        if not self._shows_figures:
            return None, None
        if chips is None:
            return {}, None
        now = Fortune(chips, cash)
        advice = {str(who): gain for who, each in self._forecasts.items() if (gain := each.gain(number, now))}
        return advice, self._outlook.gain(number, now) if self._outlook else None

    def _by_backing(self, number: int, chips: PerColour | None, cash: int) -> tuple[Gain, Gain] | None:
        if not (self._shows_figures and self.show.party and chips and self._outlook):
            return None
        return self._outlook.by_backing(number, Fortune(chips, cash))

    def _talking_points(self, number: int) -> TalkingPoints | None:
        """On paper, for the cards that the scribe has entered. Without paper they come with the hand."""
        game = self.show.game
        if game.paperless or game.phase != "campaign" or not (cards := game.terms[-1].pledges.get(number)):
            return None
        found = self.adviser.appeal(self._known, number, only_if_kept=not self.has_figures)
        return in_words(self.show, found, cards) if found else None

    def _own(self, number: int) -> data.OwnData:
        game, review = self.show.game, self.reviews.get(number)
        player = game.players[number]
        chips, known = _best_guess(player, certainty(game, player), review)
        if (lines := self.lines.get((number, chips, self._veil))) is None:
            seen = self._known_to(number) if self._is_veiled(number) else game
            parts = score_lines(seen, replace(player, holding=replace(player.holding, chips=chips)))
            lines = [_line(line) for line in parts if not isinstance(line.source, FromUnknownChips)]
            self.lines[number, chips, self._veil] = lines
        advice, whole_term = self._gains(number, chips, player.cash)
        return {
            **self._person(player),
            "presence": player.presence,
            "chips": chips,
            "known": known,
            "provisional": self._is_provisional(number, known),
            "cash": player.cash,
            "score": sum(line["points"] or 0 for line in lines) if chips else None,
            "lines": lines,
            "rank": self._ranks.get(number),
            "unranked": self._why_unranked(player),
            "terms": self._terms.get(number, []),
            "advice": advice,
            "outlook": whole_term,
            "talking_points": self._talking_points(number),
            "by_backing": self._by_backing(number, chips, player.cash),
            "claim": {"verdict": review.verdict, "by": review.claim.source, "chips": review.claim.chips}
            if review
            else None,
        }

    def _why_unranked(self, player: Player) -> str | None:
        """Only if no rank is to come."""
        if not player.remains:
            return player.presence
        left_out = self.show.game.finished and player.holding.chips is None and self.show.standings.by_score
        return "uncounted" if left_out else None

    def _person(self, player: Player) -> data.Claimant:
        number = player.number
        return {**person_data(player), "basis": basis(self.show.game, number, self.seats[number])}

    @cached_property
    def for_helpers(self) -> data.HelpersSnapshot:
        game = self.show.game
        people: list[data.PersonToCount] = [
            {**self._person(p), "reading": p.reading, "status": self._progress(p.number)}
            for p in sorted(game.remaining, key=lambda player: player.number)
        ]
        return {**self._frame, "people": people, "in_teams": isinstance(game, TeamGame)}

    def _progress(self, player: int) -> str:
        if (review := self.reviews.get(player)) and review.is_current:
            return "doubtful" if review.doubt else "sent" if review.claim.source == "helper" else "reported"
        return "counted" if certainty(self.show.game, self.show.game.players[player]) == "exact" else "missing"


def brings_dear_figures(earlier: Game, later: Game) -> bool:
    """Whether a term has just got its winners, or on paper a pledge."""
    if earlier.phase != "campaign":
        return False
    is_on_paper = later.phase == "campaign" and not later.paperless
    return later.phase == "elected" or (is_on_paper and earlier.terms[-1].pledges != later.terms[-1].pledges)


def _differs_only_by_the_result(earlier: Game, later: Game) -> bool:
    """Whether the same term is open in both, has been counted in the later, and all else is as it was."""
    before, after = earlier.open_term, later.open_term
    if before is None or after is None or later.phase == "campaign" or before.candidates != after.candidates:
        return False
    # Under a law for the most wins or votes, a count can change anyone's score.
    if any(isinstance(law.card.effect, Extreme) and not law.card.effect.compares_holdings for law in later.laws):
        return False
    return before.pledges == after.pledges and earlier.with_term(after) == later


def _after_the_vote(play: PlayData, party: Party, player: int, board: BoardData) -> PlayData:
    """For someone who is not standing."""
    play, term = play.copy(), party.game.terms[-1]
    play["timeline"], play["timer"], play["voting"] = board["timeline"], board["timer"], False
    play["vote"] = closed_vote(party, player)
    play["tied"] = () if term.winners else term.deciding_tie
    play["questions"] = [question for question in play["questions"] if question["kind"] != "ballot"]
    return play


def _best_guess(player: Player, known: str, review: Review | None) -> tuple[PerColour | None, str]:
    """The chips to score with, and how they are known. A claim stands in only where staff know no better."""
    if review and ((review.is_current and known != "exact") or (review.verdict == "stale" and known == "unknown")):
        return review.claim.chips, "claimed"
    return player.holding.chips, known


def _line(line: ScoreLine) -> Data:
    """The page words the lines that everyone has, which would be slow to do here for a whole room."""
    source = line.source
    if isinstance(source, FromChips):
        return {"points": line.points, "colour": source.colour, "count": source.count, "price": source.price}
    if isinstance(source, FromLaw):
        return {"points": line.points, "law": source.law.card.id}
    return {"points": line.points, "wording": {language: say(line.source, language) for language in LANGUAGES}}


def _candidacy(game: Game, number: int, player: int) -> data.CandidacyData:
    if number > game.term_number:
        return {"term": number, "status": "next" if number == game.term_number + 1 else "later"}
    term = game.terms[number - 1]
    if not term.winners:
        return {"term": number, "status": "now"}
    votes = (term.votes or {}).get(player)
    return {"term": number, "status": "won" if player in term.winners else "lost", "votes": votes}
