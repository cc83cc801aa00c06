"""The routes of a paperless game: joining, and what a player's page asks for or offers."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Annotated, Any

from flask import Flask, abort, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from staff.core.colours import NO_CHIPS, Colour
from staff.core.parsing import LARGEST_NUMBER
from staff.core.text import Refusal
from staff.election.board.show import Show
from staff.election.paperless import joining, membership, seating, sending
from staff.election.paperless.ledger import Writing
from staff.election.paperless.state import Party
from staff.election.phones.evening import Evenings
from staff.election.phones.hand import hand_data
from staff.election.phones.holdings import holdings_data
from staff.election.phones.trading import trade_gain
from staff.election.phones.way_in import listed, way_in_data
from staff.election.routes.bot_runner import start_bots
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.senders import Sender, Senders
from staff.election.rules import guards
from staff.election.rules.entries import Goods
from staff.election.rules.holdings import MOST_OF_A_COLOUR
from staff.locale import say
from staff.web.answering import NotSaved
from staff.web.limits import Allowance, client_at
from staff.web.requests import bearer, body_as, door_check, reader_language, refused

# For one address, behind which a whole room may be. Asking again with an id that is known costs nothing.
JOINS_AT_ONCE, JOINS_A_SECOND = 500, 5

_Id = Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
_Count = Annotated[int, Meta(ge=0, le=MOST_OF_A_COLOUR)]


class Joining(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    name: str = ""
    player: int | None = None
    back: bool = False
    check: bool = False
    withdraw: bool = False
    team: int | None = None


class Naming(Struct):
    name: str
    # A member may name their team instead.
    team: bool = False
    # Here and in an offer: whose page it was made on, since a member may have been moved.
    player: int | None = None


class Moving(Struct):
    team: int


class SendingUp(Struct):
    member: int
    term: int


class Side(Struct):
    chips: Annotated[tuple[_Count, ...], Meta(min_length=len(Colour), max_length=len(Colour))] = NO_CHIPS
    cash: Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)] = 0


class Offer(Struct):
    id: _Id
    partner: int
    gives: Side
    gets: Side
    player: int | None = None


class Withdrawal(Struct):
    id: _Id


def add_paperless_routes(app: Flask, feed: ElectionFeed, senders: Senders) -> None:
    joins = Allowance(JOINS_AT_ONCE, 1 / JOINS_A_SECOND)
    evenings = Evenings()
    start_bots(feed, senders.post_office)

    def arrive_by_link(seat: str, key: str) -> None:
        # The next connection tries again.
        with suppress(Refusal):
            senders.post_office.send(lambda writing: joining.arrive_by_link(writing, seat, key))

    def page_opened(key: object) -> None:
        """The feed's lock is held, so the writing is not waited for."""
        seat, party = feed.keys.seat(key), feed.game_file.ledger.party
        if party and seat and joining.is_taken_by_its_link(party, seat):
            threading.Thread(target=arrive_by_link, args=(seat, key), daemon=True).start()

    feed.on_page_opened = page_opened

    def now(is_read: bool = False) -> tuple[Show, Party]:
        """For whoever holds the feed's lock. The door has the file read for the routes that it guards."""
        if not is_read:
            feed.refresh()
        if feed.phones is None or feed.room["stalled"]:
            raise NotSaved("party.try_again")
        show = feed.phones.show
        guards.paperless(show.game)
        assert show.party
        return show, show.party

    def show_for(sender: Sender) -> Show:
        """A member may have been moved since their key was looked at."""
        with feed.lock:
            show = now()[0]
            return show if feed.keys.holder(bearer()) == sender.number else abort(403)

    def in_words(route: Callable[[], ResponseReturnValue]) -> Callable[[], ResponseReturnValue]:
        @wraps(route)
        def respond() -> ResponseReturnValue:
            language = reader_language(feed.game_file.language)
            try:
                return route()
            except NotSaved:
                # The cause would name the laptop's folders.
                return refused(Refusal("party.try_again"), language)[0], 503
            except Refusal as refusal:
                return refused(refusal, language)

        return respond

    def for_a_player(route: Callable[[Sender], Any]) -> Callable[[], ResponseReturnValue]:
        def respond() -> ResponseReturnValue:
            sender = senders.with_key(bearer())
            return jsonify(route(sender)) if sender else (jsonify(error="forbidden"), 403)

        respond.__name__ = route.__name__
        return in_words(respond)

    @app.get("/api/join")
    @in_words
    def way_in() -> ResponseReturnValue:
        with feed.lock:
            return jsonify(way_in_data(now(is_read=True)[0], str(feed.room["game"])))

    @app.post("/api/join")
    @in_words
    def join() -> ResponseReturnValue:
        body = body_as(Joining)
        phone, client, check_code = seating.digest(body.id), client_at(request.remote_addr), door_check()

        def write(writing: Writing) -> joining.Seated | None:
            check_code(writing.file)
            if body.withdraw:
                return joining.withdraw(writing, body.id)
            if not joining.is_known(writing.party, phone):
                joins.spend(client)
            return joining.join(writing, body.id, body.name, body.player, body.back, body.check, body.team)

        # Nothing here waits for the feed, unless the game may be on paper.
        if not (feed.phones and feed.phones.show.party):
            feed.refresh()
            with feed.lock:
                now(is_read=True)
        feed.rest()
        try:
            seated = senders.post_office.send(write)
        except joining.MayBeTheirs as refusal:
            error = say(refusal.text, reader_language(feed.game_file.language))
            return jsonify(error=error, seats=[listed(player) for player in refusal.seats]), 409
        if seated or body.withdraw:
            return jsonify(seated._asdict() if seated else {})
        return jsonify(waiting=True, ticket=seating.ticket(phone)), 202

    @app.post("/api/name")
    @for_a_player
    def rename(sender: Sender) -> object:
        body = body_as(Naming)
        sender.check_team(body.player if body.team else None)
        member = None if body.team else sender.member
        return {"name": sender.send(lambda writing: joining.rename(writing, sender.number, body.name, member))}

    @app.post("/api/team")
    @for_a_player
    def change_team(sender: Sender) -> object:
        body = body_as(Moving)
        sender.send(lambda writing: membership.change_team(writing, sender.member, body.team))
        # Whatever they send next must find their key with its new team.
        feed.refresh()
        return {"player": body.team}

    @app.post("/api/speaker")
    @for_a_player
    def send_up(sender: Sender) -> object:
        body = body_as(SendingUp)
        sender.send(lambda writing: membership.send_up(writing, sender.number, body.member, body.term))
        return {"member": body.member}

    @app.get("/api/hand")
    @for_a_player
    def hand(sender: Sender) -> object:
        show = show_for(sender)
        return hand_data(show, show.game.player(sender.number).number, request.args.getlist("card"))

    @app.get("/api/holdings")
    @for_a_player
    def holdings(_: Sender) -> object:
        with feed.lock:
            return holdings_data(now()[0])

    @app.get("/api/evening")
    @for_a_player
    def evening(sender: Sender) -> object:
        with feed.lock:
            show, entries = now()[0], feed.game_file.history.entries()
        if not show.game.finished:
            raise Refusal("party.evening_later")
        return evenings.of(show, entries, show.game.player(sender.number).number)

    @app.post("/api/appraise")
    @for_a_player
    def appraise(sender: Sender) -> object:
        body = body_as(Offer)
        gives, gets = (Goods(side.chips, side.cash) for side in (body.gives, body.gets))
        show = show_for(sender)
        known = show.as_known(show.game.player(sender.number).number)
        return {"gain": trade_gain(known, sender.number, body.partner, gives, gets)}

    @app.post("/api/offer")
    @for_a_player
    def offer(sender: Sender) -> object:
        body = body_as(Offer)
        gives, gets = (Goods(side.chips, side.cash) for side in (body.gives, body.gets))
        sender.check_team(body.player)
        with feed.lock:
            blind = now()[0].hides_standings
        sender.send(lambda w: sending.make_offer(w, sender.number, body.id, body.partner, gives, gets, blind))
        return {"id": body.id}

    @app.post("/api/withdraw")
    @for_a_player
    def withdraw(sender: Sender) -> object:
        body = body_as(Withdrawal)
        sender.send(lambda writing: sending.withdraw_offer(writing, sender.number, body.id))
        return {"id": body.id}
