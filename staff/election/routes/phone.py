"""The routes for players and counting helpers. None of them can write to the game."""

import time
from typing import Annotated

from flask import Flask, abort, jsonify, redirect, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct
from werkzeug.exceptions import ServiceUnavailable

from staff.core.colours import Colour
from staff.core.text import Refusal
from staff.election.claims.review import Claim, Source
from staff.election.claims.table import add_claim
from staff.election.paperless.passes import COUNTER
from staff.election.phones.way_in import way_in_data
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.post_office import PostOffice
from staff.election.rules.holdings import MOST_OF_A_COLOUR
from staff.journal.codes import read_code, with_room
from staff.web.limits import Allowance, client_at
from staff.web.requests import bearer, body_as, is_admitted, send_page

_Count = Annotated[int, Meta(ge=0, le=MOST_OF_A_COLOUR)]
# A report dated later than this would shut out the sender's next ones.
_SECONDS_AHEAD = 5


class Report(Struct):
    id: Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
    player: int
    chips: Annotated[tuple[_Count, ...], Meta(min_length=len(Colour), max_length=len(Colour))]
    made: Annotated[float, Meta(ge=0)]
    basis: Annotated[int, Meta(ge=0, lt=2**32)]


def add_phone_routes(app: Flask, feed: ElectionFeed, post_office: PostOffice) -> None:
    reports = {"player": Allowance(burst=10, seconds=2), "helper": Allowance(burst=60, seconds=0.2)}

    def is_paperless() -> bool:
        return bool(feed.phones and feed.phones.show.game.paperless)

    @app.get("/join")
    def joining_page() -> ResponseReturnValue:
        if not is_paperless():
            feed.refresh()
        if (phones := feed.phones) and phones.show.party:
            # It may be a moment old, which the page's next look mends.
            given = None if phones.room["stalled"] else is_admitted() and way_in_data(phones.show, phones.room["game"])
            return send_page("join.html", given)
        code = read_code(request.args.get("room", ""))
        return redirect(with_room("/me", code) if code else "/me")

    # The pages hold no secret. Without a right key they say what to do, as they do when a key is replaced.
    @app.get("/me")
    def own_page() -> ResponseReturnValue:
        is_a_player = isinstance(feed.holder(request.args.get("key")), int)
        return send_page("play.html" if is_paperless() else "me.html"), 200 if is_a_player else 403

    # A team's page is the same for all its members, so each asks once which of them it is.
    @app.get("/api/member")
    def own_member() -> ResponseReturnValue:
        if isinstance(feed.holder(key := bearer()), int):
            return jsonify(member=feed.keys.member(key))
        return jsonify(error="forbidden", removed=feed.keys.is_a_removed_members(key)), 403

    @app.get("/count")
    def counting_page() -> ResponseReturnValue:
        return send_page("count.html"), 200 if feed.holder(request.args.get("key")) == COUNTER else 403

    @app.post("/api/claim")
    def claim() -> ResponseReturnValue:
        holder = feed.holder(bearer())
        if holder != COUNTER and not isinstance(holder, int):
            abort(403)
        source: Source = "helper" if holder == COUNTER else "player"
        reports[source].spend(client_at(request.remote_addr) if holder == COUNTER else holder)
        report, phones = body_as(Report), feed.phones
        if holder not in (COUNTER, report.player):
            abort(403)
        player = phones and phones.show.game.players.get(report.player)
        if not (phones and player and player.remains) or phones.show.game.paperless:
            abort(409)
        made = min(report.made, time.time() + _SECONDS_AHEAD)
        sent = Claim(phones.seats[player.number], source, report.id, report.chips, made, report.basis)
        try:
            taken = post_office.send(lambda writing: add_claim(post_office.game_file, writing.file, sent))
        except Refusal:
            raise ServiceUnavailable(retry_after=2) from None
        feed.refresh()
        return jsonify(id=report.id) if taken else abort(409)
