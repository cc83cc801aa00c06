"""What the page may ask for. These only parse and show."""

import io
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from flask import Flask, Response, g, request, send_file
from msgspec import Struct

from staff.core.text import Language, Text
from staff.election.decks import DECKS
from staff.election.rules.entries import HouseRules
from staff.organiser import evening, papers, results
from staff.organiser.boards import ways_in
from staff.organiser.evening import Created, EveningForm
from staff.organiser.folder import named, papers_folder
from staff.organiser.office import Office
from staff.organiser.papers import PrintForm
from staff.organiser.restoring import backups_of, whole_copy
from staff.organiser.table_games import TABLE_GAMES, TableForm, create_table
from staff.organiser.wording import Words
from staff.web.requests import body_as, reader_language

Form = TypeVar("Form")


class Order(Struct, Generic[Form], frozen=True):
    # Made up by the page for each form that it shows.
    id: str
    form: Form


class Where(Struct, frozen=True):
    address: str | None = None


class Chosen(Struct, frozen=True):
    backup: str


def words_for(office: Office) -> Words:
    """One for each request, so that a refusal knows what its upload was called."""
    words: Words = g.setdefault("words", Words(reader_language(None), office.folder))
    return words


def as_json(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, mimetype="application/json")


def _download(content: bytes, name: str) -> Response:
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


def add_routes(app: Flask, office: Office) -> None:
    for add in (_add_folder, _add_making, _add_running, _add_files):
        add(app, office, lambda: words_for(office))


def _game() -> str:
    return request.args.get("game", "")


def _add_folder(app: Flask, office: Office, words: Callable[[], Words]) -> None:
    @app.get("/api/folder")
    def folder() -> Response:
        tables = [
            {"kind": kind, "title": words()(Text(f"{kind}_pages.title")), **game.seating._asdict()}
            for kind, game in TABLE_GAMES.items()
        ]
        return as_json({"folder": str(office.folder), "decks": list(DECKS), "house": HouseRules(), "tables": tables})

    @app.get("/api/games")
    def games() -> Response:
        return as_json({"games": office.rows(words())})

    @app.get("/api/backups")
    def backups() -> Response:
        return as_json(backups_of(office.path_of(_game()), office.games, words()))

    @app.get("/copy.staff")
    def copy() -> Response:
        game = office.path_of(_game())
        return _download(whole_copy(game, office.games), f"{game.stem}-copy-{datetime.now():%Y%m%d-%H%M%S}.staff")

    @app.post("/api/restore")
    def restore() -> Response:
        office.restore(_game(), body_as(Chosen).backup)
        return as_json({})


def _add_making(app: Flask, office: Office, words: Callable[[], Words]) -> None:
    def made(order: Order[Form], make: Callable[[Form, Path, Words], Created]) -> Response:
        return as_json(office.make_once(order.id, lambda: make(order.form, office.folder, words())))

    @app.post("/api/outlook")
    def outlook() -> Response:
        return as_json(evening.outlook(body_as(EveningForm), office.folder, words()))

    @app.post("/api/evening")
    def new_evening() -> Response:
        return made(body_as(Order[EveningForm]), evening.create_evening)

    @app.post("/api/practice")
    def new_practice() -> Response:
        return made(body_as(Order[Language]), evening.create_practice)

    @app.post("/api/table")
    def new_table() -> Response:
        order = body_as(Order[TableForm])
        return made(order, lambda form, folder, words: create_table(form, folder, office.games, words))


def _add_running(app: Flask, office: Office, words: Callable[[], Words]) -> None:
    def addresses() -> list[dict[str, Any]]:
        return [each._asdict() for each in office.boards.addresses()]

    @app.get("/api/game")
    def game() -> Response:
        path = office.path_of(_game())
        row, server = office.row(path, words()), office.boards.running(path)
        ways = ways_in(office.games.file_at(path), server) if server and not row.trouble else None
        return as_json({"game": row, "ways": ways, "addresses": addresses()})

    @app.post("/api/start")
    def start() -> Response:
        office.start(_game(), body_as(Where).address)
        return game()

    @app.post("/api/stop")
    def stop() -> Response:
        office.boards.stop(office.path_of(_game()))
        return game()

    @app.get("/api/check")
    def check() -> Response:
        return as_json({**office.check.data, "addresses": addresses()})

    @app.post("/api/check")
    def start_check() -> Response:
        with office.boards.lock:
            office.check.start(office.boards.checked(body_as(Where).address), words().language)
        return check()

    @app.post("/api/check/stop")
    def stop_check() -> Response:
        office.check.stop()
        return check()


def _add_files(app: Flask, office: Office, words: Callable[[], Words]) -> None:
    def finished_evenings() -> list[Path]:
        rows = (row for row in office.rows(words()) if row.is_finished and row.habits)
        return [office.folder / row.name for row in rows]

    def best() -> int | None:
        return max(0, request.args.get("best", 0, type=int)) or None

    @app.get("/api/papers")
    def parts() -> Response:
        game_file = office.file_of(_game())
        return as_json({"parts": papers.parts_of(game_file, words()), "folder": str(papers_folder(game_file.path))})

    @app.post("/api/papers")
    def print_part() -> Response:
        with office.printer:
            return as_json(papers.print_part(office.file_of(_game()), body_as(PrintForm), office.games, words()))

    @app.get("/papers/<file>")
    def pdf(file: str) -> Response:
        path = named(papers.pdf_paths(office.path_of(_game())), file)
        # Not left open, or Windows would not let it be made again.
        return send_file(io.BytesIO(path.read_bytes()), "application/pdf", download_name=path.name)

    @app.get("/api/results")
    def standings() -> Response:
        return as_json(results.results_of(office.file_of(_game()), office.games, words()))

    @app.get("/results.<kind>")
    def export(kind: str) -> Response:
        game_file = office.file_of(_game())
        content = results.results_file(game_file, f".{kind}", office.games, words().language)
        return _download(content, f"{game_file.path.stem}-{'story' if kind == 'html' else 'results'}.{kind}")

    @app.get("/api/league")
    def league() -> Response:
        return as_json(results.league_of(finished_evenings(), best(), words()))

    @app.get("/league.<kind>")
    def export_league(kind: str) -> Response:
        content = results.league_file(finished_evenings(), best(), f".{kind}", words().language)
        return _download(content, f"league.{kind}")
