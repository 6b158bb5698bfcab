"""The dice as geometry, in CSS's axes: x to the right, y down, z towards the viewer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import atan2, cos, degrees, hypot, isclose, radians, sin, sqrt

type Vector = tuple[float, float, float]
type Point = tuple[float, float]
# Axes and degrees in the order of a CSS transform list: the last one acts first.
type Rotation = tuple[tuple[str, float], ...]

GOLDEN = (1 + sqrt(5)) / 2
EPSILON = 1e-6


@dataclass(frozen=True)
class Face:
    normal: Vector
    up: Vector  # towards the top of the numeral
    corners: tuple[Vector, ...]

    @property
    def depth(self) -> float:
        """The distance from the middle of the die."""
        return dot(self.normal, self.corners[0])

    @property
    def placement(self) -> Rotation:
        """Carries an upright face that looks at the viewer to its place on the die."""
        x, y, z = self.normal
        aim = (("Z", bearing(x, y)), ("X", degrees(atan2(hypot(x, y), z))))
        up_x, up_y, _ = rotated(self.up, inverse(aim))
        return (*aim, ("Z", bearing(up_x, up_y)))

    @property
    def landing(self) -> Rotation:
        """Turns the whole die so that this face looks at the viewer, upright."""
        return inverse(self.placement)

    @property
    def outline(self) -> list[Point]:
        """The corners as seen after landing, clockwise from the top."""
        points = [rotated(corner, self.landing)[:2] for corner in self.corners]
        return sorted(points, key=lambda point: round(bearing(*point), 3) % 360)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def minus(a: Vector, b: Vector) -> Vector:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def scaled(vector: Vector, factor: float) -> Vector:
    return (vector[0] * factor, vector[1] * factor, vector[2] * factor)


def unit(vector: Vector) -> Vector:
    return scaled(vector, 1 / hypot(*vector))


def bearing(x: float, y: float) -> float:
    """Degrees clockwise from the top of the screen."""
    return degrees(atan2(x, -y))


def rotated(vector: Vector, rotation: Rotation) -> Vector:
    x, y, z = vector
    for axis, angle in reversed(rotation):
        c, s = cos(radians(angle)), sin(radians(angle))
        if axis == "X":
            y, z = y * c - z * s, y * s + z * c
        elif axis == "Y":
            z, x = z * c - x * s, z * s + x * c
        else:
            x, y = x * c - y * s, x * s + y * c
    return (x, y, z)


def inverse(rotation: Rotation) -> Rotation:
    return tuple((axis, -angle) for axis, angle in reversed(rotation))


def mirrored(x: float, y: float, z: float) -> list[Vector]:
    """The point under every change of sign and every cycling of the axes."""
    signed = product((x, -x), (y, -y), (z, -z))
    return sorted({point for a, b, c in signed for point in ((a, b, c), (b, c, a), (c, a, b))})


def trapezohedron() -> list[Vector]:
    """A d10: two poles and a zigzag equator, whose height is the one that makes the kites flat."""
    pole = 1.12
    zigzag = pole * (1 - cos(radians(36))) / (1 + cos(radians(36)))
    equator = [rotated((1, 0, zigzag * (-1) ** step), (("Z", 36 * step),)) for step in range(10)]
    return [(0, 0, pole), (0, 0, -pole), *equator]


def face_through(normal: Vector, corners: Sequence[Vector]) -> Face:
    """Numerals point at the farthest corner, except on a square, which stands on an edge."""
    middle = scaled(normal, dot(normal, corners[0]))
    spokes = [minus(corner, middle) for corner in corners]
    up = max(spokes, key=lambda spoke: round(hypot(*spoke), 6))
    if len(spokes) == 4 and all(isclose(hypot(*spoke), hypot(*up)) for spoke in spokes):
        up = minus(up, cross(normal, up))
    return Face(normal, unit(up), tuple(corners))


def hull(vertices: Sequence[Vector]) -> list[Face]:
    """A face is a plane through three vertices with no vertex beyond it."""
    faces = {}
    for a, b, c in combinations(vertices, 3):
        normal = unit(cross(minus(b, a), minus(c, a)))
        if dot(normal, a) < 0:
            normal = scaled(normal, -1)
        heights = {vertex: dot(normal, minus(vertex, a)) for vertex in vertices}
        if max(heights.values()) < EPSILON:
            corners = tuple(vertex for vertex, height in heights.items() if height > -EPSILON)
            faces[corners] = face_through(normal, corners)
    return list(faces.values())


def opposite(face: Face, faces: Iterable[Face]) -> Face:
    return min(faces, key=lambda other: dot(face.normal, other.normal))


def numbered(faces: Sequence[Face]) -> dict[int, Face]:
    """As on real dice: odd numbers scattered over one half, and opposite faces with a constant sum."""
    sides = len(faces)
    upper_half = sorted(faces, key=lambda face: dot(face.normal, (0.01, 0.02, 1)))[sides // 2 :]
    numbers = {}
    for index, face in enumerate(upper_half):
        odd = 14 * index % sides + 1  # a stride of seven odd numbers reaches them all on every die
        numbers[odd] = face
        numbers[sides + 1 - odd] = opposite(face, faces)
    return dict(sorted(numbers.items()))


# Each solid's faces by number, under its count of sides. A tetrahedron has no opposite faces.
SOLIDS: dict[int, dict[int, Face]] = {
    4: dict(enumerate(hull([(x, y, z) for x, y, z in mirrored(1, 1, 1) if x * y * z > 0]), start=1)),
    6: numbered(hull(mirrored(1, 1, 1))),
    8: numbered(hull(mirrored(1, 0, 0))),
    10: numbered(hull(trapezohedron())),
    12: numbered(hull(mirrored(1, 1, 1) + mirrored(0, 1 / GOLDEN, GOLDEN))),
    20: numbered(hull(mirrored(0, 1, GOLDEN))),
}
