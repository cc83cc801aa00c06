"""Phones without a browser, and an evening that passes through every state of their pages."""

import http.client
import json
import threading
import time
from contextlib import closing, contextmanager
from itertools import count

import socketio

from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.claims.review import Claim, basis
from staff.election.claims.table import accept_claims, add_claim, reject_claims
from staff.election.paperless.ledger import seats
from staff.election.phones.links import player_passes
from staff.election.rules import enactment
from staff.election.rules import entries as e
from staff.journal import store
from tests.support.games import ENVELOPE
from tests.support.processes import PATIENCE_SECONDS, until

SIZES = ((390, 844), (320, 568))
_serials = count(1)


def key_of(path):
    return path.partition("=")[2]


def call(server, path, body=None, key=None, source="127.0.0.1"):
    """A GET, or with a body a POST, from one of this machine's loopback addresses."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, 30, (source, 0))) as connection:
        headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {key}"} if key else {})}
        sent = body if body is None or isinstance(body, str) else json.dumps(body)
        connection.request("GET" if body is None else "POST", path, sent, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


@contextmanager
def listening(server, transport="websocket", namespace="/", auth=None):
    client, heard = socketio.Client(reconnection=False, handle_sigint=False), []
    client.on("state", heard.append, namespace=namespace)
    client.connect(server.url, transports=[transport], namespaces=[namespace], auth=auth, wait_timeout=PATIENCE_SECONDS)
    try:
        until(lambda: heard)
        yield client, heard
    finally:
        threading.Thread(target=client.disconnect, daemon=True).start()


def report(staff, player, chips=ENVELOPE):
    """What a page that is up to date would post."""
    game = staff.game
    now = {"made": time.time(), "basis": basis(game, player, seats(staff.game_file.history).players[player])}
    return {"id": f"report-{next(_serials)}", "player": player, "chips": chips, **now}


def claim(staff, player, chips=ENVELOPE, source="player"):
    """Puts a claim in the file, as the server would."""
    sent = report(staff, player, chips)
    seat = seats(staff.game_file.history).players[player]
    with store.opened(staff.path, write=True) as file:
        add_claim(staff.game_file, file, Claim(seat, source, sent["id"], chips, sent["made"], sent["basis"]))


def states(staff, player):
    """Play a game of `evening.create` with counted chips, naming each state of this player's page in turn."""
    yield "invited"
    claim(staff, player, (3, 1, 2, 1, 2, 1))
    yield "claimed"
    others = [number for number in staff.game.players if number != player]
    accept_claims(staff.game_file)
    staff.record(*(e.CountChips(other, ENVELOPE) for other in others))

    candidates = tuple(others[:5])
    hands = [("11", "84"), ("47", "71"), ("all", "long-card-id"), ("35", "9")]
    staff.record(e.OpenTerm(1, candidates), *(e.Pledge(1, *hand) for hand in zip(candidates, hands, strict=False)))
    yield "speeches"
    staff.record(
        enactment.plan(staff.count(), choices=[("47", "red")])[0], e.Adjust("the quiz", player, e.Goods(cash=15))
    )
    candidates = (player, *others[5:9])
    staff.record(e.OpenTerm(2, candidates), e.Pledge(2, player, ("12", "13")), e.Pledge(2, others[5], ("14", "94")))
    staff.stage(lambda show: controls.set_advice(show, "off"))
    yield "on-stage"
    staff.record(enactment.plan(staff.count())[0], e.Levy(1), e.EndEarly())
    yield "asked"
    for other in others[:6]:
        claim(staff, other, (4, 0, 3, 0, 2, 0), "helper" if other % 2 else "player")
    accept_claims(staff.game_file, others[:2])
    claim(staff, player, (13, 1, 2, 1, 2, 1))
    yield "doubtful"
    reject_claims(staff.game_file, [player])
    yield "rejected"
    claim(staff, player, (3, 1, 2, 1, 1, 1))
    accept_claims(staff.game_file)
    yield "counted"
    staff.record(e.Finish(accepted=True))
    yield "curtain"
    staff.stage(lambda show: controls.cued(show, Shot("podium"), time.time()))
    yield "revealed"
    player_passes(staff.game_file, renew=[player])
    yield "replaced"
