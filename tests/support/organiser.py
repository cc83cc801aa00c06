"""`staff open` in a process of its own, and its page's requests."""

import base64
import json
import re
import secrets
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from staff.election.game_file import ElectionFile
from tests.support import warm
from tests.support.processes import Staff, environment

SHARED = "127.0.0.2"
NAMES = (
    *("Ada Brightwell", "Bruno Sala", "Carmen Ortiz", "Dmitri Volkov", "Esi Mensah", "Farid Aziz", "Greta Lind"),
    *("Hana Mori", "Ivo Petrov", "June Park", "Kofi Owusu", "Lena Roth", "Milo Hart", "Nina Costa"),
)
# The third has cancelled.
SIGN_UPS = "Name,Status\n" + "".join(f"{name},{'Cancelled' if at == 2 else 'Going'}\n" for at, name in enumerate(NAMES))


def upload(content, name="signup.csv"):
    return {
        "name": name,
        "content": base64.b64encode(content.encode() if isinstance(content, str) else content).decode(),
    }


def fetch(url, body=None, **headers):
    """The status, and the content."""
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    try:
        with build_opener(ProxyHandler({})).open(request) as response:
            return response.status, response.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


def answers(url):
    try:
        return fetch(url)[0] == 200
    except OSError:
        return False


class Page:
    """The page at the address that `output` names."""

    def __init__(self, output):
        found = re.search(r"(http://127\.0\.0\.1:\d+)(/\?key=([\w-]+)[&=\w]*)", output)
        assert found, output
        self.url, self.path, self.key = found.groups()

    def send(self, path, body=None, **query):
        return fetch(f"{self.url}{path}?{urlencode({'key': self.key, **query})}", body)

    def ask(self, path, body=None, **query):
        status, content = self.send(path, body, **query)
        assert status == 200, content
        return json.loads(content)

    def refusal(self, path, body=None, status=409, **query):
        answer = self.send(path, body, **query)
        assert answer[0] == status, answer
        return json.loads(answer[1])["error"]

    def outlook(self, lang="en", **form):
        return self.ask("/api/outlook", {"language": "en", **form}, lang=lang)

    def create(self, **form):
        return self.ask("/api/evening", {"id": secrets.token_hex(), "form": {"language": "en", **form}})["name"]

    def start(self, name, **where):
        return self.ask("/api/start", where, game=name)["ways"]

    @property
    def games(self):
        return {game["name"]: game for game in self.ask("/api/games")["games"]}


class Organiser(Page):
    def __init__(self, folder, *flags):
        self.folder = folder
        self._said, output = warm.pipe()
        with output:
            arguments = ["open", "--no-browser", "--address", SHARED, *flags]
            self.process = warm.Process(arguments, folder, environment(), output)
        self.output = ""
        for line in self._said:
            self.output += line
            if "Ctrl-C" in line:
                break
        super().__init__(self.output)

    def stop(self):
        self.process.terminate()
        self.process.wait()
        if not self._said.closed:
            with self._said:
                self.output += self._said.read()
        return self.output


def game_in(folder, name):
    """To set a scene in a game that the page has made."""
    staff = Staff(folder)
    staff.path = folder / name
    staff.game_file = ElectionFile(staff.path)
    return staff


class Mouse:
    """Counts the clicks."""

    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, selector):
        self.clicks += 1
        self.page.locator(selector).first.click()

    def opens(self, selector):
        with self.page.context.expect_page() as opened:
            self.click(selector)
        return opened.value

    def chooses_file(self, selector, content, name="signup.csv"):
        """The file's own dialog takes a click too."""
        with self.page.expect_file_chooser() as dialog:
            self.click(selector)
        self.clicks += 1
        dialog.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content.encode()})

    def saves(self, selector):
        with self.page.expect_download() as download:
            self.click(selector)
        return download.value.path().read_bytes()
