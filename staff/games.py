"""The one list of games."""

from staff.bus.kind import BUS
from staff.cli.command import commands_in
from staff.cli.kind import Games
from staff.election.kind import ELECTION
from staff.woberg.kind import WOBERG

GAMES = Games((ELECTION, WOBERG, BUS), lambda: commands_in("staff.organiser", ["command"]))
