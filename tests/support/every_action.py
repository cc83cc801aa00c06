"""Evenings that between them have every action, each with the command that does the same."""

from staff.core.colours import NO_CHIPS
from staff.election.actions import listed as a
from staff.election.paperless import joining
from staff.election.rules import entries as e
from tests.support import games, party, phones, teams
from tests.support.games import ENVELOPE, chips

WHY = "why"
RED = chips(red=1)


def on_paper(staff, language):
    staff.create(dealt=True, language=language, deck=games.deck_with(bribe="backers cash +5"))
    staff.record(e.Rename(2, "Ben", ""))


def without_paper(staff, language):
    party.started(staff, language=language)


def in_teams(staff, language):
    teams.on_paper(staff, language=language)
    staff.record(e.Rename(2, "Bees", ""))


def ask_for_a_seat(staff):
    with staff.game_file.ledger.writing() as writing:
        joining.join(writing, "another phone", player=9, back=True)


def an_eventful_term(staff):
    staff.open(("up", "double"), ("pick", "bribe"))
    staff.count(6, 6, 1, 1, 1)
    staff.record(e.Janken(1, (1, 2)), e.NameBackers(1, tuple(range(6, 18))), e.Enact(1, (), (("pick", "red"),)))


# How each begins, and its steps. A step that is a function happens behind staff's back.
EVENINGS = {
    "paper": (
        on_paper,
        (a.CheckIn(tuple(range(1, 20))), "checkin 1-19"),
        (a.NoShows(), "no-shows"),
        (a.Undo(), "undo"),
        (a.Redo(), "redo"),
        (a.Join("Kai", seat=20), "join Kai --seat 20"),
        (a.Rename(1, "Ada"), "rename 1 Ada"),
        (a.Title("Ours"), "title Ours"),
        lambda staff: staff.play(("up", "rise"), ("byhand", "cash"), (6, 5, 2, 1, 1)),
        (a.Recount(1, (5, 6, 2, 1, 1)), "amend count 1 5 6 2 1 1 --keep-winners --yes"),
        lambda staff: staff.record(e.OweChips((e.Handover(1, 1, ENVELOPE),))),
        (a.SettleChips(), "settle --chips"),
        (a.Settle(1, 2, "byhand"), "settle byhand"),
        (a.EvenOut(), "reschedule"),
        (a.Presence((19,), "left"), "leave 19"),
        (a.Fit(60), "fit --minutes 60 --plan 1"),
        (a.Speeches(20), "speeches 20"),
        (a.Levy(1), "levy 1"),
        (a.Paid(3, RED), "paid 3 red"),
        (a.AdjustChips(3, RED, reason=WHY), "rule chips 3 red=+1 --reason why"),
        (
            a.Trade(3, 4, (RED, 0), (NO_CHIPS, 1), True, reason=WHY),
            "rule trade 3 4 --gives red=1 --gets cash=1 --accept --reason why",
        ),
        (a.Price("red", 3, reason=WHY), "rule price red 3 --reason why"),
        (a.Adjust((3, 4), cash=5, reason=WHY), "rule cash 3 4 5 --reason why"),
        (a.Allow("rare", reason=WHY), "rule allow rare --reason why"),
        (a.Lineup((6, 7, 8, 9, 10)), "term open 6 7 8 9 10"),
        (a.Pledge(6, ("fall", "up")), "pledge 6 fall up"),
        (a.Judge(("rise", "fall"), reason=WHY), "rule no-contradiction rise fall --reason why"),
        (a.Judge(("rise", "fall"), True, WHY), "rule contradiction rise fall --reason why"),
        (a.Abolish("rise", reason=WHY), "rule abolish rise --reason why"),
        (a.Reinstate("rise", reason=WHY), "rule reinstate rise --reason why"),
        (a.DropOut(8), "dropout 8"),
        (a.Winners((6, 7), reason=WHY), "rule winners 6 7 --reason why"),
        (a.End(), "end --abandon"),
        lambda staff: phones.claim(staff, 7, ENVELOPE),
        (a.Claims(True, (7,)), "claims accept 7"),
        (a.Holding(3, ENVELOPE), "chips 3 4 0 3 0 3 0"),
        (a.Finish(), "finish --accept"),
        (a.Holding(18, (30, 0, 0, 30, 0, 0)), "amend chips 18 30 0 0 30 0 0 --yes"),
    ),
    "corrected": (
        on_paper,
        an_eventful_term,
        (a.Swap(6, 11), "swap 6 11"),
        (a.AmendOrder(1, 1), "amend order 1 1 --yes"),
        (a.AmendChoice(1, (("pick", "blue"),)), "amend choice 1 pick=blue --yes"),
        (a.AmendBackers(1, tuple(range(7, 19))), "amend backers 1 7-18 --yes"),
        (a.AmendJanken(1, (2, 1)), "amend janken 1 2 1 --yes"),
        (a.AmendPledge(1, 1, ("up", "draw")), "amend pledge 1 1 up draw --yes"),
        (a.AmendCandidates(1, (1, 2, 3, 4, 20)), "amend candidates 1 1 2 3 4 20 --yes"),
        lambda staff: staff.play(),
        (a.Drew(7, RED), "drew 7 red"),
        (a.Holding(3, ENVELOPE), "chips 3 4 0 3 0 3 0"),
        (a.AmendChips(3, chips(red=10)), "amend chips 3 red=10 --yes"),
        (a.Strike(2), "amend strike 2 --yes"),
    ),
    "teams": (
        in_teams,
        (a.AddMember("Kai"), "join Kai"),
        (a.MoveMember(61, 3), "member Kai --team 3"),
        (a.RenameMember(61, "Noa"), "member Kai --rename Noa"),
        (a.SendUp(61), "member Noa --speaks"),
        (a.RemoveMember(61), "member Noa --remove"),
    ),
    "teams on phones": (
        lambda staff, language: teams.started(staff, language=language),
        (a.RenewLink(1, 1), "member A1 --renew"),
        (a.Release(2), "release 2"),
    ),
    "paperless": (
        without_paper,
        (a.Lobby(False), "lobby close"),
        (a.Release(10), "release 10"),
        ask_for_a_seat,
        (a.GiveBack(), "admit --all"),
        party.voting,
        (a.CountHands((3, 2, 1, 0, 0)), "count 3 2 1 0 0 --accept"),
        (a.Recount(1, (2, 3, 0, 0, 0)), "amend count 1 2 3 0 0 0 --yes"),
    ),
}
