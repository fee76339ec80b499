"""What the name of a photo's file or folder says: a label that a person gave it, or only what a machine did."""

import re
from functools import cache
from pathlib import PurePosixPath

from berlin_kit.artwork import PICTURE_ENDINGS
from berlin_kit.texts import UNPRINTABLE, Words, folded, languages, tidied

# What cameras, phones and programs put into a name, in any language.
_CAMERA = "imgp?|imag|mvimg|dsc[a-z]?|pxl|dji|gopr|g[hx]|pict|p|sam|cimg|wp|win|mg|vid|pano|sdc|hpim|fb_img"
_CAMERA_STAMP = re.compile(rf"(?i)_?(?:{_CAMERA})[ _-]?e?(?:\d{{4}}|(?<=_)\d{{3}})\S*(?: +(?P<rest>.*))?")
_WORD_AND_YEAR = re.compile(r"(?:[Ss]am|[Ww]in)[ _-]?(?:19|20)\d\d(?!\d)")
_PROGRAM_WORDS = {
    *("img", "dsc", "pic", "fullsizerender", "fullsizeoutput", "rendered", "whatsapp", "signal", "telegram"),
    *("snapchat", "received", "messenger", "creation", "camscanner", "chatgpt", "gemini", "generated"),
    *("clipboard", "unknown", "unnamed", "thumbnail", "attachment", "mmexport", "inshot"),
}
_APPS_ALONE = {"whatsapp", "signal", "telegram", "snapchat", "messenger", "gemini", "clipboard", "creation"}
_CODE = re.compile(
    r"(?=[a-f-]*\d)[0-9a-f-]{12,}(?: \w{1,4})*|(?=(?:\D*\d){3})(?=(?:.*\d[a-z]){3})[a-z0-9-]{14,}"
)
_FOLDER_OF_CAMERA = re.compile(r"dcim|\d{3}[a-z_]{5}|takeout(?:[ -].*)?")


def label_of(name: str) -> str:
    """Empty for a name that a machine gave."""
    stem = without_edit_mark(_stem(name))
    if (stamped := _CAMERA_STAMP.fullmatch(stem)) and not _WORD_AND_YEAR.match(stem):
        stem = rest.strip(" -–") if any(map(str.isalpha, rest := stamped["rest"] or "")) else ""
    label = tidied(stem.replace("_", " "))
    return "" if _is_machines(folded(without_copy_mark(label))) else label


def without_edit_mark(stem: str) -> str:
    """The name of an edited photo's original. Any other stays as it is."""
    return _edit_mark().sub("", re.sub(r"(?i)^(IMG_)E(?=\d{4})", r"\1", stem)) or stem


def without_copy_mark(stem: str) -> str:
    """ "Canoe" for "Canoe (1)", "Canoe - Copy" and "Copy of Canoe"."""
    return _copy_mark().sub("", stem) or stem


def is_tag(folder: str) -> bool:
    """Not if a camera or an export made the folder."""
    name = re.sub(r" \d{4}$", "", folded(tidied(folder)))
    return not _FOLDER_OF_CAMERA.fullmatch(name) and name not in _words("folders")


def _stem(name: str) -> str:
    stem = PurePosixPath(tidied(UNPRINTABLE.sub("", name).replace("\ufffd", ""))).stem
    return PurePosixPath(stem).stem if stem.lower().endswith(PICTURE_ENDINGS) else stem


def _is_machines(name: str) -> bool:
    """It has nothing but numbers, codes, and the words that programs use."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\b(?=[a-f]*\d)[0-9a-f-]{6,}\b|\bwa\d+", " ", name))
    digits = sum(map(str.isdecimal, name))
    if _CODE.fullmatch(name) or name.startswith("tempimage"):
        return True
    if set(words) <= {"n", "o"} and digits:  # a year or an age may well be a label
        return digits > 4 or (name.startswith("0") and name != "007")
    naming = _words("kinds") | _PROGRAM_WORDS
    if not naming.intersection(words) or (set(words) <= _APPS_ALONE and digits < 5):
        return False
    if digits >= 12 and words[0] in naming:  # after the date and the time, a screenshot names its app
        return words[0].startswith(("screen", "captura", "bildschirm")) or set(words) <= naming | _words(
            "joining"
        )
    return set(words) <= naming | _words("joining")


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(
        folded(word) for each in languages() for word in Words(each).synonyms(f"photo-names.{key}")
    )


@cache
def _edit_mark() -> re.Pattern[str]:
    words = "|".join(map(re.escape, _words("edited")))
    return re.compile(rf"(?i)(?: ?[-_] ?(?:{words})| ?\((?:{words})\))(?=(?: ?\(\d+\))?$)")


@cache
def _copy_mark() -> re.Pattern[str]:
    words, before = ("|".join(map(re.escape, _words(key))) for key in ("copy", "copy-of"))
    return re.compile(rf"(?i)^(?:{before}) |(?: ?\(\d+\)|(?: - |[ _-])(?:{words})(?: \d+)?)+$")
