"""Firefox and WebKit, each on a virtual screen of its own."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.laptops.programs import program


def _firefox(env: dict[str, str]) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("FIREFOX", "firefox-esr"), True
    # The pages are on loopback, and Firefox has no call to reach anything else.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("GECKODRIVER", "geckodriver"), env=env))


def _webkit(env: dict[str, str]) -> WebDriver:
    service = webdriver.WebKitGTKService(program("WEBKITDRIVER", "WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES: dict[str, Callable[[dict[str, str]], WebDriver]] = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def started(engine: str) -> Iterator[WebDriver]:
    command = [program("XVFB", "Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            with ENGINES[engine]({**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}) as driver:
                yield driver
        finally:
            screen.terminate()


def resize(driver: WebDriver, width: int, height: int) -> None:
    """The page, not its window."""
    if isinstance(driver, webdriver.Firefox):
        # Its window cannot be as narrow as a phone.
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    else:
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(width + frame[0], height + frame[1])
