"""The game as tables for a terminal."""

from collections.abc import Iterator, Sequence

from staff.core.text import Text
from staff.locale.layout import Table, clip
from staff.woberg.rules.board import HAND, POOL, Values, numbered_cards, place_name
from staff.woberg.rules.scoring import AreaScore, Scoring, Share, paid_ranks
from staff.woberg.rules.state import Game
from staff.woberg.views.narration import scoring_title

_NAME_COLUMNS = 34
_NOTHING = "."


def headings(*names: str) -> list[Text]:
    return [Text(f"{'side' if name in ('name', 'points') else 'woberg'}.column_{name}") for name in names]


def pays(values: Values, players: int) -> str:
    return "/".join(map(str, values[: paid_ranks(players)]))


def _short(names: Sequence[object]) -> list[str]:
    return [clip(str(name), _NAME_COLUMNS // len(names) + 2) for name in names]


def summary(game: Game) -> Text:
    if game.finished:
        return Text("woberg.summary_finished")
    return Text("woberg.summary", round=game.round, rounds=game.board.rounds, scorings=game.board.scoring_rounds or "-")


def map_table(game: Game) -> Table:
    """A row for each area and a column for each player. A star marks a home."""
    rows: list[list[object]] = []
    for area in game.board.areas:
        cells = [
            ("*" if game.homes[player : player + 1] == (area,) else "") + str(count or _NOTHING)
            for player, count in enumerate(game.counts(area))
        ]
        is_open = game.leader and area in game.placeable
        note = Text("woberg.note_campaign") if area == game.leader else Text("woberg.note_open") if is_open else ""
        rows.append([place_name(area), pays(game.board.values(area), len(game.players)), *cells, note])
    reserves = [f"{game.count(player, HAND)}/{game.count(player, POOL)}" for player in game.players]
    scores = [f"{game.scores[each]}" + (f" ({game.bids[each]})" if each in game.bids else "") for each in game.players]
    rows += [[Text("woberg.row_reserves"), "", *reserves, ""], [Text("woberg.row_scores"), "", *scores, ""]]
    heading = [*headings("area", "pays"), *_short(game.setup.seats), Text("woberg.note_home")]
    return Table("<<" + ">" * len(game.players) + "<", heading, rows)


def status_lines(game: Game) -> Iterator[object]:
    yield summary(game)
    yield map_table(game)
    if not game.round_is_over:
        yield Text("woberg.face_up", cards=numbered_cards(game.cards, game.free_stacks))
    for player in () if game.finished else game.players:
        yield Text("woberg.power_cards", player=game.seat(player), cards=sorted(game.power_cards[player]))
    for player in game.players:
        if reasons := [(why, points) for why, points in game.points_by_reason(player).items() if points]:
            parts = [Text(f"woberg_pages.for_{why}", points=f"{points:+}") for why, points in reasons]
            yield Text("woberg.points_of", player=game.seat(player), score=game.scores[player], reasons=parts)
    if game.dials:
        yield Text("woberg.have_dialled", players=game.seats(sorted(game.dials)))


def _sum(share: Share) -> str:
    if not share.members:
        return _NOTHING
    return f"{share.members}: " + "+".join(map(str, [share.value, *filter(None, (share.campaign, share.home))]))


def scoring_table(scoring: Scoring, names: Sequence[object]) -> Table:
    rows: list[list[object]] = [
        [place_name(area.area), pays(area.values, len(names)), *map(_sum, area.shares), _note(area)]
        for area in scoring.areas
    ]
    rows.append([Text("woberg.row_total"), "", *(f"+{points}" for points in scoring.points), ""])
    return Table("<<" + ">" * len(names) + "<", [*headings("area", "pays"), *_short(names), ""], rows)


def _note(area: AreaScore) -> list[Text]:
    reasons = ("tied", "campaign", "home")
    return [Text(f"woberg.why_{why}") for why in reasons if any(getattr(share, why) for share in area.shares)]


def arrival_lines(scoring: Scoring, names: Sequence[object]) -> list[Text]:
    return [
        Text("woberg.arrival", player=names[each.player], region=each.region, count=each.count)
        for each in scoring.arrivals
    ]


def scoring_lines(scoring: Scoring, names: Sequence[object]) -> list[object]:
    if scoring.kind != "general":
        return [scoring_title(scoring), working_table(scoring.areas[0].shares, names)]
    return [*arrival_lines(scoring, names), Text("woberg.legend"), scoring_table(scoring, names)]


def working_table(shares: Sequence[Share], names: Sequence[object]) -> Table:
    """How each player's points in one area come about."""

    def place(share: Share) -> object:
        return Text("woberg.rank_tied" if share.tied else "woberg.rank", rank=share.rank) if share.rank else "-"

    rows = [
        [
            clip(str(name), 20),
            share.members,
            place(share),
            share.value,
            share.campaign or "",
            share.home or "",
            share.points,
        ]
        for name, share in zip(names, shares, strict=True)
    ]
    return Table("<><>>>>", headings("name", "members", "paid_as", "value", "campaign", "home", "points"), rows)
