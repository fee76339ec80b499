"""What Python's own library does not offer on Windows."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = wintypes.HANDLE
_NO_HANDLE = wintypes.HANDLE(-1).value
_READ_ATTRIBUTES, _WRITE = 0x80, 0x40000000
_SHARE_NOTHING, _SHARE_ALL = 0, 7
_OPEN_EXISTING, _OPEN_OR_CREATE = 3, 4
_FOLDERS_TOO, _DELETE_ON_CLOSE = 0x02000000, 0x04000000
SHARING_VIOLATION = 32


@contextmanager
def _opened(path: Path, access: int, share: int, create: int, flags: int) -> Iterator[wintypes.HANDLE]:
    handle = _kernel.CreateFileW(str(path), access, share, None, create, flags, None)
    if handle == _NO_HANDLE:
        raise ctypes.WinError(ctypes.get_last_error())
    try:
        yield wintypes.HANDLE(handle)
    finally:
        _kernel.CloseHandle(wintypes.HANDLE(handle))


@contextmanager
def held_alone(path: Path) -> Iterator[None]:
    """A file that nobody else can open meanwhile, and that goes with this process, however that ends."""
    with _opened(path, _WRITE, _SHARE_NOTHING, _OPEN_OR_CREATE, _DELETE_ON_CLOSE):
        yield


def change_time(path: Path) -> int:
    """When the file last changed in any way. `st_ctime` is the time of its creation here."""
    basic_info = (ctypes.c_int64 * 5)()  # created, read, written, changed, attributes
    with _opened(path, _READ_ATTRIBUTES, _SHARE_ALL, _OPEN_EXISTING, _FOLDERS_TOO) as handle:
        _kernel.GetFileInformationByHandleEx(handle, 0, basic_info, ctypes.sizeof(basic_info))
    return int(basic_info[3])


def short_path(path: str) -> str:
    """The path in the old 8.3 form, which has no accents. A disk that keeps no such names gives it back."""
    short = ctypes.create_unicode_buffer(1024)
    return short.value if _kernel.GetShortPathNameW(path, short, len(short)) else path


def is_console(descriptor: int) -> bool:
    """`isatty` also says yes to NUL."""
    import msvcrt

    handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
    return bool(_kernel.GetConsoleMode(handle, ctypes.byref(wintypes.DWORD())))
