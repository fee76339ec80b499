"""What every request must bring, and what every answer says."""

import os
import stat

import pytest
from starlette.applications import Starlette

from berlin_kit.files.state import page_key, state_folder
from berlin_kit.texts import Words
from berlin_kit.web import uploads
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import json_route
from berlin_kit.web.requests import body_of, is_secret, require_key
from berlin_kit.web.server import Listener
from tests.command import needs_posix
from tests.waiting import awaited

httpx = pytest.importorskip("httpx")


async def nothing(request):
    return {}


def asked(answer=nothing, path="/data", headers=None, content=b""):
    """No socket is opened, so any name can stand in a header."""
    app = guarded(Starlette(routes=[json_route(path, answer, lambda _: Words(), "POST")]), Words())
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    return awaited(client.post(path, headers=headers, content=content))


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/data", {"Host": "LOCALHOST:81"}, 200),
        ("/data", {"Host": "127.0.0.1.table.test"}, 403),
        ("/data", {"Host": "localhost:81.table.test"}, 403),
        ("/data", {"Sec-Fetch-Site": "same-origin"}, 200),
        ("/data", {"Sec-Fetch-Site": "none"}, 200),
        ("/data", {"Sec-Fetch-Site": "same-site"}, 403),
        ("/d/1/", {"Sec-Fetch-Site": "cross-site"}, 200),
        ("/d/1/", {"Host": "table.test"}, 403),
    ],
)
def test_another_site_may_link_to_a_page_and_no_more(path, headers, status):
    assert asked(path=path, headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/data"])
def test_no_answer_is_framed_kept_or_read_by_another_site(path):
    headers = asked(path=path).headers
    names = "Cross-Origin-Resource-Policy", "X-Content-Type-Options", "Referrer-Policy", "Cache-Control"
    assert [headers[name] for name in names] == ["same-origin", "nosniff", "no-referrer", "no-store"]
    policy = set(headers["Content-Security-Policy"].split("; "))
    assert {
        f"{each} 'none'" for each in ("default-src", "base-uri", "form-action", "frame-ancestors")
    } < policy
    assert ("connect-src 'self'" in policy, "sandbox" in policy) == (path == "/", path != "/")


@pytest.mark.parametrize(
    ("given", "status"),
    [
        ("Bearer key", 200),
        ("bearer  key", 200),
        ("Basic key", 401),
        ("Bearer ke", 401),
        ("Bearer keys", 401),
        ("Bearer KEY", 401),
        ("", 401),
    ],
)
def test_only_the_whole_key_will_do(given, status):
    async def keyed(request):
        require_key(request, "key")

    assert asked(keyed, headers={"Authorization": given}).status_code == status
    assert not is_secret("", "") and not is_secret("", None)


@pytest.mark.parametrize("states_length", [True, False])
@pytest.mark.parametrize(("size", "status"), [(10, 200), (11, 413)])
def test_a_request_or_an_upload_may_be_just_as_long_as_its_limit(
    desk, monkeypatch, size, status, states_length
):
    async def in_pieces():
        for _ in range(size):
            yield b"x"

    async def read(request):
        return len(await body_of(request, 10))

    async def upload(request):
        return (await uploads.received(request, desk, "a.jpg")).stat().st_size

    monkeypatch.setattr(uploads, "MOST_BYTES", 10)
    for answer in read, upload:
        reply = asked(answer, content=b"x" * size if states_length else in_pieces())
        assert reply.status_code == status and (status == 413 or reply.json() == size)


def test_a_fault_of_ours_is_answered_in_words():
    async def faulty(request):
        raise KeyError("ours")

    reply = asked(faulty)
    assert reply.status_code == 500 and "ours" in reply.json()["problems"][0]["message"]


def test_a_port_is_for_this_computer_alone_and_a_taken_one_gives_way_to_another():
    with (first := Listener(0)).socket, (second := Listener.preferring(first.port)).socket:
        assert first.socket.getsockname()[0] == second.socket.getsockname()[0] == "127.0.0.1"
        assert second.port != first.port


def test_each_page_and_each_user_has_a_key_of_their_own():
    key = page_key("edit", "a")
    assert key == page_key("edit", "a") not in (page_key("preview", "a"), page_key("edit", "b"))
    (state_folder() / "secret.json").unlink()
    assert page_key("edit", "a") != key


@needs_posix("modes of files")
def test_only_the_user_can_read_their_secrets():
    page_key()
    paths = state_folder(), state_folder() / "secret.json"
    assert [stat.S_IMODE(os.stat(each).st_mode) for each in paths] == [0o700, 0o600]
