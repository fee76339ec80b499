"""What Python's own library does not offer on Windows."""

import ctypes
import subprocess
import sys
import uuid
from collections.abc import Sequence
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = wintypes.HANDLE
_NO_HANDLE = wintypes.HANDLE(-1).value
_READ_ATTRIBUTES, _SHARE_ALL, _OPEN_EXISTING, _FOLDERS_TOO = 0x80, 7, 3, 0x02000000


def change_time(path: Path) -> int:
    """When the file last changed in any way. `st_ctime` is the time of its creation here."""
    basic_info = (ctypes.c_int64 * 5)()  # created, read, written, changed, attributes
    handle = _kernel.CreateFileW(
        str(path), _READ_ATTRIBUTES, _SHARE_ALL, None, _OPEN_EXISTING, _FOLDERS_TOO, None
    )
    if handle == _NO_HANDLE:
        raise ctypes.WinError(ctypes.get_last_error())
    _kernel.GetFileInformationByHandleEx(wintypes.HANDLE(handle), 0, basic_info, ctypes.sizeof(basic_info))
    _kernel.CloseHandle(wintypes.HANDLE(handle))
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


def write_link(path: Path, target: Path, arguments: Sequence[str], icon: Path) -> None:
    """A shortcut, through the shell's IShellLinkW. The numbers are the methods' places in their interfaces."""
    ole, link, file = ctypes.OleDLL("ole32"), ctypes.c_void_p(), ctypes.c_void_p()

    def call(interface: ctypes.c_void_p, place: int, *values: object) -> None:
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(values)))(methods[place])(
            interface, *values
        )

    ole.CoInitialize(None)
    ole.CoCreateInstance(_guid(0x21401), None, 1, _guid(0x214F9), ctypes.byref(link))
    call(link, 20, str(target))  # SetPath
    call(link, 11, subprocess.list2cmdline(arguments))  # SetArguments
    call(link, 9, str(Path.home()))  # SetWorkingDirectory
    call(link, 17, str(icon), 0)  # SetIconLocation
    call(link, 0, _guid(0x10B), ctypes.byref(file))  # QueryInterface, for IPersistFile
    call(file, 6, str(path), 1)  # Save


def _guid(number: int) -> bytes:
    """One of those that Windows has had from the start."""
    return uuid.UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
