"""A command's session, with this game's file."""

from staff.bus.game_file import BusFile
from staff.cli.session import Session

BusSession = Session[BusFile]
