#!/usr/bin/env python3
"""Fails unless every test case that tests/faults.md names is in its file."""

import re
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
ROWS = 21


def is_registered(case: str, source: str) -> bool:
    """A file may put a case's path together, so a tail or a part of it in quotes will do."""
    last = case.rstrip("/").rsplit("/", 1)[1]
    return f'"{case}"' in source or (f'"{last}"' in source and f'"/{case.split("/")[1]}/' in source)


def main() -> int:
    rows = [line for line in (TESTS / "faults.md").read_text().splitlines() if line.startswith("| ")][1:]
    faults = [] if len(rows) >= ROWS else [f"there are {len(rows)} rows, not {ROWS}"]
    for row in rows:
        cases = re.findall(r"\[`(/[^`]+)`\]\(([^)]+)\)", row)
        faults += [] if cases else [f"no case in {row}"]
        faults += [
            f"{file} has no case {case}" for case, file in cases if not is_registered(case, (TESTS / file).read_text())
        ]
    sys.stderr.writelines(f"tests/faults.md: {fault}\n" for fault in faults)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
