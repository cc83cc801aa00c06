"""The election's console: its questions, its keys, and the claims that come in from phones."""

import time
from collections.abc import Callable, Sequence
from typing import assert_never

from staff.console.base import BaseConsole, Keys
from staff.console.commands import Dispatch
from staff.console.prompt import Line, Operation, Outcome, Prompt, Row
from staff.core.parsing import as_integer, fold
from staff.core.text import Language, Refusal, Text
from staff.election.actions.claims import Claims
from staff.election.actions.replacements import Replacements
from staff.election.amend.corrections import past_term
from staff.election.board import controls
from staff.election.board.settings import cue
from staff.election.claims.table import ClaimReader
from staff.election.console.campaign import CountPrompt, JankenPrompt, TermPrompt
from staff.election.console.claims import ClaimsPrompt
from staff.election.console.enactment import EnactPrompt, JudgementPrompt, OptionPrompt, OrderPrompt
from staff.election.console.evenings import evening_command, ways_to_join
from staff.election.console.heading import heading
from staff.election.console.lobby import LobbyPrompt
from staff.election.console.new_game import Draft, LanguagePrompt, RosterPrompt, WayPrompt
from staff.election.console.paperless import BackersPrompt, VotePrompt
from staff.election.console.pledges import PledgePrompt
from staff.election.console.tally import ResultsPrompt, TallyPrompt
from staff.election.game_file import ElectionFile
from staff.election.paperless import seating
from staff.election.rules import wants
from staff.election.rules.state import Game
from staff.election.schedule.pace import Pace, minutes_behind
from staff.election.views.narration import lineup_text
from staff.journal.game_file import Receipt
from staff.locale.typed_words import in_english

PLEDGE_PREFIX = "+"
_COUNT = 0
_OF_A_TERM = ("count", "candidates", "pledge", "janken", "order", "choice")


class Console(BaseConsole[Game]):
    game_file: ElectionFile
    keys_line = Text("console.keys")
    help_text = Text("console.help")

    def __init__(
        self, game_file: ElectionFile, dispatch: Dispatch, language: Language | None, fallback: Language
    ) -> None:
        # The candidate, or the count, that the scribe has moved to.
        self._marked: int | None = None
        self.claims = ClaimReader(game_file)
        self._replacements = Replacements(game_file)
        self._listing_claims = False
        self._pace = Pace()
        self._behind: int | None = None
        super().__init__(game_file, dispatch, language, fallback)

    def opening(self) -> Prompt:
        language, path = self.chosen_language, self.game_file.path
        return WayPrompt(Draft(path, language)) if language and not path.exists() else LanguagePrompt(path)

    def own_command(self, arguments: Sequence[str]) -> "Outcome | None":
        return evening_command(arguments, self.game_file.path, self.game, self.language)

    def board_links(self) -> list[Text]:
        return ways_to_join(self.game_file.path, self.game)

    def heading(self, board: object, columns: int) -> list[Row]:
        party = self.game_file.ledger.party
        at_the_door = len(seating.waiting(party)) if party else 0
        return heading(self.game, self.claims.reviews, at_the_door, self._behind, board, self.language, columns)

    def keys(self, clear_line: Callable[[], None]) -> Keys:
        def afresh(change_question: Callable[[], None]) -> None:
            clear_line()
            change_question()

        return {
            ("c-n", "f6"): lambda: self.perform(Operation(self._next_picture)),
            ("c-a", "f7"): self.accept_matching_claims,
            ("c-r", "f8"): lambda: afresh(self.toggle_claims),
            ("tab",): lambda: afresh(self.skip_to_count),
        }

    def _next_picture(self, *_: object) -> Receipt:
        return Receipt(self.game, [cue(self.game_file, lambda show, now: controls.step(show, 1, now))])

    def read(self) -> Game:
        return self.claims.read()

    def prompt_for(self, typed: str) -> tuple[Prompt, str]:
        """`+7 11 84` is a pledge at any time."""
        if self.game and not self.aside and fold(typed[:1]) == PLEDGE_PREFIX:
            return PledgePrompt(self.game, None), typed[1:]
        return super().prompt_for(typed)

    def command_in(self, typed: str) -> list[str] | None:
        """A roster's full path starts with a slash, as a command does."""
        is_path = isinstance(self.aside or self._asked, RosterPrompt) and "/" in typed.partition(" ")[0][1:]
        return None if is_path else super().command_in(typed)

    def command_preview(self, arguments: Sequence[str]) -> list[Line]:
        """Counts are typed in stage order, so a term that is being amended shows its candidates."""
        words = [in_english(word) for word in arguments[:3]]
        number = as_integer(words[2]) if words[2:] and words[0] == "amend" and words[1] in _OF_A_TERM else None
        if self.game is None or number is None:
            return super().command_preview(arguments)
        return [Line(lineup_text(self.game, past_term(self.game, number), with_cards=words[1] != "count"))]

    def poll(self) -> bool:
        reviews, posts = self.claims.reviews, self._posts()
        if super().poll():
            return True
        # A claim or a ballot changes the list and the count, and nothing that the scribe is reading or typing.
        if self.game and (self.claims.reviews is not reviews or self._posts() != posts):
            self._asked = self.question(self.game)
            return True
        return self._clock_has_moved()

    def typing(self, typed: str) -> None:
        was_typing = self._typing_for is not None
        super().typing(typed)
        # The plans that were held still for the line may be out of date.
        if was_typing and not typed and self.game and self.game.in_lobby:
            self._asked = self.question(self.game)

    def news(self, game: Game) -> list[Text]:
        return [*super().news(game), *(text for _, text in self._replacements.since(self.revision))]

    def _posts(self) -> int:
        party = self.game_file.ledger.party
        return len(party.mail.posts) if party else 0

    def _clock_has_moved(self) -> bool:
        before, self._behind = self._behind, minutes_behind(self.game, self._pace, time.time()) if self.game else None
        return before != self._behind

    def accept_matching_claims(self) -> None:
        """The line being typed, and the candidate whom it is for, stay as they are."""
        marked, typing_for = self._marked, self._typing_for
        try:
            if self.game:
                self.received(Claims(accept=True).do(self.game_file, self.revision))
                self._mark(marked)
                self._typing_for = typing_for
        except Refusal as refusal:
            self._refuse(refusal)

    def toggle_claims(self) -> None:
        self.aside = self.scroll = None
        self._listing_claims = self.game is not None and not self._listing_claims
        self._mark(self._marked)

    def received(self, receipt: Receipt, tone: str = "plain") -> None:
        self._marked = None
        super().received(receipt, tone)

    def cancel(self) -> None:
        if self.scroll is None and self._listing_claims:
            self.toggle_claims()
        super().cancel()

    def move(self, step: int) -> None:
        """Move the mark to another candidate or, past the last, to the count."""
        if self.game and self._open_count(self.game) and not self._listing_claims:
            stops = [*self.game.terms[-1].candidates, _COUNT]
            now = self._asked.marked if isinstance(self._asked, PledgePrompt) else _COUNT
            self._mark(stops[(stops.index(now or _COUNT) + step) % len(stops)])

    def skip_to_count(self) -> None:
        """Only the winners' pledges are needed, so the count need not wait for the rest."""
        self._mark(None if self._marked == _COUNT else _COUNT)

    def _mark(self, marked: int | None) -> None:
        if self.game:
            self._marked, self._typing_for = marked, None
            self._asked = self.question(self.game)

    def adopt(self, game: Game) -> None:
        if self.game is None or self.game.term_number != game.term_number:
            self._marked = None
        self.claims.review(game)
        super().adopt(game)
        self._pace = self.game_file.pace()
        self._clock_has_moved()

    def question(self, game: Game) -> Prompt:
        if self._listing_claims:
            return ClaimsPrompt(self.game_file, game, self.claims.reviews)
        if game.open_term and self._marked in game.open_term.candidates and self._open_count(game):
            return PledgePrompt(game, self._marked)
        party = self.game_file.ledger.party
        # Pledges come from the phones, so the console does not ask for them. `+` still enters one.
        on_phones = list(wants.open_wants(game))[-1] if party and game.phase == "campaign" else None
        match want := on_phones or (self._marked == _COUNT and self._open_count(game)) or wants.wanted(game):
            case wants.WantStart():
                return LobbyPrompt(self.game_file, game, want, self._asked if self._typing_for else None)
            case wants.WantOpenVote() | wants.WantCloseVote():
                return VotePrompt(self.game_file.read_party() if party is None else party, want)
            case wants.WantBackers():
                return BackersPrompt(game, want)
            case wants.WantTerm():
                return TermPrompt(self.game_file, game, want)
            case wants.WantPledges(_, missing):
                return PledgePrompt(game, missing[0])
            case wants.WantCount():
                return CountPrompt(game, want)
            case wants.WantJanken(None, _, _):
                return ResultsPrompt(self.game_file, game, JankenPrompt(game, want))
            case wants.WantJanken():
                return JankenPrompt(game, want)
            case wants.WantJudgement():
                return JudgementPrompt(game, want)
            case wants.WantOrder():
                return OrderPrompt(game, want)
            case wants.WantOption():
                return OptionPrompt(game, want)
            case wants.WantEnact():
                return EnactPrompt(game, want)
            case wants.WantChips() | wants.WantFinish():
                return TallyPrompt(self.game_file, game, want, self.claims.reviews)
            case wants.WantExport():
                return ResultsPrompt(self.game_file, game)
            case _:
                assert_never(want)

    def _open_count(self, game: Game) -> wants.WantCount | None:
        """While the count is open, the scribe can move freely between it and the pledges."""
        return next((want for want in wants.open_wants(game) if isinstance(want, wants.WantCount)), None)
