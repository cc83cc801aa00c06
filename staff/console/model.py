"""The console without its terminal: which question is being asked, and what a line or a key does."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from staff.console.campaign import CountPrompt, JankenPrompt, TermPrompt
from staff.console.claims import ClaimsPrompt
from staff.console.commands import AnswerPrompt, Dispatch, command_words, run_command
from staff.console.enactment import EnactPrompt, JudgementPrompt, OptionPrompt, OrderPrompt
from staff.console.new_game import LanguagePrompt, RosterPrompt
from staff.console.pledges import PledgePrompt
from staff.console.prompt import KeepTyping, Line, Outcome, Prompt, RunCommand
from staff.console.tally import ResultsPrompt, TallyPrompt
from staff.desk.claims import ClaimReader, accept_claims
from staff.desk.desk import Desk, Receipt
from staff.desk.log import latest_sentence
from staff.election import wants
from staff.election.entries import Entry
from staff.election.state import Game
from staff.text import Language, Refusal, Text
from staff.typed import fold

PLEDGE_PREFIX = "+"
# Longer output from a command gets the whole screen.
_SHORT_OUTPUT = 7
_COUNT = 0


class Console:
    def __init__(self, desk: Desk, dispatch: Dispatch, language: Language | None, fallback: Language) -> None:
        self.desk, self.dispatch = desk, dispatch
        self.chosen_language, self.fallback_language = language, fallback
        self.game: Game | None = None
        self.revision = 0
        self.messages: list[Line] = []
        # The first line of the messages, while they have the whole screen.
        self.scroll: int | None = None
        # A question that the game did not ask: a command's own, or one that sets up a game.
        self.aside: Prompt | None = None
        self._asked: Prompt = RosterPrompt(desk.path, language) if language else LanguagePrompt(desk.path)
        # The candidate, or the count, that the scribe has moved to.
        self._marked: int | None = None
        self._typing_for: Hashable = None
        self._trouble: str | None = None
        self.claims = ClaimReader(desk)
        self._listing_claims = False
        if desk.path.exists():
            game = self.claims.read()
            self._adopt(game)
            self.tell([Text("console.resumed", what=latest_sentence(desk.history, game))], "dim")

    @property
    def language(self) -> Language:
        return self.chosen_language or self.desk.language or self._asked.language or self.fallback_language

    def tell(self, things: Iterable[object], tone: str = "plain") -> None:
        self.messages, self.scroll = [Line(thing, tone) for thing in things], None

    def prompt_for(self, typed: str) -> tuple[Prompt, str]:
        """The question that this line answers, and the answer. `+7 11 84` is a pledge at any time."""
        if self.game and not self.aside and fold(typed[:1]) == PLEDGE_PREFIX:
            return PledgePrompt(self.game, None), typed[1:]
        return self.aside or self._asked, typed

    def poll(self) -> bool:
        """Pick up entries made from another terminal. True if the screen must be drawn again."""
        if self.game is None and not self.desk.path.exists():
            return False
        reviews = self.claims.reviews
        try:
            game = self.claims.read()
        except Refusal as refusal:
            is_news, self._trouble = self._trouble != refusal.key, refusal.key
            if is_news:
                self.tell([refusal.text], "refusal")
            return is_news
        self._trouble = None
        if game is self.game:
            # A claim changes the list and the count, and nothing that the scribe is reading or typing.
            if is_news := self.claims.reviews is not reviews:
                self._asked = self._question(game)
            return is_news
        self._adopt(game)
        if not isinstance(self.aside, AnswerPrompt):
            self.aside = None
        self.tell([Text("console.elsewhere", what=latest_sentence(self.desk.history, game))], "warning")
        return True

    def typing(self, typed: str) -> None:
        """Note which question was on the screen when the line was begun."""
        if not typed:
            self._typing_for = None
        elif self._typing_for is None:
            self._typing_for = self.prompt_for(typed)[0].identity

    def submit(self, typed: str) -> str:
        """Act on Enter, and return what is left on the line: a refused line stays, to be corrected."""
        self.scroll = None
        prompt, answer = self.prompt_for(typed)
        begun_for, self._typing_for = self._typing_for, prompt.identity if typed else None
        try:
            outcome = self._outcome(prompt, typed, answer, begun_for)
            if isinstance(outcome, KeepTyping):
                self.messages = [*outcome.messages] or [line for line in self.messages if line.tone != "refusal"]
                return typed.removesuffix(answer) + outcome.text
            return self._act(outcome, typed)
        except Refusal as refusal:
            self._refuse(refusal)
            return typed

    def _outcome(self, prompt: Prompt, typed: str, answer: str, begun_for: Hashable) -> Outcome:
        if isinstance(prompt, AnswerPrompt):
            if prompt.revision != self.revision:
                self.aside = None
                raise Refusal("journal.stale")
        elif not self._is_path(typed) and (arguments := command_words(typed)) is not None:
            return RunCommand(arguments)
        elif fold(typed) in ("?", "help"):
            self.show_help()
            return KeepTyping("")
        elif begun_for not in (None, prompt.identity):
            raise Refusal("journal.stale")
        return prompt.submit(answer)

    def _is_path(self, typed: str) -> bool:
        """A roster's full path starts with a slash, as a command does."""
        return isinstance(self.aside or self._asked, RosterPrompt) and "/" in typed.partition(" ")[0][1:]

    def _act(self, outcome: Sequence[Entry] | RunCommand | Prompt, typed: str) -> str:
        if isinstance(outcome, RunCommand):
            return "" if self.run(outcome) or outcome.answers else typed
        if isinstance(outcome, RosterPrompt):
            self._asked, self.messages = outcome, []
        elif isinstance(outcome, Prompt):
            self.aside, self.messages = outcome, []
        else:
            self._received(self.desk.enter(lambda _: outcome, seen=self.revision))
        return ""

    def run(self, command: RunCommand) -> bool:
        """False if the command was refused."""
        transcript = run_command(self.dispatch, command, self.language)
        was_setting_up = self.game is None and self.aside is not None
        self.poll()
        if transcript.question:
            self.aside, self.messages = AnswerPrompt(command, transcript, self.revision), []
            return True
        self.aside, self.messages = None, transcript.lines
        self.scroll = 0 if len(transcript.lines) > _SHORT_OUTPUT and not was_setting_up else None
        return transcript.succeeded or was_setting_up

    def undo(self) -> None:
        self._correct(self.desk.undo)

    def redo(self) -> None:
        self._correct(self.desk.redo)

    def _correct(self, correction: Callable[[int], Receipt]) -> None:
        self.aside = None
        try:
            if self.game:
                self._received(correction(self.revision), "warning")
        except Refusal as refusal:
            self._refuse(refusal)

    def accept_matching_claims(self) -> None:
        """The line being typed, and the candidate whom it is for, stay as they are."""
        marked, typing_for = self._marked, self._typing_for
        try:
            if self.game:
                self._received(accept_claims(self.desk, seen=self.revision))
                self._mark(marked)
                self._typing_for = typing_for
        except Refusal as refusal:
            self._refuse(refusal)

    def toggle_claims(self) -> None:
        self.aside = self.scroll = None
        self._listing_claims = self.game is not None and not self._listing_claims
        self._mark(self._marked)

    def _refuse(self, refusal: Refusal) -> None:
        elsewhere = self.messages if self.poll() else []
        self.messages, self.scroll = [Line(refusal.text, "refusal"), *elsewhere], None

    def _received(self, receipt: Receipt, tone: str = "plain") -> None:
        self._marked = None
        self._adopt(receipt.game)
        self.tell(receipt.lines, tone)
        self.messages += [Line(warning, "warning") for warning in receipt.warnings]

    def show_help(self) -> None:
        self.tell([Text("console.help")])
        self.scroll = 0

    def cancel(self) -> None:
        if self.scroll is not None:
            self.messages = []
        elif self._listing_claims:
            self.toggle_claims()
        self.aside = self.scroll = None

    def move(self, step: int) -> None:
        """Move the mark to another candidate or, past the last, to the count."""
        if self.game and self.game.phase == "campaign" and not self._listing_claims:
            stops = [*self.game.terms[-1].candidates, _COUNT]
            now = self._asked.marked if isinstance(self._asked, PledgePrompt) else _COUNT
            self._mark(stops[(stops.index(now or _COUNT) + step) % len(stops)])

    def skip_to_count(self) -> None:
        """Only the winners' pledges are needed, so the count need not wait for the rest."""
        self._mark(None if self._marked == _COUNT else _COUNT)

    def _mark(self, marked: int | None) -> None:
        if self.game:
            self._marked, self._typing_for = marked, None
            self._asked = self._question(self.game)

    def _adopt(self, game: Game) -> None:
        if self.game is None or self.game.term_number != game.term_number:
            self._marked = None
        self.game, self.revision = game, self.desk.history.revision
        self.claims.review(game)
        self._asked = self._question(game)

    def _question(self, game: Game) -> Prompt:
        if self._listing_claims:
            return ClaimsPrompt(game, self.claims.reviews)
        if game.phase == "campaign":
            term = game.terms[-1]
            if self._marked == _COUNT:
                return CountPrompt(game, wants.WantCount(term, len(game.voters(term))))
            if self._marked in term.candidates:
                return PledgePrompt(game, self._marked)
        match want := wants.wanted(game):
            case wants.WantTerm():
                return TermPrompt(game, want)
            case wants.WantPledges(_, missing):
                return PledgePrompt(game, missing[0])
            case wants.WantCount():
                return CountPrompt(game, want)
            case wants.WantJanken(None, _, _):
                return ResultsPrompt(game, self.desk.path, JankenPrompt(game, want))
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
                return TallyPrompt(game, want, self.claims.reviews)
            case _:
                return ResultsPrompt(game, self.desk.path)
