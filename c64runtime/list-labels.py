"""Turns ld65's debug file into a label file for VICE's monitor.

    list-labels.py DEBUG_FILE [SEGMENT...]

ld65's own label file drops scopes and mixes overlays. Here a label within a routine has the routine's name before its
own, and the segments that are named are left out.
"""

import re
import sys

FIELD = re.compile(r'(\w+)=("[^"]*"|[^,\n]*)')

tables = {"seg": {}, "scope": {}, "sym": {}}
with open(sys.argv[1], encoding="utf-8", errors="replace") as debug:
    for line in debug:
        kind, _, rest = line.partition("\t")
        if kind in tables and (kind != "sym" or "type=lab" in rest):
            entry = {key: value.strip('"') for key, value in FIELD.findall(rest)}
            tables[kind][entry["id"]] = entry

for symbol in tables["sym"].values():
    if "scope" not in symbol or tables["seg"][symbol["seg"]]["name"] in sys.argv[2:]:
        continue
    name, scope = symbol["name"], tables["scope"][symbol["scope"]]
    while "parent" in scope:
        name, scope = scope["name"] + "_" + name, tables["scope"][scope["parent"]]
    # The monitor takes a shorter name for a register's, and a macro's labels have no name of their own.
    if re.fullmatch(r"[A-Za-z]\w{2,}", name):
        print(f"al {int(symbol['val'], 16):06X} .{name}")
