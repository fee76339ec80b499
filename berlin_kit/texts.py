"""The product's own words. Each language is one folder in content/texts/."""

import os
import re
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from berlin_kit.resources import CONTENT

ENGLISH = "en"
# Control characters, lone surrogates, and the marks that reorder the text around them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]")

# None of these is another language's code.
_SLIPS = {
    "sp": "es",
    "spa": "es",
    "esp": "es",
    "ge": "de",
    "ger": "de",
    "deu": "de",
    "eng": "en",
    "gb": "en",
    "us": "en",
}


class Phrase:
    """Something to say, not yet in any language: a key of the text files, and the facts to fill in."""

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key = key
        self.facts = facts

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.facts!r})"


class AllOf(tuple[object, ...]):
    """A fact worded "a, b and c". A plain list is worded "a, b, c"."""


class AnyOf(tuple[object, ...]):
    """A fact worded "a, b or c"."""


class InTurn(tuple[object, ...]):
    """Commands, worded "a  and then:  b"."""


class Setting(str):
    """A fact that names a setting: on the command line by its flag, and anywhere else in words."""


@dataclass(frozen=True)
class Words:
    """Words phrases in one language. What that language lacks is said in English.

    Only a text whose key ends in `-cli` may name a flag. It is preferred on the command line, and left out elsewhere.
    """

    language: str = ENGLISH
    on_command_line: bool = False

    def __call__(self, key: str, /, **facts: object) -> str:
        """The text at `key`. One with `one` and `other` forms is chosen by the fact `count`."""
        form = f"{key}.{'one' if facts.get('count') == 1 else 'other'}"
        for texts in map(catalogue, (self.language, ENGLISH)):
            text = texts.get(f"{key}-cli") if self.on_command_line else None
            if text := text or texts.get(key, texts.get(form)):
                return text.format_map({name: self.say(fact) for name, fact in facts.items()})
        if f"{key}-cli" in catalogue(ENGLISH):
            return ""
        raise KeyError(key)

    def say(self, fact: object) -> str:
        if isinstance(fact, Phrase):
            return self(fact.key, **fact.facts)
        if isinstance(fact, AllOf | AnyOf) and len(fact) > 1:
            return self._joined("list.and" if isinstance(fact, AllOf) else "list.or", fact)
        if isinstance(fact, Setting):
            return f"--{fact}" if self.on_command_line else self(f"setting.{fact}")
        if isinstance(fact, InTurn):
            return f"  {self('list.then')}  ".join(map(self.say, fact))
        if isinstance(fact, list | tuple):
            return ", ".join(map(self.say, fact))
        if isinstance(fact, float):
            return f"{fact:g}".replace(".", self("decimal-mark"))
        return printable(str(fact))

    def _joined(self, key: str, items: tuple[object, ...]) -> str:
        """Some languages have another conjunction before some sounds: "Ana e Inés", "siete u ocho"."""
        last, texts = self.say(items[-1]), catalogue(self.language)
        if re.match(texts.get(f"{key}-other-before", "(?!)"), folded(last).lstrip('«"')):
            key += "-other"
        return self(key, first=items[:-1], last=last)

    def number(self, value: float, digits: int = 1) -> str:
        return f"{value:.{digits}f}".replace(".", self("decimal-mark"))

    def synonyms(self, key: str) -> list[str]:
        """The words that a user may type for `key`, the usual one first."""
        return self(key).split(", ")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in (CONTENT / "texts").glob("*/common.yaml")))


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """A language's texts by dotted key; empty for a language that the product does not speak."""
    import yaml

    if language not in languages():
        return {}
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts: dict[str, str] = {}
    keys: list[str] = []  # of the mappings that are open, and then of the value that comes next
    depth = 0
    files = sorted((CONTENT / "texts" / language).glob("*.yaml"))
    # From the parser's events, which takes a third of the time of loading it.
    for event in yaml.parse(b"\n---\n".join(path.read_bytes() for path in files), loader):
        if isinstance(event, yaml.ScalarEvent) and len(keys) < depth:
            keys.append(event.value)
        elif isinstance(event, yaml.ScalarEvent):
            texts[".".join(keys)] = event.value
            keys.pop()
        elif isinstance(event, yaml.MappingStartEvent):
            depth += 1
        elif isinstance(event, yaml.MappingEndEvent):
            depth -= 1
            del keys[-1:]
    return texts


@lru_cache(maxsize=256)
def base_language(tag: str) -> str:
    """`es` for `ES-ar`, `es_AR` or `es_AR.UTF-8`, and for a slip such as `sp`."""
    found = re.fullmatch(r"([a-z]{2,3})([-_.@][\w.@-]+)?", tag := tag.strip().lower())
    return _SLIPS.get(found[1], found[1]) if found else tag


def is_language_code(text: str) -> bool:
    """As `base_language` gives it."""
    return bool(re.fullmatch("[a-z]{2,3}", text))


def spoken(*wishes: str | None) -> str:
    """The first wish that the product speaks; else the system's language; else English."""
    return next((tag for tag in (*wishes, *_system_languages()) if tag and tag in languages()), ENGLISH)


def _system_languages() -> list[str]:
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(name):
            return [base_language(tag) for tag in value.split(":")]
    if sys.platform == "win32":
        import ctypes
        import locale

        return [
            base_language(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
        ]
    return []


def first_few(items: Sequence[object], most: int = 3) -> list[object]:
    """For a fact that could be a long list: an ellipsis stands for the rest."""
    return [*items[:most], "…"] if len(items) > most else list(items)


def tiles_and_themes(tiles: int, themes: int) -> AllOf:
    """Worded "3 tiles and 1 theme", or just "3 tiles". Only if there are none of either are the zeros said."""
    counts = {"count.tiles": tiles, "count.themes": themes}
    return AllOf(Phrase(key, count=count) for key, count in counts.items() if count or not tiles + themes)


def printable(text: str) -> str:
    """The text with a stand-in for each character that could command a terminal."""
    return UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", text)


def tidied(text: str) -> str:
    """The text with composed accents, single spaces, and nothing invisible at its ends."""
    return " ".join(unicodedata.normalize("NFC", text).split()).strip("\ufeff\u200b ")


def folded(text: str) -> str:
    """The text without letter case, and without accents on its Latin letters."""
    text = text.casefold()
    if text.isascii():
        return text
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_STROKED)


def bare_words(text: str) -> str:
    """The same for two texts that differ only in capitals, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’`´]", "", folded(text)))) or text


@cache
def small_words(language: str) -> frozenset[str]:
    """Those such as "the", which say nothing of what a text is about. They are as `bare_words` gives them."""
    lists = (catalogue(language).get(f"search.{each}", "") for each in ("small-words", "articles"))
    return frozenset(bare_words(" ".join(lists)).split())


_STROKED = str.maketrans("łøđħı", "lodhi")
