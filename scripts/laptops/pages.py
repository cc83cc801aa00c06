"""Every page in one engine: each stays open while a game is played, and is checked and pictured at each scene."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from scripts.laptops.engines import resize, started
from staff.bus.game_file import BusFile
from staff.election.phones.links import count_path, host_path, mc_path, player_passes
from staff.woberg.game_file import WobergFile
from tests.support import bus, evening, interludes, party, party_evening, phones, woberg
from tests.support.browser import LAYOUT_FAULTS
from tests.support.processes import Server, Staff, until
from tests.support.side import LONG_NAMES
from tests.support.table import PHONE, TABLET

PROJECTOR = (1280, 720)
# Longer than a number that is running up stays on one value.
_SECONDS_TO_DRAW = 0.5
_SECONDS_TO_ARRIVE = 30
_HAS_DRAWN = "return !document.querySelector('#loading') && document.body.innerText.trim()"
# The words without the clocks, and the classes, since one scene may differ from the last only in what is lit.
_SHOWN = """
  const classes = [...document.querySelectorAll("[class]")].map((each) => each.getAttribute("class"));
  return document.body.innerText.replace(/\\d+:\\d+/g, "") + classes;
"""
_HOSTS_NEXT = "body.entering #sheet-foot .primary, body:not(.entering) #dock .leading"
_CONFIRM = '[data-meaning^="confirm"]:not(:disabled)'
_NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
_AT_REST = """
  for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
"""
_FAULTS = """
  const sideways = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  return [...errors.splice(0), ...sideways, ...(document.body.innerText.match(/\\b(undefined|NaN)\\b/g) ?? [])];
"""


class Tour:
    """The windows that are open on one game."""

    def __init__(self, driver: WebDriver, staff: Staff, language: str, pictures: Path) -> None:
        """Each picture's name starts with `pictures`."""
        self.driver, self.staff, self.language, self.pictures = driver, staff, language, pictures
        self.windows: dict[str, str] = {}
        self.faults: list[str] = []
        self.scenes = self.pictured = 0
        self._url = ""

    @contextmanager
    def serving(self) -> Iterator[None]:
        server, first = Server(self.staff), self.driver.current_window_handle
        self._url = server.url
        try:
            yield
        finally:
            server.stop()
        for view in [*self.windows]:
            self.close(view)
        self.driver.switch_to.window(first)

    def open(self, view: str, path: str, size: tuple[int, int] = PHONE) -> None:
        self.driver.switch_to.new_window("window")
        self.windows[view] = self.driver.current_window_handle
        resize(self.driver, *size)
        self.driver.get(self._url + path)
        self.arrive()

    def arrive(self) -> None:
        self.wait(lambda: self.driver.execute_script(_HAS_DRAWN))
        self.driver.execute_script(_NOTE_ERRORS)

    def turn_to(self, view: str) -> None:
        self.driver.switch_to.window(self.windows[view])

    def close(self, view: str) -> None:
        self.turn_to(view)
        self.driver.close()
        del self.windows[view]
        self.driver.switch_to.window(self.driver.window_handles[0])

    def wait(self, condition: Callable[[], object]) -> None:
        WebDriverWait(self.driver, _SECONDS_TO_ARRIVE, 0.1).until(lambda _: condition())

    def has(self, selector: str) -> bool:
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def press(self, selector: str, has_happened: Callable[[], object]) -> None:
        """Again if need be: a control ignores a tap that comes as it appears."""

        def pressed() -> object:
            self.driver.execute_script("document.querySelector(arguments[0])?.click()", selector)
            time.sleep(_SECONDS_TO_DRAW)
            return has_happened()

        self.wait(pressed)

    def follow(self, scenes: Iterable[str]) -> None:
        """The first window must show each scene without being loaded again."""
        leading, shown = next(iter(self.windows)), None
        for scene in scenes:
            self.turn_to(leading)
            try:
                self.wait(lambda shown=shown: self.driver.execute_script(_SHOWN) != shown)
            except TimeoutException:
                self.faults.append(f"{self.pictures.name} {leading} {scene}: did not change")
            shown = self.picture(scene, *self.windows)

    def _settled(self) -> str:
        before, shown = None, self.driver.execute_script(_SHOWN)
        deadline = time.monotonic() + _SECONDS_TO_ARRIVE
        while shown != before and time.monotonic() < deadline:
            time.sleep(_SECONDS_TO_DRAW)
            before, shown = shown, self.driver.execute_script(_SHOWN)
        return shown

    def picture(self, scene: str, *views: str) -> str:
        """Gives what the first view showed."""
        self.scenes += 1
        self.turn_to(views[0])
        shown = self._settled()
        for view in views:
            self.turn_to(view)
            self.driver.execute_script(_AT_REST)
            name = f"{self.pictures.name}-{view}-{self.scenes:02}-{scene}"
            self.driver.save_screenshot(self.pictures.with_name(f"{name}.png"))
            self.pictured += 1
            faults = self.driver.execute_script(_FAULTS)
            faults += self.driver.execute_script(f"return ({LAYOUT_FAULTS})()") if view == "board" else []
            self.faults += [f"{name}: {fault[:120]}" for fault in dict.fromkeys(faults)]
        return shown


def on_paper(tour: Tour) -> None:
    staff = tour.staff
    evening.create(staff, 20, tour.language, awkward=False)
    with tour.serving():
        tour.open("board", "/", PROJECTOR)
        tour.open("desk", mc_path(staff.game_file))
        tour.open("host", host_path(staff.game_file))
        tour.follow(evening.scenes(staff, awkward=False))


def between_terms(tour: Tour) -> None:
    evening.create(tour.staff, 20, tour.language, awkward=False)
    interludes.announce(tour.staff, awkward=False)
    with tour.serving():
        tour.open("board", "/", PROJECTOR)
        tour.follow(interludes.scenes(tour.staff, awkward=False))


def with_phones(tour: Tour) -> None:
    staff = tour.staff
    evening.create(staff, 20, tour.language, awkward=True, chip_mode="counted")
    player = staff.game.upcoming[0][0]
    with tour.serving():
        tour.open("phone", player_passes(staff.game_file)[player].path)
        tour.open("count", count_path(staff.game_file))
        tour.open("public", "/")
        tour.follow(phones.states(staff, player))
        tour.open("locked", "/mc")
        tour.picture("no-key", "locked")


def paperless(tour: Tour) -> None:
    staff = tour.staff
    party_evening.create(staff, tour.language)

    def scenes() -> Iterator[str]:
        for scene in party_evening.scenes(staff, 20, awkward=False):
            if scene == "lobby-10":
                tour.open("candidate", player_passes(staff.game_file)[6].path)
                tour.open("voter", player_passes(staff.game_file)[8].path)
            if scene == "call":
                for view in ("candidate", "voter"):
                    tour.turn_to(view)
                    tour.press("#dock .primary", lambda: tour.has("body:not([data-screen=deal])"))
                    tour.picture("hand", view)
                    for tab in ("score", "room", "now"):
                        button = f'[data-meaning="tab {tab}"]'
                        tour.press(button, lambda button=button: tour.has(f"{button}[aria-current=page]"))
                        tour.picture(tab, view)
            yield scene

    with tour.serving():
        tour.open("board", "/", PROJECTOR)
        tour.open("host", host_path(staff.game_file))
        tour.follow(scenes())


def by_hand(tour: Tour) -> None:
    """What the pages send: a name, the host's steps, and a ballot."""
    staff, driver = tour.staff, tour.driver
    party.create(staff, bots=11, language=tour.language)
    with tour.serving():
        tour.open("join", "/join")
        driver.find_element(By.ID, "name").send_keys("Aki")
        tour.picture("name", "join")
        tour.press("form.name button", lambda: "key=" in driver.current_url)
        tour.arrive()
        tour.picture("joined", "join")
        tour.open("host", host_path(staff.game_file))
        tour.picture("lobby", "host")
        tour.press(_HOSTS_NEXT, lambda: staff.game.is_voting)
        tour.turn_to("join")
        tour.press("#view button[data-player]", lambda: tour.has(".receipt.good"))
        tour.picture("voted", "join", "host")
        tour.press(_HOSTS_NEXT, lambda: not staff.game.is_voting)
        game = staff.game
        assert sum(game.terms[0].votes.values()) == len(game.voters(game.terms[0])), "The ballot was not counted"
        tour.open("solo", host_path(staff.game_file).replace("/host", "/solo"), PROJECTOR)
        until(lambda: len(driver.find_elements(By.TAG_NAME, "iframe")) == 3)
        for frame in range(3):
            driver.switch_to.frame(frame)
            tour.arrive()
            driver.switch_to.default_content()
        tour.picture("counted", "solo")


def open_table(tour: Tour) -> None:
    links = tour.staff.json("links")
    tour.open("board", "/", PROJECTOR)
    tour.open("tablet", links["host"], TABLET)
    tour.open("phone", links["players"]["1"])


def move_on_tablet(tour: Tour, target: str) -> None:
    tour.turn_to("tablet")
    revision = tour.driver.execute_script("return document.body.dataset.revision")
    tour.press(target, lambda: tour.has(_CONFIRM))
    tour.picture("preview", "tablet")
    tour.press(_CONFIRM, lambda: tour.has(f'body:not([data-revision="{revision}"])'))


def mayors(tour: Tour) -> None:
    path = tour.staff.path
    WobergFile(path).create(woberg.setup_for(LONG_NAMES, language=tour.language))
    stops = {"move": woberg.at("use", round=2), "scoring": woberg.at("round", round=3), "end": lambda game: False}
    with tour.serving():
        open_table(tour)
        woberg.bots_play(path, woberg.at("bid"))
        move_on_tablet(tour, '[data-value="5"]')
        tour.follow(scene for scene, stop in stops.items() if woberg.bots_play(path, stop))


def buses(tour: Tour) -> None:
    path = tour.staff.path
    BusFile(path).create(bus.setup_for(LONG_NAMES[:4], tour.language, rounds=3, double_deckers=True, obstacles=True))
    stops = {"call": lambda game: game.calls, "end": lambda game: False}
    with tour.serving():
        open_table(tour)
        move_on_tablet(tour, '[data-meaning^="place "]')
        tour.follow(scene for scene, stop in stops.items() if bus.bots_play(path, stop))


GAMES = (on_paper, between_terms, with_phones, paperless, by_hand, mayors, buses)


def visit_every_page(engine: str, languages: Iterable[str], scratch: Path, pictures: Path) -> list[str]:
    """Gives the faults."""
    tours = []
    with started(engine) as driver:
        for language in languages:
            for game in GAMES:
                name = f"{engine}-{language}-{game.__name__}"
                (scratch / name).mkdir()
                tours.append(Tour(driver, Staff(scratch / name), language, pictures / name))
                game(tours[-1])
                print(f"{name}: {tours[-1].pictured} pictures, {len(tours[-1].faults)} faults", flush=True)
        print(f"That was {engine} {driver.capabilities['browserVersion']}.")
    return [fault for tour in tours for fault in tour.faults]
