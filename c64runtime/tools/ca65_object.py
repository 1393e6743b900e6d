"""Reads an object file of ca65's: its segments, with the operands that it left for a linker, and its exports."""

import struct
from typing import Any, Callable, NamedTuple, TypeVar

MAGIC, VERSION = 0x616E7A55, 0x11
SEGMENTS, IMPORTS, EXPORTS, STRINGS = 2, 3, 4, 7  # tables in the header

LITERAL, SYMBOL, SECTION = 0x81, 0x82, 0x83  # nodes of an expression
PLUS, MINUS, TIMES, NEGATE, LOW, HIGH = 0x01, 0x02, 0x03, 0x41, 0x48, 0x49
AS_WORD = (0x4C, 0x50)

FRAGMENT_KIND, FRAGMENT_SIZE = 0x38, 0x07
DATA, FILL = 0x00, 0x20
EXPORT_PRIORITIES, EXPORT_HAS_SIZE, EXPORT_IS_EXPRESSION = 0x07, 0x08, 0x10
LARGEST_SEGMENT = 0x10000
DEEPEST_TREE = 100

# A sum maps each of its terms to a factor. The terms are 1, ("import", name) and ("segment", name).
Sum = dict[Any, int]
Tree = Any  # a node, and then its value or its two branches; or None
Item = TypeVar("Item")


class Operand(NamedTuple):
    at: int
    size: int
    form: str
    sum: Sum


class Segment(NamedTuple):
    data: bytearray
    operands: list[Operand]


class Fault(Exception):
    pass


def add(first: Sum, second: Sum, factor: int = 1) -> Sum:
    total = dict(first)
    for term, own in second.items():
        total[term] = total.get(term, 0) + own * factor
    return {term: own for term, own in total.items() if own != 0}


def damaged() -> Fault:
    return Fault("the object file is cut off or damaged")


def pick(items: list[Item], index: int) -> Item:
    if index >= len(items):
        raise damaged()
    return items[index]


class ObjectFile:
    """Any bytes give an object or a Fault."""

    def __init__(self, contents: bytes) -> None:
        self.contents, self.at = contents, 0
        magic, version, _, *tables = self.unpack("<IHH22I")
        if (magic, version) != (MAGIC, VERSION):
            raise Fault("this version of ca65 writes another object format")
        self.tables = tables[::2]
        self.strings = self.table(STRINGS, lambda: self.take(self.number()).decode(errors="replace"))
        self.imports = self.table(IMPORTS, self.read_import)
        self.segment_names = self.table(SEGMENTS, self.read_segment_name)
        self.segments = dict(zip(self.segment_names, self.table(SEGMENTS, self.read_segment)))
        self.exports = dict(self.table(EXPORTS, self.read_export))

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.contents):
            raise damaged()
        return self.contents[self.at - count : self.at]

    def name(self) -> str:
        return pick(self.strings, self.number())

    def unpack(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def byte(self) -> int:
        return self.take(1)[0]

    def number(self) -> int:
        number = 0
        for shift in range(0, 32, 7):
            byte = self.byte()
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise damaged()

    def list_of(self, read: Callable[[], Item]) -> list[Item]:
        return [read() for _ in range(self.number())]

    def table(self, index: int, read: Callable[[], Item]) -> list[Item]:
        self.at = self.tables[index]
        return self.list_of(read)

    def skip_lines(self, lists: int) -> None:
        for _ in range(lists):
            self.list_of(self.number)

    def read_import(self) -> str:
        self.byte()
        name = self.name()
        self.skip_lines(2)
        return name

    def read_export(self) -> tuple[str, Sum]:
        kind = self.number()
        self.take(1 + (kind & EXPORT_PRIORITIES))
        name = self.name()
        value = self.to_sum(self.read_tree()) if kind & EXPORT_IS_EXPRESSION else {1: self.unpack("<i")[0]}
        if kind & EXPORT_HAS_SIZE:
            self.number()
        self.skip_lines(2)
        return name, value

    def read_segment_name(self) -> str:
        end = self.unpack("<I")[0] + self.at
        name = self.name()
        self.at = end
        return name

    def read_segment(self) -> Segment:
        self.unpack("<I")
        for _ in ("name", "flags", "size", "alignment"):
            self.number()
        self.byte()
        segment = Segment(bytearray(), [])
        self.list_of(lambda: self.read_fragment(segment))
        return segment

    def read_fragment(self, segment: Segment) -> None:
        head = self.byte()
        kind, size = head & FRAGMENT_KIND, head & FRAGMENT_SIZE
        if kind == DATA:
            segment.data.extend(self.take(self.number()))
        elif kind == FILL:
            segment.data.extend(bytes(min(self.number(), LARGEST_SEGMENT + 1)))
        else:
            tree, form = self.read_tree(), "WORD" if size == 2 else "BYTE"
            if tree is not None and tree[0] in (LOW, HIGH):
                tree, form = tree[1], "LOW" if tree[0] == LOW else "HIGH"
            segment.operands.append(Operand(len(segment.data), size, form, self.to_sum(tree)))
            segment.data.extend(bytes(size))
        if len(segment.data) > LARGEST_SEGMENT:
            raise damaged()
        self.skip_lines(1)

    def read_tree(self, depth: int = 0) -> Tree:
        if depth > DEEPEST_TREE:
            raise Fault(f"an operand is nested more than {DEEPEST_TREE} deep")
        node = self.byte()
        if node == LITERAL:
            return node, self.unpack("<i")[0]
        if node >= 0x80:
            return node, self.number()
        return (node, self.read_tree(depth + 1), self.read_tree(depth + 1)) if node != 0 else None

    def to_sum(self, tree: Tree) -> Sum:
        if tree is None:
            raise damaged()
        node, left = tree[:2]
        if node == LITERAL:
            return add({}, {1: left})
        if node == SYMBOL:
            return {("import", pick(self.imports, left)): 1}
        if node == SECTION:
            return {("segment", pick(self.segment_names, left)): 1}
        if node in AS_WORD or node == NEGATE:
            return add({}, self.to_sum(left), -1 if node == NEGATE else 1)
        if node in (PLUS, MINUS):
            return add(self.to_sum(left), self.to_sum(tree[2]), 1 if node == PLUS else -1)
        if node == TIMES:
            sums = self.to_sum(left), self.to_sum(tree[2])
            for constant, other in (sums, sums[::-1]):
                if set(constant) <= {1}:
                    return add({}, other, constant.get(1, 0))
        named = ", ".join(self.list_imports(tree)) or "its own labels"
        raise Fault(f"an operand with {named} is not a sum; put < or > around the whole, or give another setting")

    def list_imports(self, tree: Tree) -> list[str]:
        if tree is None or tree[0] >= 0x80:
            return [pick(self.imports, tree[1])] if tree is not None and tree[0] == SYMBOL else []
        return self.list_imports(tree[1]) + self.list_imports(tree[2])
