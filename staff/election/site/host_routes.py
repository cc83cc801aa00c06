"""The routes of the host's page, the only ones that can write to the game."""

from urllib.parse import quote

from flask import Flask, Response, jsonify, request
from flask.typing import ResponseReturnValue

from staff.election.exports.results_csv import results_csv
from staff.election.game_file import ElectionFile
from staff.election.host.answering import ElectionHost
from staff.election.site.feed import ElectionFeed
from staff.election.stored.passes import HOST
from staff.election.views.lookup import search_cards
from staff.journal.saving import results_path
from staff.web.answering import add_answer_routes, guard
from staff.web.requests import send_page

_LONGEST_SEARCH = 100


def add_host_routes(app: Flask, feed: ElectionFeed) -> None:
    path = feed.game_file.path
    host = ElectionHost(ElectionFile(path))

    def admits(key: object) -> bool:
        return feed.holder(key) == HOST

    guarded = guard(host, admits)
    add_answer_routes(app, host, admits, feed.refresh)

    @app.get("/host")
    def host_page() -> ResponseReturnValue:
        if not admits(request.args.get("key")):
            return send_page("locked.html"), 403
        # The desk itself, so that whatever the MC can do, the host can.
        desk, entering = (send_page(name).get_data(as_text=True) for name in ("mc.html", "host.html"))
        return Response(desk.replace("</body>", f"{entering}</body>"), mimetype="text/html")

    @app.get("/api/cards")
    @guarded
    def cards() -> ResponseReturnValue:
        deck = feed.phones.show.game.deck.values() if feed.phones else ()
        return jsonify(cards=[card.id for card in search_cards(deck, request.args.get("words", "")[:_LONGEST_SEARCH])])

    @app.get("/api/results.csv")
    @guarded
    def results() -> ResponseReturnValue:
        response = Response(results_csv(ElectionFile(path).read()), mimetype="text/csv")
        response.headers["File-Name"] = quote(results_path(path).name, errors="replace")
        return response
