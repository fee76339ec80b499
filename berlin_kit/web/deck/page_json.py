"""The JSON that the deck's page is sent. `make lint-pages` checks the scripts against it."""

from typing import Any, Literal, TypedDict

from berlin_kit.problems import ProblemAsJson
from berlin_kit.web.looks import LookJson

Section = Literal["tiles", "themes"]


class NamedJson(TypedDict):
    name: str
    title: str


class FaceJson(TypedDict):
    html: str
    width: float  # in mm
    height: float


class ProblemJson(ProblemAsJson):
    title: str
    place: str
    excerpt: list[str] | None  # before, at and after the mistake


class ReportJson(TypedDict):
    broken: bool
    summary: str
    problems: list[ProblemJson]
    more: str


class RemarkJson(TypedDict):
    severity: str
    text: str


class PileCardJson(TypedDict):
    key: str  # such as tiles/car
    id: str
    label: str
    text: str  # in the cards' language, or else empty
    original: str  # in the deck's language, while it is being translated
    texts: list[str]
    tags: tuple[str, ...]
    picture: Literal["photo", "emoji"] | None
    code: str  # of a built-in picture
    credit: str
    line: str  # of its file, if the page is read-only
    remarks: list[RemarkJson]


class PileJson(TypedDict):
    title: str
    count: str
    back: FaceJson
    cards: list[PileCardJson]


class EditorJson(TypedDict):
    isNew: bool
    copyOf: Literal["built-in", "sheet"] | None
    earlierCopy: str
    canEdit: bool
    canUndo: bool
    canRedo: bool
    deleted: int  # how many cards can be brought back
    folder: str
    photosBeside: int
    builtIn: list[NamedJson]
    language: str  # that it is written in
    languages: list[str]  # that its cards have
    players: int
    lackingTiles: int
    rulesRefusal: str  # why so many cannot play by its rules


class DeckSceneJson(TypedDict):
    revision: int
    name: str
    look: LookJson
    language: str  # of the cards
    languages: list[str]
    lowInk: bool
    bleed: float
    backsPrinted: bool
    css: str
    piles: dict[str, PileJson]  # empty while nothing could be read
    renamed: dict[
        str, str
    ]  # the keys that cards have had, with those that a text editor's save has given them
    isCurrent: bool  # or else the piles are the last good version
    isBroken: bool
    roundSize: int
    report: ReportJson
    notes: list[str]
    files: list[NamedJson]
    editor: EditorJson | None


class FoundJson(TypedDict):
    name: str
    url: str
    line: str  # for a deck's file
    code: str


class FinderJson(TypedDict):
    pictures: list[FoundJson]
    note: str


class DrawnJson(TypedDict):
    face: FaceJson
    suggestions: list[FoundJson]


class DeletedJson(TypedDict):
    deletion: int
    key: str
    label: str
    face: FaceJson | None


class CropJson(TypedDict):
    url: str  # of the whole photo, upright but not turned
    size: tuple[float, float]
    box: tuple[float, float]
    focus: tuple[float, float] | None
    zoom: float
    rotate: int
    whole: bool


class FiguresJson(TypedDict):
    text: str
    verdicts: list[str]
    worth: float
    played: int
    notes: list[str]


class HintsJson(TypedDict):
    advice: dict[str, list[RemarkJson]]  # by a card's key, like the figures
    unused: list[str]
    canSuggest: bool  # whether a tile without a picture has a likely one
    figures: dict[str, FiguresJson]
    scope: str  # of the playtests, if there are any


class ChangedJson(TypedDict):
    notes: list[str]
    scene: DeckSceneJson
    result: Any


class PasteJson(TypedDict):
    faces: list[FaceJson]  # of the first cards
    added: int
    changed: int
    notes: list[str]
    columns: list[str]  # the language of each, or "" for one that is left out


class PartJson(NamedJson):
    isUsual: bool


class OfferedJson(TypedDict):
    url: str
    title: str
    isPage: bool


class PrintFormJson(TypedDict):
    choices: Any  # a `PrintChoices`
    parts: list[PartJson]
    papers: dict[str, tuple[float, float]]
    lenders: list[NamedJson]
    lender: str
    lastChanges: OfferedJson | None


class ReprintJson(TypedDict):
    sheets: str
    cards: list[str]
    takeOut: list[str]


class PlanJson(TypedDict):
    players: int
    names: tuple[str, ...]
    sheets: str
    parts: str
    notes: list[str]
    refusal: str
    shortage: str
    smallerHand: int | None
    loan: str  # what would be borrowed
    themeLoan: str  # with the smaller hand
    reprint: ReprintJson | None


class PrintedJson(TypedDict):
    files: list[OfferedJson]
    advice: list[str]


class OptionJson(TypedDict):
    name: str
    usual: Any
    value: Any
    range: tuple[int, int] | None
    choices: list[Any]


class PresetJson(NamedJson):
    description: str
    isChosen: bool


class RulesFormJson(TypedDict):
    options: list[OptionJson]
    presets: list[PresetJson]


class LookFormJson(TypedDict):
    texts: dict[str, str]  # by the deck's key
    colour: str
    colours: list[str]  # on offer
    pictures: dict[str, str]  # addresses, by the look's key
    samples: dict[str, FaceJson]
    templates: list[str]
    template: str


class CopyJson(TypedDict):
    name: str
    contents: str
    size: str
    smallerSize: str  # with smaller photos, if it is too large for an email
    suitsEmail: bool  # at the least of the two
    notes: list[str]


class SideJson(TypedDict):
    face: FaceJson | None
    lines: list[str]


class DifferenceJson(TypedDict):
    key: str
    title: str
    before: SideJson | None
    after: SideJson | None


class MergeJson(TypedDict):
    changes: list[DifferenceJson]
    overruled: list[DifferenceJson]  # changes that take back one of ours
    conflicts: list[DifferenceJson]
    notes: list[str]
