"""The side games' boards on several projectors at once, each open from the start of the game."""

from playwright.sync_api import expect

from tests.support.browser import LAYOUT_FAULTS, in_a_wide_font

# Text under 16 px at 1024x768. The frame scales with the width, or on a wide screen with the height.
SMALL_TEXT = """() => {
  const smallest = 16 * Math.min(innerWidth / 1024, innerHeight / 665);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const size = parseFloat(getComputedStyle(parentElement).fontSize);
    if (data.trim() && parentElement.checkVisibility() && size < smallest - 0.05)
      faults.push(`${size.toFixed(1)} px in ${parentElement.closest("[class]")?.className}: ${data}`);
  }
  return faults;
}"""
# Motion is left on, as it is in a hall. This skips to its end.
_AT_REST = "() => document.getAnimations().forEach((each) => each.finish())"
_SCREENS = (("en", (1024, 768)), ("ja", (1024, 768)), ("en", (1280, 720)), ("ja", (1920, 1080)))


class Projectors:
    def __init__(self, server, visit):
        self.server = server
        self.pages = {
            (language, size): visit(server, f"/?lang={language}", size, in_a_wide_font if language == "en" else None)
            for language, size in _SCREENS
        }
        self.english, self.japanese, *_ = self.pages.values()

    def catch_up(self):
        """Each shows the file's latest entry, with no text cut off, covered or too small."""
        faults = self.faults()
        assert not faults, "\n".join(faults)

    def faults(self):
        revision, faults = str(self.server.state()["revision"]), set()
        for screen, page in self.pages.items():
            expect(page.locator("body")).to_have_attribute("data-revision", revision)
            page.evaluate(_AT_REST)
            faults |= {f"{screen}: {fault}" for check in (LAYOUT_FAULTS, SMALL_TEXT) for fault in page.evaluate(check)}
        return sorted(faults)
