"""A board from a TOML file. Every refusal names the key that is wrong."""

from pathlib import Path
from typing import Any

import msgspec

from staff.core.parsing import fold, loose, shortened, tidy
from staff.core.text import Language, Text
from staff.tabletop.setup_file import Fault, check_keys, check_number, check_numbers, is_whole, keys_of
from staff.woberg.rules.board import ACTIONS, AT_HOME, IN_HAND, OFF_THE_MAP, STACKS, Board

DEFAULT_FILE = Path(__file__).with_name("default.toml")
MOST_REGIONS, MOST_ROUNDS, MOST_CARDS, LARGEST_FIGURE, LONGEST_NAME = 20, 30, 40, 999, 24


def read_board(path: Path | None, players: int | None, language: Language = "en") -> Board:
    """With no number of players, there need not be enough regions and cards for a game."""
    with keys_of(path, DEFAULT_FILE, language) as keys:
        _check(keys)
        board = msgspec.convert(keys, Board)
        if players:
            _check_room_for(board, players)
    return board


def board_warnings(board: Board) -> list[Text]:
    late = [number for number in board.scoring_rounds if number > board.rounds]
    warnings = [Text("woberg_board.late_scoring", late=late, rounds=board.rounds)] if late else []
    return warnings + ([] if board.rounds in board.scoring_rounds else [Text("woberg_board.no_last_scoring")])


def _check_values(key: str, value: object) -> None:
    if not (isinstance(value, list) and len(value) == 3 and all(is_whole(each, 0, LARGEST_FIGURE) for each in value)):
        raise Fault(key, Text("woberg_board.values", most=LARGEST_FIGURE))


def _check(keys: dict[str, Any]) -> None:
    check_number("rounds", keys["rounds"], 1, MOST_ROUNDS)
    check_numbers("scoring_rounds", keys["scoring_rounds"], MOST_ROUNDS, 1, MOST_ROUNDS)
    keys["scoring_rounds"] = sorted(set(keys["scoring_rounds"]))
    check_number("members", keys["members"], AT_HOME + IN_HAND, LARGEST_FIGURE)
    _check_values("woberg", keys["woberg"])
    check_numbers("power", keys["power"], MOST_CARDS, 0, LARGEST_FIGURE)
    _check_stacks(keys["stacks"])
    regions = keys["regions"]
    if not (isinstance(regions, dict) and 1 <= len(regions) <= MOST_REGIONS):
        raise Fault("regions", Text("woberg_board.regions", most=MOST_REGIONS))
    for name, region in regions.items():
        _check_name(name, list(regions))
        _check_region(f"regions.{name}", region)
    for name, region in regions.items():
        _check_borders(name, regions)
        region["borders"] = list(dict.fromkeys(region["borders"]))


def _check_stacks(stacks: object) -> None:
    if not (isinstance(stacks, list) and len(stacks) == STACKS):
        raise Fault("stacks", Text("woberg_board.five_stacks"))
    for number, stack in enumerate(stacks, start=1):
        if not (isinstance(stack, list) and 1 <= len(stack) <= MOST_CARDS):
            raise Fault("stacks", Text("woberg_board.stack_size", stack=number, most=MOST_CARDS))
        for card in stack:
            if card not in ACTIONS:
                why = Text("woberg_board.unknown_action", stack=number, card=shortened(str(card)), known=ACTIONS)
                raise Fault("stacks", why)


def _check_name(name: str, names: list[str]) -> None:
    """A name must be one that can be typed, and told from every other."""
    if not 1 <= len(name) <= LONGEST_NAME or tidy(name) != name or set(fold(name)) & set("=,、>:") or not loose(name):
        raise Fault(f"regions.{name}", Text("woberg_board.bad_name", most=LONGEST_NAME))
    for other in (*OFF_THE_MAP, *names[: names.index(name)]):
        if loose(other) == loose(name):
            raise Fault(f"regions.{name}", Text("woberg_board.name_taken", other=other))


def _check_region(key: str, region: object) -> None:
    if not isinstance(region, dict):
        raise Fault(key, Text("woberg_board.region"))
    check_keys(f"{key}.", region, ["values", "borders"])
    _check_values(f"{key}.values", region.get("values"))
    if not (isinstance(region.get("borders"), list) and all(isinstance(each, str) for each in region["borders"])):
        raise Fault(f"{key}.borders", Text("woberg_board.borders"))


def _check_borders(name: str, regions: dict[str, Any]) -> None:
    for other in regions[name]["borders"]:
        if other == name or other not in regions:
            raise Fault(f"regions.{name}.borders", Text("woberg_board.no_other_region", other=shortened(other)))
        if name not in regions[other]["borders"]:
            raise Fault(f"regions.{name}.borders", Text("woberg_board.one_sided", name=name, other=other))


def _check_room_for(board: Board, players: int) -> None:
    if len(board.regions) <= players:
        raise Fault("regions", Text("woberg_board.few_regions", players=players, needed=players + 1))
    if len(board.power) < (needed := board.rounds + players - 1):
        raise Fault("power", Text("woberg_board.few_cards", players=players, rounds=board.rounds, needed=needed))
