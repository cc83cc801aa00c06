"""Wording for the page, which advises no commands and names files as their owner knows them."""

import os
from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any, Self, TypedDict

from staff.core.text import Language
from staff.journal.game_file import GameFile
from staff.locale import say
from staff.locale.layout import Table


class TableData(TypedDict):
    align: str
    heading: list[str]
    rows: list[list[str]]


class Words:
    def __init__(self, language: Language, folder: Path) -> None:
        self.language = language
        self._names = {f"{folder}{os.sep}": ""}
        self._catalogues = ["organiser_advice"]

    def about(self, game_file: GameFile[Any, Any]) -> Self:
        """With the words of a game that has been read, which may be one of teams."""
        words = copy(self)
        words._catalogues = [*self._catalogues, *game_file.own_words]
        return words

    def call(self, path: Path, name: str) -> None:
        self._names = {str(path): name, **self._names}

    def __call__(self, thing: object) -> str:
        said = say(thing, self.language, self._catalogues)
        for path, name in self._names.items():
            said = said.replace(path, name)
        return said

    def lines(self, things: Iterable[object]) -> list[str]:
        """The page has its own mark for a warning."""
        return [said.removeprefix("! ") for said in dict.fromkeys(map(self, things))]

    def table(self, table: Table) -> TableData:
        rows = [[*map(self, row)] for row in table.rows]
        return {"align": table.align, "heading": [*map(self, table.heading)], "rows": rows}
