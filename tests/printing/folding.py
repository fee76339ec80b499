"""Folds a carton's flat pieces in space, knowing only their outlines and that every fold is a right angle."""

import math
from dataclasses import dataclass

UP = (0, 0, 1)


def plus(*vectors):
    return tuple(map(sum, zip(*vectors, strict=True)))


def times(factor, vector):
    return tuple(factor * each for each in vector)


def minus(one, other):
    return plus(one, times(-1, other))


def dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


@dataclass
class Hinge:
    """An edge of a flat panel, and where that edge and the panel lie in space."""

    start: tuple
    along: tuple
    into: tuple  # the panel

    @staticmethod
    def of(panel, edge):
        along = times(1 / math.dist(*edge), minus(edge[1], edge[0]))
        across = (-along[1], along[0])
        middle = times(1 / len(panel.corners), plus(*panel.corners))
        return Hinge(edge[0], along, times(math.copysign(1, dot(minus(middle, edge[0]), across)), across))

    def onto(self, other):
        def moved(point):
            offset = minus(point, self.start)
            along, into = (
                times(dot(offset, self.along), other.along),
                times(dot(offset, self.into), other.into),
            )
            return tuple(round(each, 3) for each in plus(other.start, along, into))

        return moved


def folded(pieces):
    """Each panel's role and its corners in space. The base lies at height 0, and the inside is above it."""
    (main,) = [piece for piece in pieces if piece.panels[0].role == "base"]
    base, found = main.panels[0], []
    _fold(main, base, lambda point: (*point, 0), UP, None, found)
    free = [edge for edge in base.edges if edge in main.cuts]
    for piece in (each for each in pieces if each is not main):
        (tab,) = [panel for panel in piece.panels if panel.role == "base-tab"]
        (fold,) = [edge for edge in tab.edges if edge in piece.folds]
        # Of two free edges of one length, a square base has it go to the one that it was cut for.
        wall = piece.panels[0]
        edge = next(
            each
            for each in free
            if math.isclose(math.dist(*each), math.dist(*fold), abs_tol=0.001)
            and (each[0][0] == each[1][0]) == (wall.turn % 180 == 90)
        )
        free.remove(edge)
        on_base = Hinge.of(base, edge)
        in_space = Hinge(*((*each, 0) for each in (on_base.start, on_base.along, on_base.into)))
        _fold(piece, tab, Hinge.of(tab, fold).onto(in_space), UP, None, found)
    return found


def _fold(piece, panel, moved, inwards, parent, found):
    found.append((panel.role, [moved(corner) for corner in panel.corners]))
    for child in (each for each in piece.panels if each not in (panel, parent)):
        for edge in set(child.edges) & set(panel.edges):
            start, flat = moved(edge[0]), Hinge.of(child, edge)
            along = times(1 / math.dist(*edge), minus(moved(edge[1]), start))
            back = minus(start, moved(plus(edge[0], flat.into)))
            _fold(piece, child, flat.onto(Hinge(start, along, inwards)), back, panel, found)


def bounds(corners):
    return [(min(axis), max(axis)) for axis in zip(*corners, strict=True)]


def lies_on(corners, other):
    pairs = zip(bounds(corners), bounds(other), strict=True)
    return all(low - 0.01 <= start and end <= high + 0.01 for (start, end), (low, high) in pairs)


def overlap(one, other):
    """Whether two convex outlines, flat or in space, share any area."""
    if len(one[0]) == 3:
        planes = [
            axis
            for axis, (low, high) in enumerate(bounds([*one, *other]))
            if math.isclose(low, high, abs_tol=0.01)
        ]
        if not planes:
            return False
        one, other = (
            [point[: planes[0]] + point[planes[0] + 1 :] for point in each] for each in (one, other)
        )
    for outline in one, other:
        for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
            across = times(1 / math.dist(start, end), (start[1] - end[1], end[0] - start[0]))
            first, second = ([dot(point, across) for point in each] for each in (one, other))
            if max(first) <= min(second) + 0.01 or max(second) <= min(first) + 0.01:
                return False
    return True
