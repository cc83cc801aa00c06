"""The parts that go by the room, a draw, a test or a delay: their wording, and random games against another scorer."""

import random
from collections import defaultdict

import pytest
from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, tallied
from staff.core.text import LANGUAGES
from staff.election.cards.base import CardSpec
from staff.election.cards.nearest import EXAMPLES, nearest
from staff.election.cards.notation import make_card, parse_effect
from staff.election.rules import enactment, picks, referee, wants
from staff.election.rules import entries as e
from staff.election.rules.holdings import implausibility
from staff.election.rules.inquiries import inquiries
from staff.election.rules.scoring import standings
from staff.election.setup import dealing
from staff.election.views.enactment_steps import working_lines
from staff.election.views.explanation import score_lines
from staff.election.views.loose_ends import owed_lines
from staff.locale import say
from tests.support import games
from tests.support.games import chips, played, refused
from tests.support.house_cards import NAMES, Table, random_card

# The notation in both languages, and the wording in both.
WORDINGS = [
    (
        "richest cash -20",
        "首位は現金-20",
        "The richest player pays 20 cash (ties all count)",
        "得点が首位の人は現金を20払う（同点なら全員）",
    ),
    (
        "poorest gets 2 red",
        "最下位は赤を2枚もらう",
        "The poorest player gets 2 red chips (ties all count)",
        "得点が最下位の人は赤のチップを2枚もらう（同点なら全員）",
    ),
    (
        "holders of red cash +5",
        "赤を持つ人は現金+5",
        "Everyone who holds red gets 5 cash",
        "赤を持っている人は現金を5もらう",
    ),
    (
        "own backers draw 1",
        "自分の支持者は1枚引く",
        "Everyone who voted for the proposer draws 1 chip",
        "公約した人に投票した人はチップを1枚引く",
    ),
    (
        "everyone cash +1 per green",
        "全員は緑1枚につき現金+1",
        "Everyone gets 1 cash for each green chip they hold",
        "全員は手持ちの緑1枚につき現金を1もらう",
    ),
    (
        "losers pay proposer 2",
        "落選者は公約した人に現金を2ずつ払う",
        "Each loser of the election pays 2 cash to the proposer",
        "その期の落選者は公約した人に現金を2ずつ払う",
    ),
    (
        "random +5, proposer gets 2 random",
        "ランダム+5、本人はランダムを2枚もらう",
        "A random colour up 5, the proposer gets 2 chips of the same random colour",
        "くじで出た色は＋5。公約した人はくじで出た色のチップを2枚もらう",
    ),
    (
        "if price red >= 20 then red = 5, blue +2",
        "もし赤の価格が20以上なら赤=5、青+2",
        "If red is worth 20 or more, then red becomes 5, blue up 2",
        "赤の価格が20以上なら、赤は5になる。青は＋2",
    ),
    ("in 2 terms: red -10", "2期後に赤-10", "In 2 terms, once: red down 10", "2期後に一度だけ、赤は−10"),
]


@pytest.mark.parametrize(("english", "japanese", "worded", "worded_ja"), WORDINGS)
def test_each_part_is_read_and_worded_in_both_languages(english, japanese, worded, worded_ja):
    for notation in (english, japanese, english.upper()):
        assert make_card(CardSpec("1", notation)).wording == (worded, worded_ja)


def room(*effects, **house):
    """All have `games.ENVELOPE`, worth 100, but 18 and 19 have 120 and 20 has 10."""
    game = games.new(dealt=True, deck=games.deck_of(*effects), **house)
    held = {18: chips(green=12), 19: chips(red=12), 20: chips(blue=1)}
    return referee.enter(game, *(e.CountChips(*each) for each in held.items()))


def cash(game):
    return {number: player.cash for number, player in game.players.items() if player.cash}


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("richest cash -20", {18: -20, 19: -20}),
        ("green +50, richest cash -20, poorest cash +200, poorest cash +1", {18: -20, 19: -20, 20: 201}),
        ("everyone gets 1 blue, holders of blue cash +5", {20: 5}),
        ("proposer gets 2 green, proposer cash +2 per green", {1: 10}),
        ("winners cash +1 per vote, losers cash -1 per win", {1: 10, 2: 4}),
        ("richest pays proposer 20", {1: 40, 18: -20, 19: -20}),
        ("everyone pays poorest 2", {**dict.fromkeys(range(1, 20), -2), 20: 38}),
        ("winners pay proposer 3", {1: 3, 2: -3}),
        ("if price red >= 11 then red = 5, proposer cash +1", {}),
        ("if price red = 10 then red = 5, proposer cash +1", {1: 1}),
    ],
)
def test_a_card_pays_what_it_says(effect, expected):
    assert cash(played(room(effect), ("idle", effect))) == expected


def test_the_richest_is_found_after_the_cards_before_and_among_those_who_have_not_left():
    game = room(tax := "richest cash -20")
    assert cash(played(game, ("idle", tax), ("up", "idle"))) == {19: -20}
    assert cash(played(game, ("baron", tax))) == {19: -20}
    assert cash(played(referee.enter(game, e.SetPresence((19,), "left")), ("idle", tax))) == {18: -20}


def test_a_delayed_law_says_when_it_is_due_acts_once_among_the_standing_laws_and_can_be_repealed():
    game = played(room(bomb := "in 2 terms: red -10"), (bomb, "boom"))
    assert [say(game.laws[0], language).partition("] ")[2] for language in LANGUAGES] == [
        "Due in term 3 – red down 10",
        "【第3期に発動】赤は−10",
    ]
    game = played(game)
    assert (game.prices[0], games.laws(game)) == (20, [bomb, "boom"])
    assert (played(game).prices[0], games.laws(played(game))) == (20, ["boom"])
    defused = played(played(room(bomb), (bomb, "idle")), ("repeal", "idle"))
    assert played(defused).prices[0] == 10


def test_limits_hold_a_random_colour_and_an_annulment_takes_back_the_colour_that_was_drawn():
    game = played(
        room("random +5", "cap all 12", repeal="any"),
        ("random +5", "repeal"),
        ("cap all 12", "trade"),
        choices=[("repeal", "trade")],
    )
    [(_, _, colour)] = game.terms[0].lots
    assert list(game.prices) == [12 if each == colour else 10 for each in Colour]
    assert played(game, ("repeal", "idle"), choices=[("repeal", "random +5")]).prices == (10,) * 6


@pytest.mark.parametrize(
    ("pair", "is_asked"),
    [
        (("richest cash -20", "up"), True),
        (("random x2", "up"), True),
        (("random +5", "up"), False),
        (("holders of blue cash +5", "up"), False),
        (("holders of blue cash +5", "proposer gets 1 blue"), True),
        (("if price red >= 20 then proposer cash +5", "up"), True),
        (("own backers cash +5", "up"), False),
    ],
)
def test_the_order_is_asked_only_where_it_can_matter(pair, is_asked):
    game = games.counted(games.opened(room(*set(pair) - {"up"}), pair))
    assert isinstance(wants.wanted(game), wants.WantOrder) == is_asked


@pytest.mark.parametrize("effect", ["each term: own backers cash +1", "in 1 term: proposer pays own backers 1"])
def test_own_backers_are_for_instant_cards_only(effect):
    with refused("notation.own_backers_in_law"):
        parse_effect(effect)


@pytest.mark.parametrize("effect", ["in 2 terms: chosen +1", "each term: if price chosen = 1 then red +1"])
def test_and_so_is_a_chosen_colour(effect):
    with refused("notation.chosen_in_law"):
        parse_effect(effect)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("richst cash -20", "richest cash -20"),
        ("richest -20", "richest cash -20"),
        ("holders blue cash +7", "holders of blue cash +7"),
        ("if green >= 30 then green = 1", "if price green >= 30 then green = 1"),
        ("in 3 terms blue -4", "in 3 terms: blue -4"),
        ("tax the richest 15", "richest cash -15"),
        ("everyone gets +2 per green chip", "everyone cash +2 per green"),
        ("Everyone loses 1 cash for each pink chip", "everyone cash -1 per pink"),
        ("the poorest player gets 2 blue chips", "poorest gets 2 blue"),
        ("a random colour goes up by 6", "random +6"),
        ("after 2 terms: red -8", "in 2 terms: red -8"),
        ("if blue > 11 then blue = 4", "if price blue >= 12 then blue = 4"),
        ("at the end: if red < 1 then +9", "at end: if red <= 0 then +9"),
        ("my voters cash +5", "own backers cash +5"),
        ("richest gives 7 to the poorest", "richest pays poorest 7"),
        ("every term: poorest cash +3", "each term: poorest cash +3"),
        ("red holders pay proposer 2", "holders of red pay proposer 2"),
        ("if cheapest <= 8 then cheapest +5, else dearest -3", "if price cheapest <= 8 then cheapest +5"),
        ("首位は-30", "首位は現金-30"),
        ("double green", "green x2"),
        ("Triple the price of white", "white x3"),
        ("Pink drops by four.", "pink -4"),
        ("increase red by 3 and decrease blue by 3", "red +3, blue -3"),
        ("set yellow to 10", "yellow = 10"),
        ("give the poorest 2 red", "poorest gets 2 red"),
        ("give everybody 5 points", "everyone cash +5"),
        ("take 20 from the leader", "richest cash -20"),
        ("The proposer steals 10 from the richest", "richest pays proposer 10"),
        ("Each player with a blue chip gets $4", "holders of blue cash +4"),
        ("everyone draws a chip", "everyone draws 1"),
        ("in two terms: pink -7", "in 2 terms: pink -7"),
        ("next term: red +5", "in 1 term: red +5"),
        ("Blue +1 every term", "each term: blue +1"),
        ("If green is below 5, double green", "if price green <= 4 then green x2"),
        ("if the price of white is 9 or more, white becomes 0", "if price white >= 9 then white = 0"),
        ("at the end whoever has the most pink gets 12", "at end: if most pink then +12"),
        ("the most expensive colour is halved", "dearest /2"),
        ("green can't go below 7", "floor green 7"),
        ("elections: one winer", "elections: one winner"),
        ("赤を3上げて青を4下げる", "赤+3、青-4"),
        ("緑を0にする", "緑=0"),
        ("赤を2枚、最下位にあげる", "最下位は赤を2枚もらう"),
        ("毎期、ビリに5円あげる", "毎期、最下位は現金+5"),
        ("一番金持ちは15失う", "首位は現金-15"),
        ("首位から最下位へ7", "首位は最下位に7払う"),
        ("次の期に白を5上げる", "1期後: 白+5"),
        ("青が10以下なら青を2倍", "青の価格が10以下なら青を2倍"),
    ],
)
def test_what_cannot_be_read_has_a_nearest_that_can(typed, offered):
    assert nearest(typed) == offered
    parse_effect(offered)


def test_every_example_reads_alike_in_both_languages():
    assert [parse_effect(each.en) for each in EXAMPLES] == [parse_effect(each.ja) for each in EXAMPLES]


BONUSES = {
    "at end: +9 per win": lambda table, player: 9 * table.wins[player],
    "at end: if most red then +30": lambda table, player: (
        30
        * (
            player not in table.left
            and table.chips[player][0]
            == max(1, *(held[0] for each, held in table.chips.items() if each not in table.left))
        )
    ),
}


class Evening:
    """Random terms, entered in the rules and played out on a `Table`."""

    def __init__(self, seed, mode):
        self.rng = rng = random.Random(seed)
        self.cards = {str(number): random_card(rng) for number in range(14)}
        assert all(parse_effect(each.english) == parse_effect(each.japanese) for each in self.cards.values())
        deck = [CardSpec(id, each.english, 50) for id, each in self.cards.items()]
        setup = games.setup_for(
            11, dealt=mode != "counted", deck=(*deck, *(CardSpec(each, each, 50) for each in BONUSES))
        )
        held = {player: tallied(rng.choices(list(Colour), k=10)) for player in range(1, 12)}
        players = tuple(replace(each, envelope=each.envelope and held[each.number]) for each in setup.players)
        self.game = replace(
            referee.start(replace(setup, players=players, seed=seed, paperless=mode == "paperless")), in_lobby=False
        )
        self.table, self.seen = Table(held), {}

    def enter(self, *entries):
        self.game = referee.enter(self.game, *entries)

    def term(self):
        rng, number = self.rng, self.game.term_number + 1
        lineup = tuple(rng.sample(sorted(self.game.present), 4))
        ballots = {voter: rng.choice(lineup) for voter in sorted(self.game.present - set(lineup))}
        votes = tuple(list(ballots.values()).count(each) for each in lineup)
        self.enter(
            e.OpenTerm(number, lineup),
            *(e.Pledge(number, each, tuple(rng.sample(list(self.game.deck), 2))) for each in lineup),
        )
        if self.game.paperless:
            self.enter(e.OpenVote(number), e.CloseVote(number, tuple(ballots.items())))
        self.enter(e.Count(number, lineup, votes))
        while not isinstance(want := wants.wanted(self.game), wants.WantEnact):
            self.enter(self.answer(want, number, ballots))
        self.enter(enactment.plan(self.game)[0])
        draws = dealing.draws(self.game).drawn if self.game.paperless else ()
        self.enter(*[e.Draws(number, draws)] * bool(draws))
        self.play_out(self.game.terms[-1], ballots, draws)

    def answer(self, want, number, ballots):
        match want:
            case wants.WantJanken(_, tied):
                return e.Janken(number, tied)
            case wants.WantOrder(_, player):
                return e.PickOrder(number, player, self.rng.random() < 0.5)
            case wants.WantOption(_, choice):
                return picks.pick(self.game, choice, self.rng.choice(NAMES))
        return e.NameBackers(number, tuple(each for each in ballots if ballots[each] in want.backed), want.winner)

    def play_out(self, term, ballots, draws):
        table, handfuls, lots, choices = self.table, defaultdict(list), list(term.lots), list(term.choices)
        for player, handful in draws:
            handfuls[player].append(handful)

        def draw(player):
            if player in table.left:
                return NO_CHIPS
            return handfuls[player].pop(0) if self.game.paperless else tallied([self.rng.choice(list(Colour))])

        for player in term.candidates:
            table.wins[player] += player in term.winners
            table.votes[player] += list(ballots.values()).count(player)
        election = term.winners, [each for each in term.candidates if each not in term.winners], ballots
        acting = [(id, player, True) for id, player, due in table.laws if due in (None, term.number)]
        for player in term.winners[::-1]:
            acting += [(id, player, False) for id in term.pledges[player][:: -1 if term.swapped[player] else 1]]
        for place, (id, player, is_law) in enumerate(acting):
            if id in BONUSES:
                table.bonuses.append(BONUSES[id])
            elif (card := self.cards[id]).when is not None and not is_law:
                table.laws.append((id, player, term.number + card.when if card.when else None))
            else:
                picked = {"chosen": NAMES.index(choices.pop(0)[1])} if "chosen" in card.english else {}
                if "random" in card.english:
                    picked["random"] = lots.pop(next(n for n, lot in enumerate(lots) if lot[:2] == (id, player)))[2]
                self.seen[term.number, place] = table.act(card, player, election, picked, draw)
        assert not (lots or choices or any(handfuls.values()))

    def tell(self):
        """The room answers truly."""
        while inquiry := next(inquiries(self.game), None):
            say(owed_lines(self.game), "ja")
            (before, at_each_payout), subject, among = (
                self.seen[inquiry.term, inquiry.place],
                inquiry.subject,
                inquiry.among,
            )
            if inquiry.wants_counts:
                what = list(subject) if isinstance(subject, tuple) else subject.name.lower()
                answer = [at_each_payout[inquiry.part].count(player, what) for player in among]
            elif subject.crowd == "holders":
                answer = [player for player in among if before.count(player, list(subject.colours))]
            else:
                mark = (max if subject.crowd == "richest" else min)(map(before.score, among))
                answer = [player for player in among if before.score(player) == mark]
            self.enter(inquiry.told(answer))

    def exact_scores(self):
        """Each of which is checked."""
        rows = [row for row in standings(self.game).ranked if row.certainty == "exact"]
        assert {row.player.number: row.score for row in rows} == {
            row.player.number: self.table.score(row.player.number) for row in rows
        }
        assert all(sum(line.points for line in score_lines(self.game, row.player)) == row.score for row in rows)
        return len(rows)


@pytest.mark.parametrize("mode", ["paperless", "dealt", "counted"])
@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 60), marks=pytest.mark.long)], ids=["few", "many"])
def test_random_cards_score_as_another_scorer_has_it_and_nothing_else_is_called_exact(mode, seeds):
    for seed in seeds:
        evening = Evening(seed, mode)
        for number in range(1, 5):
            evening.term()
            game = evening.game
            assert list(game.prices) == evening.table.prices, seed
            assert all(say(list(working_lines(game, game.terms[-1], game.terms[-1].steps)), each) for each in LANGUAGES)
            assert evening.exact_scores() == len(game.remaining) or mode != "paperless", seed
            if evening.rng.random() < 0.7:
                evening.tell()
                evening.exact_scores()
            if number == 2 and seed % 2:
                evening.enter(e.SetPresence((3,), "left"))
                evening.table.left.add(3)
        evening.tell()
        evening.exact_scores()
        if mode != "paperless":
            evening.enter(*(e.CountChips(player, tuple(held)) for player, held in evening.table.chips.items()))
        assert evening.exact_scores() == len(evening.game.remaining), seed
        assert not any(implausibility(evening.game, player) for player in evening.game.remaining), seed
