"""A table game's private links, used by a program and by a finger."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

TABLET, PHONE = (1024, 768), (390, 844)


class Link:
    def __init__(self, server, path):
        self.server, self.path, self.key = server, path, path.partition("=")[2]

    def ask(self, route, body=None):
        """The status, and the JSON or the page."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.server.url + route, data, {"Authorization": f"Bearer {self.key}"})
        try:
            response = build_opener(ProxyHandler({})).open(request)
        except HTTPError as error:
            response = error
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read().decode()

    def questions(self):
        return self.ask("/api/questions")[1]["questions"]

    def answer(self, question, *values, route="/api/answer"):
        return self.ask(route, {"question": question["id"], "answer": values})

    def action(self, name):
        """The body that would do it."""
        action = {"type": name}
        return {"id": self.ask("/api/preview", {"action": action})[1]["id"], "action": action}


def links_to(staff, server):
    """The host's, and then each seat's."""
    links = staff.json("links")
    return [Link(server, path) for path in (links["host"], *links["players"].values())]


def quick_fingers(page):
    """For `before`. Each reading of the tap guard's clock is a second after the last, so no tap is too early."""
    page.add_init_script("{ let ms = 0; performance.now = () => (ms += 1000) }")


class Finger:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *selectors):
        for selector in selectors:
            self.taps += 1
            self.page.locator(selector).tap()

    def sees(self, revision):
        expect(self.page.locator("body")).to_have_attribute("data-revision", str(revision))
