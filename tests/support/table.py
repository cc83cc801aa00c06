"""A table game's private links, used by a program and by a finger."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

TABLET, PHONE = (1024, 768), (390, 844)

# The middle of a control, once a finger there would reach it. Playwright's own wait costs several frames a tap.
_AIM = """async (selector) => {
  for (let tries = 0; tries < 6000; tries++) {
    const control = document.querySelector(`${selector}:not(:disabled)`);
    const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
    const point = [x + width / 2, y + height / 2];
    const isSettled = !document.querySelector("#dock.sending, .confirm:disabled");
    if (isSettled && control?.contains(document.elementFromPoint(...point))) return point;
    await new Promise((done) => setTimeout(done, 10));
  }
  throw new Error(`nothing to tap at ${selector}`);
}"""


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
        self.page = page

    def tap(self, *selectors):
        for selector in selectors:
            self.page.touchscreen.tap(*self.page.evaluate(_AIM, selector))

    def sees(self, revision):
        expect(self.page.locator("body")).to_have_attribute("data-revision", str(revision))
