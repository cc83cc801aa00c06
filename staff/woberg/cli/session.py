"""A command's session, with this game's file."""

from staff.cli.session import Session
from staff.woberg.game_file import WobergFile

WobergSession = Session[WobergFile]
