"""The routes of the host's page, the only ones that can write whatever they like to the game."""

from urllib.parse import quote, urlencode, urljoin

from flask import Flask, Response, jsonify, redirect, request
from flask.typing import ResponseReturnValue

from staff.core.parsing import integer
from staff.election.board.hidden_scores import is_frozen
from staff.election.exports.results_csv import results_csv
from staff.election.game_file import ElectionFile
from staff.election.paperless.passes import HOST
from staff.election.phones.links import member_pass, player_passes
from staff.election.routes.feed import ElectionFeed
from staff.election.routes.senders import Senders
from staff.election.views.lookup import search_cards
from staff.formats.qr import page_qr
from staff.journal.saving import results_path
from staff.web.answering import add_answer_routes, guard
from staff.web.requests import send_page

_LONGEST_SEARCH = 100


def add_host_routes(app: Flask, feed: ElectionFeed, senders: Senders) -> None:
    path, clerk = feed.game_file.path, senders.clerk

    def admits(key: object) -> bool:
        return feed.holder(key) == HOST

    guarded = guard(clerk, admits)
    add_answer_routes(app, clerk, admits, feed.refresh, senders.with_key)

    @app.get("/host")
    def host_page() -> ResponseReturnValue:
        if not admits(request.args.get("key")):
            return send_page("locked.html"), 403
        return send_page("host.html")

    @app.get("/solo")
    def solo_page() -> ResponseReturnValue:
        if not admits(key := request.args.get("key")):
            return send_page("locked.html"), 403
        is_paperless = feed.phones and feed.phones.show.game.paperless
        return send_page("solo.html") if is_paperless else redirect(f"/host?{urlencode({'key': key})}")

    @app.get("/api/cards")
    @guarded
    def cards() -> ResponseReturnValue:
        deck = feed.phones.show.game.deck.values() if feed.phones else ()
        return jsonify(cards=[card.id for card in search_cards(deck, request.args.get("words", "")[:_LONGEST_SEARCH])])

    @app.get("/api/seat")
    @guarded
    def seat() -> ResponseReturnValue:
        """A player's own link or a member's, for when their phone is flat or lost."""
        game_file = ElectionFile(path)
        if "member" in request.args:
            secret = member_pass(game_file, integer(request.args["member"]))
        else:
            player = game_file.read().player(integer(request.args.get("player", "")))
            secret = player_passes(game_file)[player.number]
        url = urljoin(feed.join["url"] if feed.join else request.host_url, secret.path)
        return jsonify(url=url, squares=page_qr(url), code=secret.printed_code)

    @app.get("/api/online")
    @guarded
    def online() -> ResponseReturnValue:
        return jsonify(game=feed.room["game"], players=feed.online, members=feed.members_online)

    @app.get("/api/results.csv")
    @guarded
    def results() -> ResponseReturnValue:
        game_file = ElectionFile(path)
        response = Response(results_csv(game_file.read()), mimetype="text/csv")
        if is_frozen(game_file):
            response.headers["Hidden-Scores"] = "yes"
        response.headers["File-Name"] = quote(results_path(path).name, errors="replace")
        return response
