"""The printing options, as one checked value."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar, get_args

from berlin_kit.artwork import DEFAULT_TILE_MM, PRINT_DPI, SET_COLOURS, TileFace
from berlin_kit.problems import Refused, did_you_mean, error, near
from berlin_kit.texts import AnyOf, Phrase, Setting

PartName = Literal["cover", "tiles", "themes", "board", "stones", "score-pad", "rules", "carton"]


@dataclass(frozen=True)
class BoxPart:
    name: PartName
    is_usual: bool  # any other is printed only when it is named

    @property
    def title(self) -> Phrase:
        return Phrase(f"part.{self.name}")


BOX_PARTS = tuple(BoxPart(name, name not in ("cover", "carton")) for name in get_args(PartName))
ALL_PARTS = tuple(part.name for part in BOX_PARTS)
PARTS = tuple(part.name for part in BOX_PARTS if part.is_usual)
Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]
CARD_PARTS: tuple[PartName, ...] = ("tiles", "themes")
BACKS: tuple[Backs, ...] = get_args(Backs)
FLIPS: tuple[Flip, ...] = get_args(Flip)
THINNEST_MM = 0.1
Choice = TypeVar("Choice", bound=str)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6)}


@dataclass(frozen=True)
class Paper:
    width_mm: float = 210
    height_mm: float = 297

    def __post_init__(self) -> None:
        for side in self.width_mm, self.height_mm:
            _check_mm("paper", side, 100, 1200)

    @staticmethod
    def named(name: str) -> "Paper":
        """`a4`, `letter`, `a3`, `legal`, or `WxH` in millimetres."""
        if name[:1].isdigit():
            return Paper(*read_size(name, "paper"))
        choice("paper", name.lower(), (*PAPERS, "WxH"))
        return Paper(*PAPERS.get(name.lower()) or read_size(name, "paper"))

    @property
    def name(self) -> str:
        named = (name.title() for name, size in PAPERS.items() if size == (self.width_mm, self.height_mm))
        return next(named, f"{self.width_mm:g} × {self.height_mm:g} mm")

    @property
    def title(self) -> object:
        """As a fact, since Spanish has its own word for one."""
        return Phrase("letter-paper") if self.name == "Letter" else self.name


@dataclass(frozen=True)
class PrintSetup:
    """Each field is the command-line option of the same name. Raises `Refused` for a value out of range."""

    paper: Paper = field(default_factory=Paper)
    tile_size_mm: float = DEFAULT_TILE_MM
    theme_size_mm: tuple[float, float] | None = None  # None: 90 by 45, or as near as the paper allows
    bleed_mm: float = 0
    backs: Backs = "none"
    flip: Flip = "long"
    back_offset_mm: tuple[float, float] = (0, 0)
    low_ink: bool = False
    only: tuple[PartName, ...] = PARTS
    merge: bool = False
    changed: bool = False
    html: bool = False
    calibrate: bool = False
    templates: Path | None = None
    allow_paths: tuple[Path, ...] = ()
    dpi: int = PRINT_DPI
    second_language: str | None = None
    sets: int = 1
    card_thickness_mm: float = 0.3

    def __post_init__(self) -> None:
        _check_mm("tile-size", self.tile_size_mm, 20, 1200)
        _check_mm("bleed", self.bleed_mm, 0, 10)
        _check_mm("card-thickness", self.card_thickness_mm, THINNEST_MM, 3)
        for side in self.theme_size_mm or ():
            _check_mm("theme-size", side, 20, 1200)
        for shift in self.back_offset_mm:
            _check_mm("back-offset", shift, -10, 10)
        if type(self.sets) is not int or not 1 <= self.sets <= len(SET_COLOURS):
            raise Refused(
                error("out-of-range", option=Setting("sets"), value=self.sets, low=1, high=len(SET_COLOURS))
            )
        choice("backs", self.backs, BACKS)
        choice("flip", self.flip, FLIPS)
        for part in self.only or ("",):
            choice("only", part, ALL_PARTS)
        if self.merge and self.html:
            raise Refused(error("options-clash", first=Setting("merge"), second=Setting("html")))

    @property
    def face(self) -> TileFace:
        return TileFace(self.tile_size_mm, self.bleed_mm, self.second_language is not None)


def read_size(typed: str, option: str) -> tuple[float, float]:
    """Millimetres from `90x45`."""
    found = re.fullmatch(r"(\d+(?:[.,]\d+)?) *[x×] *(\d+(?:[.,]\d+)?) *(?:mm)?", typed.strip().lower())
    if not found:
        raise Refused(error("bad-option", option=Setting(option), value=typed, example="100x150"))
    return float(found[1].replace(",", ".")), float(found[2].replace(",", "."))


def _check_mm(option: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise Refused(error("size-out-of-range", option=Setting(option), value=value, low=low, high=high))


def choice(option: str, value: str, choices: tuple[Choice, ...]) -> Choice:
    """The one of the choices that was typed."""
    for each in choices:
        if each == value:
            return each
    hint = did_you_mean(near(value, choices))
    raise Refused(
        error("unknown-value", None, hint, option=Setting(option), value=value, choices=AnyOf(choices))
    )


def read_offset(typed: str) -> tuple[float, float]:
    """Millimetres from `1.5,-2`."""
    if found := re.fullmatch(r"\s*([-+]?\d*\.?\d+)\s*,\s*([-+]?\d*\.?\d+)\s*", typed):
        return float(found[1]), float(found[2])
    raise Refused(error("bad-option", option=Setting("back-offset"), value=typed, example="1.5,-2"))
