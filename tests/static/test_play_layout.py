"""Every state of a player's pages in a paperless game, on a small phone and to a screen reader."""

from functools import partial

import pytest

from staff.election.board import controls
from tests.support import playing, team_playing, teams
from tests.support.accessibility import violations
from tests.support.browser import in_a_wide_font
from tests.support.hosting import without_the_guard
from tests.support.japanese import english_on

# Only a name, or a card's title in its slot, may be cut short.
FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > 360 ? ["too wide"] : [];
  for (const each of document.querySelectorAll("button, input, a"))
    if (each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
      faults.push(`too small for a thumb: ${each.outerHTML}`);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility()) continue;
    if (/undefined|null|NaN|[{}]/.test(data)) faults.push(`unworded: ${data}`);
    if (parent.closest(".who, .slots, .unseen")) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    const box = parent.closest("button, li, section, .receipt, .tile, .dial, body").getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1) faults.push(`sticks out: ${data}`);
    if (parseFloat(getComputedStyle(parent).fontSize) < 11.5) faults.push(`too small to read: ${data}`);
  }
  if (document.querySelector("footer").offsetHeight > innerHeight / 3) faults.push("the footer crowds the page");
  return faults;
}"""


def prepare(page):
    without_the_guard(page)
    in_a_wide_font(page)


@pytest.mark.long
@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ja", "light")])
def test_every_state_fits_360_px_and_passes_axe(staff, serve, visit, language, theme):
    playing.create(staff, language, awkward=True)
    staff.stage(partial(controls.set_theme, theme=theme))
    server, faults = serve(), {}
    open_page = partial(playing.open_phone, server, visit, language=language, before=prepare)
    for state, phone in playing.states(staff, server, open_page):
        faults[state] = phone.page.evaluate(FAULTS) or violations(phone.page)
        if language == "ja":
            # Kai is a latecomer's name.
            faults[state] = faults[state] or english_on(phone.page) - {"Kai"}
    assert "result" in faults
    assert not any(faults.values()), "\n".join(f"{state}: {found}" for state, found in faults.items() if found)


@pytest.mark.long
@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("ja", "dark")])
def test_every_state_of_a_teams_page_fits_360_px_and_passes_axe(staff, serve, visit, language, theme):
    teams.create(staff, 12, deck="standard", language=language)
    staff.stage(partial(controls.set_theme, theme=theme))
    server, faults = serve(), {}
    phone = team_playing.open_phone(server, visit, language=language, before=prepare)
    for state in team_playing.states(staff, server, phone):
        faults[state] = phone.page.evaluate(FAULTS) or violations(phone.page)
        if language == "ja":
            faults[state] = faults[state] or english_on(phone.page)
    assert "removed" in faults
    assert not any(faults.values()), "\n".join(f"{state}: {found}" for state, found in faults.items() if found)
