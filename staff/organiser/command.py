"""`staff open`."""

import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from staff.cli.command import command
from staff.cli.options import Address, Number, port_number
from staff.cli.session import AnySession
from staff.core.text import LANGUAGES, Text
from staff.locale import say


@command("open", "games", part="start", leads=True, keeps_running=True)
def open_page(
    session: AnySession,
    folder: Annotated[str, typer.Argument(metavar="[FOLDER]")] = ".",
    port: Number = None,
    address: Address = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    # Help and completion import this module too, and need no server.
    from staff.cli.serving import stop_cleanly_on_terminate
    from staff.formats.pdf.folder import prepare
    from staff.organiser.app import create_app
    from staff.organiser.office import Office
    from staff.organiser.whereabouts import Whereabouts, already_open, noted
    from staff_server.addresses import choose_address, lan_addresses
    from staff_server.listener import listen

    def show(where: Whereabouts, *notes: str) -> None:
        url = where.url + (f"&lang={session.chosen_language}" if session.chosen_language else "")
        session.show([Text("organiser.page_at", url=url)])
        # A double click cannot say which language it wants.
        languages = [session.chosen_language] if session.chosen_language else LANGUAGES
        session.show(say(Text(f"organiser.{note}", folder=root), each) for each in languages for note in notes)
        if not no_browser:
            # A second start has nothing else to do, and must not end before the browser has been told.
            threading.Thread(target=webbrowser.open, args=[url], daemon=earlier is None).start()

    wanted, preferred = port_number(port), address and choose_address(lan_addresses(), address)
    prepare(Path(folder), ())
    root = Path(folder).resolve()
    if earlier := already_open(root):
        show(earlier, "already_open")
        return
    with closing(Office(root, session.games, preferred)) as office:
        server = listen(create_app(office), "127.0.0.1", wanted or 0)
        stop_cleanly_on_terminate()
        with noted(root, where := Whereabouts(server.port, office.key)), suppress(KeyboardInterrupt):
            show(where, "kept_in", "keep_open")
            server.serve_forever()
