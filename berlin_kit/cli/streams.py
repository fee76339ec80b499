"""Makes the standard streams safe to use, however the command was started."""

import codecs
import errno
import io
import os
import sys
import unicodedata
import warnings
from typing import Any

_PLAIN = {
    "−": "-",
    "–": "-",
    "—": "-",
    "…": "...",
    "→": "->",
    "·": "|",
    "×": "x",
    "±": "+-",
    "¿": "",
    "¡": "",
    "ß": "ss",
    "’": "'",
}
_PLAIN |= dict.fromkeys("“”„«»", '"')


def prepare_streams() -> None:
    """A closed stream swallows what it is given, one without Unicode gets the nearest it has, and no library
    talks over us."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # Left free, its number would go to the next file that is opened, and a library might write there.
            if (nothing := os.open(os.devnull, os.O_RDWR)) != descriptor:
                os.dup2(nothing, descriptor)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, "w" if descriptor else "r", encoding="utf-8"))
    codecs.register_error("nearest", _nearest)
    for name in "stdout", "stderr":
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="nearest")
            if sys.platform == "win32" and not stream.isatty():
                pipe = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
                setattr(sys, name, io.TextIOWrapper(pipe, stream.encoding, "nearest", line_buffering=True))
    if not os.environ.get("BERLIN_KIT_DEBUG"):
        warnings.simplefilter("ignore")


class _WindowsPipe(io.FileIO):
    """Windows calls a pipe that nobody reads any more an invalid argument."""

    def write(self, content: Any, /) -> int:
        try:
            return super().write(content)
        except OSError as failure:
            if failure.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def _nearest(failure: UnicodeError) -> tuple[str, int]:
    assert isinstance(failure, UnicodeEncodeError)
    character = failure.object[failure.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character, bare or "_"), failure.start + 1
