"""Long outputs are kept in this folder, so that a change of behaviour shows as a diff. `make stored` renews them."""

import os
from pathlib import Path


def assert_as_stored(name, text):
    path = Path(__file__).with_name(f"{name}.txt")
    text = "".join(f"{line.rstrip()}\n" for line in text.strip("\n").splitlines())
    if os.environ.get("RENEW_STORED"):
        path.write_bytes(text.encode())
    assert text == path.read_text("utf-8"), "if that is meant, run make stored"
