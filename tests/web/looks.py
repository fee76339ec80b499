"""What every state of every page must be: accessible, within its window, and large enough to tap."""

import os
from pathlib import Path

_FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  for (const each of within.querySelectorAll("button:enabled, select, input:not([type=checkbox], [type=radio])")) {
    const { width, height, left, right } = each.getBoundingClientRect();
    if (width <= 1) continue;
    if (Math.min(width, height) < 43.5) faults.push(`too small to tap: ${each.outerHTML.slice(0, 120)}`);
    if (left < -1 || right > innerWidth + 1) faults.push(`outside the window: ${each.outerHTML.slice(0, 120)}`);
  }
  return faults;
}"""


def check(page, name, *, with_axe=True):
    """With SCREENSHOTS set to a folder, a picture of the page is left there."""
    found, before = _faults(page, with_axe), None
    # A page may be caught between two drawings, so a fault counts once it has been seen twice.
    for _ in range(5):
        if found and found != before:
            page.wait_for_timeout(500)
            found, before = _faults(page, with_axe), found
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
    assert found == [], name


def _faults(page, with_axe):
    from axe_playwright_python.sync_playwright import Axe

    page.evaluate(
        "document.fonts.ready.then(() => document.getAnimations().forEach((each) => each.cancel()))"
    )
    if (faults := page.evaluate(_FAULTS)) or not with_axe:
        return faults
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Only the violations come back: the whole report takes a second to cross over.
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then((report) => report.violations)")
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in violations]
