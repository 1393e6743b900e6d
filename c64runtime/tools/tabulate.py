"""Turns the kit's assembled modules into the C tables of exporters/kit/code.h, from which a game's build links them.

    tabulate.py ENGINE_DEBUG_FILE OBJECT...
"""

import pathlib
import sys
from dataclasses import dataclass
from typing import Any, Callable

from ca65_object import Fault, Item, ObjectFile, Operand, Segment, Sum, add
from engine_code import Engine, find_moved

MOST_TERMS = 2
SECTIONS = ("code", "variables", "kept")


@dataclass
class Piece:
    module: "Module"
    part: int  # which C calls a module
    section: str
    conditions: list[str]
    segment: Segment
    patched: Sum


@dataclass
class Hook:
    piece: int
    names: list[str]  # its label, or its caller and callee
    routine: Sum


class Module:
    def __init__(self, path: str, kit: "Kit") -> None:
        self.kit, self.name = kit, pathlib.Path(path).stem
        self.title = f"Kit: {self.name}"
        kit.parts.append(self)
        self.first_piece = len(kit.pieces)
        self.onwards: dict[str, int] = {}
        self.settings: set[str] = set()
        self.file = ObjectFile(pathlib.Path(path).read_bytes())
        for name, segment in self.file.segments.items():
            if segment.data and name != "MARKS" and not name.startswith("PIECE"):
                raise Fault(f"use `section` in place of the segment {name}")
        self.read_marks()

    def read_marks(self) -> None:
        marks = self.file.segments["MARKS"]
        words = {operand.at: operand.sum for operand in marks.operands}
        at, section = 0, ""
        conditions: list[str] = []
        patched: Sum = {}
        while at < len(marks.data):
            end = marks.data.index(0, at)
            verb, *names = marks.data[at:end].decode().split()
            at = end + 1
            if verb == "setting":
                self.settings.update(names)
                continue
            if verb in ("hook", "hook_call", "patch"):
                word = words.get(at, {1: int.from_bytes(marks.data[at : at + 2], "little")})
                at += 2
            if verb == "section" and names[0] not in SECTIONS:
                raise Fault(f"there is no section {names[0]}")
            if patched and verb != "end_patch":
                raise Fault("a patch holds only bytes; put `with` around it")
            if verb == "section":
                section = names[0]
            elif verb in ("with", "end_with"):
                conditions = conditions + names if names else conditions[:-1]
            elif verb in ("patch", "end_patch"):
                patched = word if verb == "patch" else {}
            elif verb == "part":
                self.kit.parts.append(self)
            elif verb == "title":
                self.title = " ".join(names)
            elif verb == "reclaim":
                self.kit.reclaims.append((len(self.kit.pieces), *self.kit.engine.find_routine(names[0])))
            elif verb == "onward":
                self.onwards[names[0]] = len(self.kit.hooks) - 1
            else:
                self.kit.hooks.append(Hook(len(self.kit.pieces), names, word))
            segment = self.file.segments[f"PIECE{len(self.kit.pieces) - self.first_piece}"]
            part = len(self.kit.parts) - 1
            self.kit.pieces.append(Piece(self, part, "patch" if patched else section, conditions, segment, patched))
        if conditions or patched:
            raise Fault("a `with` or a `patch` has no end")

    def resolve(self, terms: Sum) -> Sum:
        """The same sum, of 1, ("PIECE", number), ("ONWARD", hook) and ("SETTING", name)."""
        total: Sum = {}
        for term, factor in terms.items():
            total = add(total, self.resolve_term(term), factor)
        return total

    def resolve_term(self, term: Any) -> Sum:
        if term == 1:
            return {1: 1}
        kind, name = term
        if kind == "segment":
            return {("PIECE", self.first_piece + int(name[len("PIECE") :])): 1}
        if name in self.onwards:
            return {("ONWARD", self.onwards[name]): 1}
        if name in self.settings:
            return {("SETTING", name): 1}
        return self.kit.find_export(name) if name in self.kit.exports else {1: self.kit.engine.find(name)}


class Kit:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.exports: dict[str, Module] = {}
        self.parts: list[Module] = []
        self.pieces: list[Piece] = []
        self.hooks: list[Hook] = []
        self.reclaims: list[tuple[int, int, int]] = []

    def add_module(self, path: str) -> None:
        module = Module(path, self)
        for name in module.file.exports:
            if self.exports.setdefault(name, module) is not module:
                raise Fault(f"{self.exports[name].name} exports {name} too")

    def find_export(self, name: str) -> Sum:
        module = self.exports[name]
        return module.resolve(module.file.exports[name])

    def find_sites(self, hook: Hook) -> list[Sum]:
        """The places that it patches."""
        name = hook.names[0]
        if len(hook.names) == 2:
            return [{1: at} for at in self.engine.find_calls(*hook.names)]
        if name not in self.exports:
            return [{1: self.engine.find_hookable(name)}]
        site = self.find_export(name)
        piece = next(term[1] for term in site if term != 1)
        find_moved(self.pieces[piece].segment.data, site.get(1, 0), name)
        return [site]

    def check_branch(self, piece: Piece, terms: Sum) -> None:
        """With every piece linked, which is when it is longest."""
        distance = terms.get(1, 0)
        for term, factor in terms.items():
            if term != 1 and (term[0] != "PIECE" or self.pieces[term[1]].part != piece.part):
                raise Fault("a branch leads out of its module or part")
            if term != 1:
                distance += factor * sum(len(p.segment.data) for p in self.pieces[: term[1]] if p.section == "code")
        if not -128 <= distance <= 127:
            raise Fault(f"a branch across `with` is too long, or leads out of the module ({distance} bytes)")


def write_sum(terms: Sum) -> str:
    written = [
        f'{{ TW_TERM_SETTING, {factor}, 0, "{term[1]}" }}'
        if term[0] == "SETTING"
        else f"{{ TW_TERM_{term[0]}, {factor}, {term[1]}, NULL }}"
        for term, factor in terms.items()
        if term != 1
    ]
    if len(written) > MOST_TERMS:
        raise Fault(f"an operand has more than {MOST_TERMS} names: {', '.join(written)}")
    return f"{{ {terms.get(1, 0)}, {{ {', '.join(written) or '{ 0 }'} }} }}"


def write_array(kind: str, items: list[str]) -> str:
    return f"(const {kind}[]){{ {', '.join(items)} }}, {len(items)}" if items else "NULL, 0"


def is_branch(piece: Piece, operand: Operand) -> bool:
    """As kit_branch writes one."""
    from_here = any(term != 1 and term[0] == "segment" and factor == -1 for term, factor in operand.sum.items())
    return from_here and operand.form == "LOW" and operand.at > 0 and piece.segment.data[operand.at - 1] & 0x1F == 0x10


def write_piece(kit: Kit, piece: Piece) -> str:
    operands = []
    for operand in piece.segment.operands:
        terms = piece.module.resolve(operand.sum)
        if is_branch(piece, operand):
            kit.check_branch(piece, terms)
        operands.append(f"{{ {operand.at}, TW_FORM_{operand.form}, {write_sum(terms)} }}")
    conditions = "".join(f'"{name}", ' for name in piece.conditions)
    return (
        f"{{ {piece.part}, TW_SECTION_{piece.section.upper()}, (const char *const[]){{ {conditions}NULL }},\n"
        f"    {write_sum(piece.module.resolve(piece.patched))},\n"
        f"    {write_array('guint8', [str(byte) for byte in piece.segment.data])},\n"
        f"    {write_array('TwKitOperand', operands)} }}"
    )


def write_hook(kit: Kit, hook: Hook) -> str:
    sites = write_array("TwKitSum", [write_sum(site) for site in kit.find_sites(hook)])
    routine = write_sum(kit.pieces[hook.piece].module.resolve(hook.routine))
    return f"{{ {hook.piece}, {int(len(hook.names) == 2)}, {routine}, {sites} }}"


def write_export(kit: Kit, name: str) -> str:
    terms = kit.find_export(name)
    parts = [kit.pieces[term[1]].part for term in terms if term != 1 and term[0] == "PIECE"]
    return f'{{ "{name}", {parts[0] if parts else kit.parts.index(kit.exports[name])}, {write_sum(terms)} }}'


def within(name: str, work: Callable[..., Item], *arguments: object) -> Item:
    try:
        return work(*arguments)
    except Fault as fault:
        sys.exit(f"the kit module {name}.s: {fault}")


def main(debug_path: str, *paths: str) -> None:
    kit = Kit(Engine(debug_path))
    for path in paths:
        within(pathlib.Path(path).stem, kit.add_module, path)
    tables = (
        ("TwKitName", [f'{{ "{module.name}", "{module.title}" }}' for module in kit.parts]),
        ("TwKitPiece", ["\n  " + within(piece.module.name, write_piece, kit, piece) for piece in kit.pieces]),
        ("TwKitHook", ["\n  " + within(kit.pieces[each.piece].module.name, write_hook, kit, each)
                       for each in kit.hooks]),
        ("TwKitExport", ["\n  " + write_export(kit, name) for name in kit.exports]),
        ("TwKitReclaim", ["{ %d, %d, %d }" % reclaim for reclaim in kit.reclaims]),
    )
    print('#include "exporters/kit/code.h"\n\nconst TwKitCode tw_kit_code = {')
    for kind, items in tables:
        print(f"{write_array(kind, items)},")
    print("};")


main(*sys.argv[1:])
