"""Bots vote and answer offers one by one, so that the room can watch. Nothing waits for them."""

import threading
import time
from contextlib import suppress

from staff.core.text import Refusal
from staff.election.paperless import sending, trades
from staff.election.paperless.ledger import Writing
from staff.election.paperless.posts import Offered
from staff.election.paperless.state import Party
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.post_office import PostOffice

# All of them have voted in about this many seconds.
_VOTING_SECONDS = 6
_LONGEST_PAUSE, _SHORTEST_PAUSE = 1.5, 0.25


def start_bots(feed: ElectionFeed, post_office: PostOffice) -> None:
    threading.Thread(target=_run, args=[feed, post_office], daemon=True).start()


def _run(feed: ElectionFeed, post_office: PostOffice) -> None:
    while feed.stirred.wait():
        feed.stirred.clear()
        with feed.lock:
            party = feed.game_file.ledger.party
            bots = sum(player.bot for player in party.game.remaining) if party else 0
            has_moves = party and bots and (_yet_to_vote(party) or _offers_to_bots(party))
        if has_moves:
            time.sleep(min(_LONGEST_PAUSE, max(_SHORTEST_PAUSE, _VOTING_SECONDS / bots)))
            with suppress(Refusal):
                post_office.send(_next_moves)


def _yet_to_vote(party: Party) -> list[int]:
    players = party.game.players
    return [voter for voter in party.voters if players[voter].bot and party.ballot_of(voter) is None]


def _offers_to_bots(party: Party) -> list[Offered]:
    offers = party.mail.open_offers.values()
    return [offer for offer in offers if party.game.players[party.player_in[offer.partner]].bot]


def _next_moves(writing: Writing) -> None:
    party = writing.party
    at_once = 1 + int(sum(player.bot for player in party.game.remaining) * _SHORTEST_PAUSE / _VOTING_SECONDS)
    for voter in sorted(_yet_to_vote(party), key=lambda voter: hash((party.marks.vote, voter)))[:at_once]:
        sending.cast_ballot(writing, voter, party.bots.ballot(voter))
    for offer in _offers_to_bots(party)[:1]:
        bot = party.player_in[offer.partner]
        is_good = trades.can_pay(party.game, bot, offer.gets) and party.bots.would_trade(bot, offer.gets, offer.gives)
        sending.settle(writing, offer, is_good)
