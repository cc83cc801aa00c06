"""The routes of a table's private pages."""

from collections.abc import Callable
from typing import Annotated, Any, cast
from urllib.parse import urljoin

from flask import Flask, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from staff.formats.qr import page_qr
from staff.tabletop.answering import Holder, TableClerk
from staff.tabletop.cue import set_cue
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import HOST, seat_paths
from staff.tabletop.snapshots import Look, in_each_language, pictured
from staff.web.answering import add_answer_routes, answer_in_body, guard, in_words
from staff.web.feed import Feed
from staff.web.requests import bearer, body_as, send_page


class CueBody(Struct):
    row: int
    part: Annotated[int, Meta(ge=0, le=1000)]


def add_table_routes(app: Flask, feed: Feed, holder_of: Callable[[object], int | None]) -> None:
    path = feed.game_file.path
    file_type = cast(type[TableFile[Any, Any]], type(feed.game_file))
    clerk = TableClerk(file_type(path))

    def admits(key: str) -> bool:
        return holder_of(key) == HOST

    def player_with(key: str) -> Holder | None:
        return Holder(clerk, seat) if (seat := holder_of(key)) else None

    guarded = guard(clerk, admits)
    add_answer_routes(app, clerk, admits, feed.refresh, player_with)

    @app.get("/host")
    def host_page() -> ResponseReturnValue:
        return send_page(feed.page) if admits(request.args.get("key", "")) else (send_page("side/locked.html"), 403)

    @app.get("/me")
    def seat_page() -> ResponseReturnValue:
        return send_page(feed.page) if holder_of(request.args.get("key")) else (send_page("side/locked.html"), 403)

    @app.post("/api/try")
    def try_answer() -> ResponseReturnValue:
        def outcome(holder: Holder) -> ResponseReturnValue:
            receipt = holder.tried(answer_in_body())
            state = pictured(clerk.game_file, receipt.game, Look(language=None, theme="", cue=None))
            return jsonify(lines=[in_each_language(line) for line in receipt.lines], state=state)

        number = holder_of(bearer())
        return in_words(None if number is None else Holder(clerk, number), outcome)

    @app.post("/api/cue")
    @guarded
    def cue() -> ResponseReturnValue:
        body = body_as(CueBody)
        set_cue(path, body.row, body.part)
        feed.refresh()
        return jsonify(error=None)

    @app.get("/api/seats")
    @guarded
    def seats() -> ResponseReturnValue:
        """Each player's own link. Without `shared`, no phone can reach it."""
        game = file_type(path).read()
        base = feed.join["url"] if feed.join else request.host_url
        urls = {seat: urljoin(base, own) for seat, own in seat_paths(path, len(game.players)).items()}
        links = [
            {"player": seat, "url": url, "squares": page_qr(url)}
            for seat, url in urls.items()
            if not game.seat(seat - 1).bot
        ]
        return jsonify(shared=feed.join is not None, seats=links, room=feed.join)
