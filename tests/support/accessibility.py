"""axe, on a page that may be checked many times."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

# Only the violations leave the page: what passed is many times larger.
_RUN = "async () => (await axe.run({ resultTypes: ['violations'] })).violations"


def violations(page):
    """A report, which is empty if axe finds nothing."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(_RUN)
    return AxeResults({"violations": found}).generate_report() if found else ""
