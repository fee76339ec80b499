import pytest

from tests.waiting import PATIENCE_S
from tests.web.servers import Server

# A test taps faster than any finger. This tells the page that a minute has passed between any two taps,
# unless `isHurried` is set: then no time has.
UNHURRIED = """{
  const times = new WeakMap();
  let minutes = 0;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (!times.has(this)) times.set(this, 1e9 + 60000 * (window.isHurried ? minutes : ++minutes));
      return times.get(this);
    },
  });
}"""


@pytest.fixture
def serve(tmp_path_factory):
    servers = []
    # One cache for all servers, so that the fonts are cut only once.
    shared = {"BERLIN_KIT_CACHE": str(tmp_path_factory.getbasetemp() / "cache")}

    def start(*args, env=None, opening=False):
        servers.append(Server([*args, *["--no-open"] * (not opening)], shared | (env or {})))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def device(browser):
    """Opens an address on a device of its own. No script may fail, and nothing be asked of another computer."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_S * 1000)
    contexts, faults = [], []
    ours = ("http://127.0.0.1:", "http://table.test:", "blob:", "data:")

    def open_page(url, width, height, *, is_clumsy=False, **options):
        options.setdefault("reduced_motion", "reduce")  # or each tap would wait for the tiles to come to rest
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        contexts[-1].set_default_timeout(PATIENCE_S * 1000)
        contexts[-1].on("weberror", lambda failure: faults.append(failure.error))
        contexts[-1].on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
        if not is_clumsy:
            contexts[-1].add_init_script(UNHURRIED)
        page = contexts[-1].new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
