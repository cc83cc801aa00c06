"""A real Chromium, and what the board must always be true to."""

import os
import shutil
import sys
from pathlib import Path

SIZES = ((1920, 1080), (1280, 720), (1024, 768))
# A whole Chromium builds its address bar's pages for every window, at five times the cost of ours. Our list of
# features takes the place of Playwright's, so it ends with those of theirs that bear on these pages.
_UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("HttpsUpgrades", "PaintHolding", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying"),
    *("DestroyProfileOnBrowserClose", "AimEnabled", "PreconnectToSearch", "Translate"),
)
_FLAGS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server"),
    *("--disable-gpu", "--disable-software-rasterizer", f"--disable-features={','.join(_UNWANTED)}"),
)
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge")
# Where `scripts/test` puts the one that it fetches.
_FETCHED = Path(sys.prefix) / "browsers"
_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

# Every piece of text that is cut off by a box or by the screen, lies on another or is too small, and any scrollbar.
LAYOUT_FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrollbar");
  const boxes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A font's box is taller than its letters.
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    const isElection = document.querySelector("#ticker") && innerWidth > innerHeight && innerHeight >= 720;
    const least = innerHeight >= 1080 ? 24 : innerWidth >= 1280 ? 16 : 14;
    if (isElection && size < least - 0.05) faults.push(`small, at ${size.toFixed(1)} px: ${node.data}`);
    for (const box of range.getClientRects()) {
      const middle = (box.top + box.bottom) / 2;
      const ink = { left: box.left, right: box.right, top: middle - 0.36 * size, bottom: middle + 0.4 * size };
      for (let parent = node.parentElement; parent; parent = parent.parentElement) {
        if (getComputedStyle(parent).overflow === "visible") continue;
        const edge = parent.getBoundingClientRect();
        const over = [edge.left - ink.left, ink.right - edge.right, edge.top - ink.top, ink.bottom - edge.bottom];
        if (Math.max(...over) > 1.5)
          faults.push(`clipped by ${parent.getAttribute("class") ?? parent.tagName}: ${node.data}`);
      }
      for (const other of boxes) {
        const across = Math.min(ink.right, other.right) - Math.max(ink.left, other.left);
        const down = Math.min(ink.bottom, other.bottom) - Math.max(ink.top, other.top);
        if (other.node !== node && across > 2 && down > 2) faults.push(`overlap: ${node.data} / ${other.node.data}`);
      }
      boxes.push({ ...ink, node });
    }
  }
  return faults;
}"""


def in_a_wide_font(page):
    """The pages use the machine's own fonts, and these are the widest that one is likely to fall back on."""
    fonts = '"DejaVu Sans", Verdana, "Noto Sans CJK JP", sans-serif'
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => document.body.style.fontFamily = '{fonts}')")


def find_chromium():
    fetched = (path for path in _FETCHED.glob("*/*/*") if path.stem in ("chrome-headless-shell", "headless_shell"))
    found = (os.environ.get("STAFF_CHROMIUM"), *map(shutil.which, _NAMES), _ON_MACOS, *fetched)
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright, takes_pictures=True):
    # With no memory for its tiles a page is still laid out, animated and touched, but no pixel is coloured in.
    flags = _FLAGS if takes_pictures else (*_FLAGS, "--force-gpu-mem-available-mb=0")
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


if __name__ == "__main__":
    sys.exit(find_chromium() is None)
