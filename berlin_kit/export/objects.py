"""The objects of a Tabletop Simulator save, as its JSON has them. Lengths are in its units, about an inch each."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

State = dict[str, Any]
# How deep each is at scale 1. Its width follows from the shape of its picture.
_CARD_DEPTH, _SLAB_DEPTH = 3.06, 2.0
_RECTANGLE, _ROUNDED = 0, 3
_THICKNESS = 0.1
# Names are read as BBCode, which has no escape.
_NO_MARKUP = str.maketrans("[]", "()")


@dataclass(frozen=True)
class Spot:
    """The middle of an object, from the near side of the table: x runs to the right, and z away."""

    x: float
    z: float
    depth: float
    layer: int = 0  # how many objects lie under it


@dataclass(frozen=True)
class HostedSheet:
    number: int  # from 1, and different for each sheet of a save
    face_url: str
    back_url: str
    columns: int
    rows: int
    names: tuple[str, ...]  # of its cards, row by row


def deck(name: str, description: str, sheets: Sequence[HostedSheet], spot: Spot) -> State:
    """Face down. A deck cannot have just one card, so that lies by itself."""
    common = _state(spot, _CARD_DEPTH, face_down=True) | {"HideWhenFaceDown": True, "SidewaysCard": False}
    cards = [
        common
        | _named("Card", card)
        | {"Hands": True, "CardID": sheet.number * 100 + index, "CustomDeck": _custom_deck([sheet])}
        for sheet in sheets
        for index, card in enumerate(sheet.names)
    ]
    if len(cards) == 1:
        return cards[0]
    return (
        common
        | _named("DeckCustom", name, description)
        | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": _custom_deck(sheets),
            "ContainedObjects": cards,
        }
    )


def token(name: str, description: str, url: str, spot: Spot) -> State:
    """It ignores snap points, so that a stone stays where it is put on a tile."""
    return _slab(name, description, url, spot, _ROUNDED) | {"Snap": False}


def mat(name: str, url: str, spot: Spot, places: Sequence[tuple[float, float]]) -> State:
    """Cards snap to the `places`, which are the x and z of the table."""
    # They are stored in the mat's own frame, which is scaled, and turned half round like every object.
    scale = -spot.depth / _SLAB_DEPTH
    points = [
        {
            "Position": {
                "x": round((x - spot.x) / scale, 4),
                "y": _THICKNESS,
                "z": round((z - spot.z) / scale, 4),
            }
        }
        for x, z in places
    ]
    return _slab(name, "", url, spot, _RECTANGLE) | {
        "Snap": False,
        "Tooltip": False,
        "AttachedSnapPoints": points,
    }


def saved_object(name: str, states: Sequence[State]) -> bytes:
    for number, state in enumerate(_with_contents(states), 1):
        state["GUID"] = f"{0xB00000 + number:06x}"
    save = {"SaveName": name.translate(_NO_MARKUP), "GameMode": "", "ObjectStates": states}
    return json.dumps(save, indent=1).encode() + b"\n"


def _with_contents(states: Sequence[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from state.get("ContainedObjects", ())


def _slab(name: str, description: str, url: str, spot: Spot, shape: int) -> State:
    form = {"Type": shape, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    image = {
        "ImageURL": url,
        "ImageSecondaryURL": url,
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
        "CustomTile": form,
    }
    return _state(spot, _SLAB_DEPTH) | _named("Custom_Tile", name, description) | {"CustomImage": image}


def _named(kind: str, name: str, description: str = "") -> State:
    return {
        "Name": kind,
        "Nickname": name.translate(_NO_MARKUP),
        "Description": description.translate(_NO_MARKUP),
    }


def _state(spot: Spot, natural_depth: float, *, face_down: bool = False) -> State:
    scale = round(spot.depth / natural_depth, 4)
    return {
        "Transform": {
            "posX": round(spot.x, 4),
            "posY": round(1.2 + 3 * _THICKNESS * spot.layer, 4),  # the table's top is just under 1
            "posZ": round(spot.z, 4),
            "rotX": 0.0,
            "rotY": 180.0,  # upright from the near side
            "rotZ": 180.0 if face_down else 0.0,
            "scaleX": scale,
            "scaleY": 1.0,
            "scaleZ": scale,
        },
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Grid": False,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,  # what lies on it is lifted with it: a stone travels with its tile
        "Tooltip": True,
        "Hands": False,
    }


def _custom_deck(sheets: Sequence[HostedSheet]) -> State:
    return {
        str(sheet.number): {
            "FaceURL": sheet.face_url,
            "BackURL": sheet.back_url,
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
        for sheet in sheets
    }
