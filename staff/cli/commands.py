"""Every command, by the part of the evening. Only the module of the one that is run gets imported."""

from typing import NamedTuple

from staff.desk.kinds import KINDS, MAIN_GAME

SIDE_GAMES = [game for game in KINDS if game != MAIN_GAME]


class Command(NamedTuple):
    name: str
    part: str
    module: str
    example: str

    @property
    def key(self) -> str:
        """The name of its function, and of its help in the catalogue."""
        return self.name.replace(" ", "_").replace("-", "_")

    @property
    def source(self) -> str:
        """The module that has its function. A side game keeps its commands in its own folder."""
        return f"staff.{self.part}.cli.{self.module}" if self.part in SIDE_GAMES else f"staff.cli.{self.module}"

    @property
    def help_area(self) -> str:
        return f"{self.part}_help" if self.part in SIDE_GAMES else "help"


# Part of the evening or side game, module, and each command's name with an example of its arguments.
_TABLE = (
    ("start", "demo", {"demo": "--serve"}),
    ("start", "programs", {"run": "--lan"}),
    ("before", "new", {"new": "--roster signup.csv --minutes 120"}),
    ("before", "reports", {"players": "", "schedule": "", "packing": ""}),
    ("before", "deck", {"deck list": "red", "deck export": "deck.xlsx --players 30", "deck check": "deck.xlsx"}),
    ("before", "rehearse", {"rehearse": "--players 30 --games 1000"}),
    ("before", "kit", {"print": "kit --paper letter"}),
    ("door", "people", {"names": "signup.csv", "checkin": "3 7 12", "no-shows": "--afresh"}),
    ("term", "term", {"term open": "", "pledge": "7 11 84", "count": "5 5 2 2 1", "janken": "7 12"}),
    ("term", "term", {"enact": "--swap 12 --choose 7=84"}),
    ("term", "chips", {"drew": "7 red", "bank": "", "levy": "2", "paid": "7 red blue"}),
    ("term", "reports", {"status": "", "standings": ""}),
    ("board", "programs", {"serve": "--lan"}),
    ("board", "board", {"board next": "", "board back": "", "board scene": "standings", "board timer": "start"}),
    ("board", "board", {"board freeze": "", "board unfreeze": "", "board top": "3", "board theme": "light"}),
    ("board", "board", {"board advice": "off"}),
    ("board", "phones", {"links": "7", "claims": "accept"}),
    ("end", "chips", {"chips": "7 red=4 green=3 white=3"}),
    ("end", "ending", {"settle": "100", "finish": "", "explain": "7", "export": "results.csv"}),
    ("mistakes", "corrections", {"undo": "", "redo": ""}),
    ("mistakes", "reports", {"log": ""}),
    (
        "mistakes",
        "corrections",
        {
            "amend count": "2 5 4 3 2 1 --keep-winners",
            "amend candidates": "2 4 5 10 17 18",
            "amend pledge": "2 7 11 85",
            "amend janken": "2 12 7",
            "amend order": "2 7",
            "amend choice": "2 7=84",
            "amend chips": "7 4 0 3 0 3 0",
            "amend strike": "17",
        },
    ),
    (
        "mistakes",
        "rulings",
        {
            "rule price": "red 12 --reason misread",
            "rule points": "7 -5 --reason peeking",
            "rule cash": "7 +10 --reason prize",
            "rule chips": "7 red=+2 blue=-1 --reason miscounted",
            "rule trade": "7 12 --gives red=2 --gets blue=1,cash=5 --reason agreed",
            "rule abolish": "84 --reason unworkable",
            "rule reinstate": "84 --reason compatible",
            "rule contradiction": "61 71 --reason opposites",
            "rule no-contradiction": "84 94 --reason compatible",
            "rule winners": "7 12 --reason recount",
            "rule allow": "11 --reason reshuffled",
        },
    ),
    ("people", "people", {"join": "Kai", "leave": "7", "away": "7", "back": "7", "rename": "7 Gus"}),
    ("people", "people", {"swap": "7 12", "dropout": "7 --later", "reschedule": ""}),
    ("people", "ending", {"end": ""}),
    ("file", "safety", {"backup": "--to /media/usb", "check": "", "restore": ""}),
    ("woberg", "demo", {"woberg demo": "--serve"}),
    ("woberg", "start", {"woberg run": "", "woberg new": "Ann Bo Cy"}),
    ("woberg", "play", {"woberg draw": "duin haven park markt", "woberg round": "", "woberg bid": "Ann 7"}),
    ("woberg", "play", {"woberg replenish": "", "woberg take": "3", "woberg place": "haven=2 woberg=1"}),
    ("woberg", "play", {"woberg special": "duin bos 2", "woberg dial": "Ann", "woberg score": ""}),
    ("woberg", "rulings", {"woberg rule": "move Ann haven bos 1 --reason misheard"}),
    ("woberg", "counting", {"woberg score-region": "--values 5,3,1 --players 4 red=3 blue=3 green=1 --home red"}),
    ("woberg", "counting", {"woberg tally": "--players red,blue woberg=2,1 duin=2,0 --leader markt --home red=duin"}),
    ("woberg", "start", {"woberg board": "town.toml"}),
    ("woberg", "kit", {"woberg print": "table --players 4"}),
    ("bus", "start", {"bus demo": "--serve", "bus run": "", "bus new": "Ann Bo Cy --obstacles"}),
    ("bus", "play", {"bus place": "4 1", "bus shift": "4 2 back", "bus swap": "4 1,1 1,2", "bus reroute": "1 blue"}),
    ("bus", "play", {"bus package": "stop 4", "bus pass": "", "bus off": "1 3", "bus greys": "2"}),
    ("bus", "rulings", {"bus rule": "move stop 4 1 2 supply Ann --reason misheard"}),
    ("bus", "visible", {"bus visible": "--from left A. BC"}),
    ("bus", "start", {"bus town": "town.toml", "bus print": "table --double-deckers"}),
    ("bus", "rehearse", {"bus rehearse": "--players 4 --games 100"}),
)

COMMANDS = {
    name: Command(name, part, module, f"staff {name} {arguments}".strip())
    for part, module, examples in _TABLE
    for name, arguments in examples.items()
}
GROUPS = {name.split()[0] for name in COMMANDS if " " in name}
