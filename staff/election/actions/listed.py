"""The one list of actions. A command imports only its own, to start quickly."""

from staff.election.actions.amendments import (
    AmendBackers,
    AmendCandidates,
    AmendChips,
    AmendChoice,
    AmendJanken,
    AmendOrder,
    AmendPledge,
    Recount,
    Strike,
)
from staff.election.actions.chips import Drew, Holding, Levy, Paid, Settle, SettleChips
from staff.election.actions.claims import Claims
from staff.election.actions.door import GiveBack, Lobby, Release, RenewLink
from staff.election.actions.evening import End, Speeches, Title
from staff.election.actions.finishing import Finish
from staff.election.actions.fitting import Fit
from staff.election.actions.judging import Judge
from staff.election.actions.log import Redo, Undo
from staff.election.actions.members import AddMember, MoveMember, RemoveMember, RenameMember, SendUp
from staff.election.actions.people import CheckIn, Join, NoShows, Presence, Rename
from staff.election.actions.rulings import Abolish, Adjust, AdjustChips, Allow, Price, Reinstate, Trade, Winners
from staff.election.actions.schedule import DropOut, EvenOut, Lineup, Swap
from staff.election.actions.term import CountHands, Pledge

# fmt: off
AnyAction = (
    Undo | Redo
    | CheckIn | NoShows | Presence | Join | Rename
    | AddMember | MoveMember | RenameMember | RemoveMember | SendUp
    | Lobby | Release | RenewLink | GiveBack
    | Lineup | DropOut | Swap | EvenOut
    | Pledge | CountHands
    | Holding | Drew | Levy | Paid | Settle | SettleChips
    | Claims
    | Price | Adjust | AdjustChips | Trade | Abolish | Reinstate | Allow | Winners
    | Judge
    | Recount | AmendCandidates | AmendPledge | AmendJanken | AmendBackers
    | AmendOrder | AmendChoice | AmendChips | Strike
    | Fit
    | Title | Speeches | End
    | Finish
)
# fmt: on
