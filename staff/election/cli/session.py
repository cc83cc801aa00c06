"""A command's session, with this game's file."""

from staff.cli.session import Session
from staff.election.game_file import ElectionFile

ElectionSession = Session[ElectionFile]
