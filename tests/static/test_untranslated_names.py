"""A browser that translates a page for a guest leaves everyone's name alone, and nothing else."""

from functools import partial

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import count_path, player_passes
from tests.support import evening, hosting, party, party_evening, phones, playing
from tests.support.marks import first_is_quick
from tests.support.side import ask

# The names that are seen in marked text, attributes and titles, and each other one that holds a name.
_LOOK = """(names) => {
  const [marked, bare] = [[], []];
  function look(text, element) {
    const has = (name) => text.split(name).slice(1).some((after) => !/^[a-z]/.test(after));
    const isMarked = element.closest("[translate]")?.getAttribute("translate") === "no";
    if (names.some(has)) (isMarked ? marked : bare).push(text);
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) look(walker.currentNode.data, walker.currentNode.parentElement);
  look(document.title, document.querySelector("title"));
  for (const name of ["aria-label", "title", "placeholder", "label", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) look(element.getAttribute(name), element);
  }
  return [marked, bare];
}"""


class Watch:
    def __init__(self, staff, *others):
        self.staff, self.others, self.marked, self.bare = staff, others, 0, {}

    def look(self, step, *pages):
        names = [*self.others, *(player.name for player in self.staff.game.players.values())]
        for page in pages:
            expect(page.locator("#loading")).to_have_count(0)
            marked, bare = page.evaluate(_LOOK, names)
            self.marked += len(marked)
            self.bare |= dict.fromkeys(bare, step)

    def check(self):
        assert self.bare == {}
        assert self.marked > 10


def shown(staff, board, scene):
    expect(board.locator("#stage")).to_have_attribute("data-revision", str(hosting.revision(staff)))
    expect(board.locator("#stage")).to_have_attribute("data-scene", scene.partition("-")[0])


@pytest.mark.long
def test_on_the_board_and_the_desk_and_in_the_story(staff, serve, visit, chromium):
    evening.create(staff, 20, "en", awkward=True)
    server, watch = serve(), Watch(staff)
    board, desk = visit(server, reduced_motion="reduce"), visit(server, staff.json("links")["mc"])
    for scene in evening.scenes(staff, awkward=True):
        shown(staff, board, scene)
        watch.look(scene, board, desk)
    watch.check()
    for language in ("en", "ja"):
        staff("--lang", language, "export", f"{language}.html")
        story, watch = chromium.new_page(), Watch(staff)
        story.goto((staff.folder / f"{language}.html").as_uri())
        watch.look("story", story)
        watch.check()
        assert story.evaluate("document.querySelector('h1').translate")


@pytest.mark.long
def test_on_the_hosts_page_of_a_paperless_game(staff, serve, visit):
    guests = party_evening.names("ja", 16, False)
    party_evening.create(staff, "ja", roster=guests[14:])
    server, watch = serve(), Watch(staff, *guests)
    thumb, board = hosting.open_host(staff, server, visit), visit(server, reduced_motion="reduce")
    for step in party_evening.host_steps(staff, thumb, awkward=False):
        watch.look(step, thumb.page, board)
    watch.check()


@pytest.mark.long
def test_on_a_phone_in_a_paperless_game(staff, serve, visit):
    playing.create(staff, "en")
    server, watch = serve(), Watch(staff, "Kai")
    for state, phone in playing.states(staff, server, partial(playing.open_phone, server, visit)):
        watch.look(state, phone.page)
    watch.check()


@pytest.mark.long
def test_on_the_phones_of_a_game_on_paper(staff, serve, visit):
    evening.create(staff, 20, "ja", awkward=True, chip_mode="counted")
    server, watch, player = serve(), Watch(staff), staff.game.upcoming[0][0]
    paths = (player_passes(staff.game_file)[player].path, count_path(staff.game_file))
    pages = [visit(server, path, phones.SIZES[0]) for path in paths]
    for state in phones.states(staff, player):
        watch.look(state, *pages)
    watch.check()


@first_is_quick("game", ["woberg", "bus"])
def test_at_a_table(staff, serve, visit, game):
    names = ["Hope", "Rose", "森"]
    ask(staff, f"{game} new {' '.join(names)}")
    server, links = serve(), staff.json("links")
    for path in ("/", links["host"], *links["players"].values()):
        page = visit(server, path)
        expect(page.locator("#loading")).to_have_count(0)
        marked, bare = page.evaluate(_LOOK, names)
        assert (set(marked), bare) == (set(names), [])


def test_the_rest_of_a_sentence_is_still_translated_and_any_name_stays_text(staff, serve, visit):
    names = ["Al", "Al (2)", "a.*[\\", "<b>Bo</b>", "森"]
    party.create(staff)
    page = visit(serve())
    mark = """async (names) => {
      const [{ noteNames }, { h }] = [await import("/static/lib/names.js"), await import("/static/lib/dom.js")];
      noteNames({ scene: { name: "Already" }, people: names.map((name, player) => ({ player, name })) });
      const line = h("p", "Already ", names.join(", "), "さん");
      const marked = [...line.querySelectorAll("[translate=no]")].map((each) => each.textContent);
      return [line.translate, line.textContent, marked];
    }"""
    assert page.evaluate(mark, names) == [True, f"Already {', '.join(names)}さん", names]


def test_in_attributes_and_in_the_pages_title(staff, serve, visit):
    party.create(staff)
    party.seat(staff, "Hope")
    staff("title", "Hope turns 40")
    page = visit(serve())
    expect(page).to_have_title("Hope turns 40")
    expect(page.locator("title")).to_have_js_property("translate", False)
    staff("title", "Spring party")
    expect(page.locator("title")).to_have_js_property("translate", True)
    mark = """async (attribute) => {
      const [{ noteName }, { h }] = [await import("/static/lib/names.js"), await import("/static/lib/dom.js")];
      noteName("Hope");
      const button = (text) => h("button", { [attribute]: text }, "Undo", h("b", "Hope"), h("i", "now"));
      const [named, plain] = ["Undo Hope's move", "Undo"].map(button);
      return [named, ...named.children, plain].map((each) => each.translate);
    }"""
    for attribute in ("aria-label", "title", "placeholder", "label"):
        assert page.evaluate(mark, attribute) == [False, True, False, True, True]
