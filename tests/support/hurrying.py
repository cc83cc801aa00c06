"""Pages that need not keep a test waiting."""

from tests.support.hosting import without_the_guard


def looking_often(page):
    """For `before`. The joining page asks the server for news ten times as often."""
    without_the_guard(page)
    page.add_init_script("""if (location.pathname === "/join") {
      const wait = setTimeout;
      window.setTimeout = (then, ms, ...rest) => wait(then, [4000, 1500].includes(ms) ? ms / 10 : ms, ...rest);
    }""")
