#!/usr/bin/env python3
"""Damages an object file of ca65's at random. Its reader may raise a Fault, and nothing else.

tests/fuzz/ca65_objects.py [COUNT]
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "c64runtime" / "tools"))
from ca65_object import Fault, ObjectFile  # noqa: E402

SOURCE = """
.import far, count
.export start, SIZE
SIZE = 3
start: lda #<(far + 2 * count)
    ldx #>start
    jmp far - count
    .res 9
.rodata
    .word start, -count
"""


def assemble() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "seed.s").write_text(SOURCE)
        subprocess.run(["ca65", "seed.s"], cwd=folder, check=True)
        return Path(folder, "seed.o").read_bytes()


def damage(seed: bytes, dice: random.Random) -> bytes:
    data = bytearray(seed)
    for _ in range(dice.randint(1, 3)):
        at, byte = dice.randrange(len(data)), dice.choice([0, 1, 0x20, 0x82, 0x83, 0xFF, dice.randrange(256)])
        data[at : at + 1] = bytes([byte]) * dice.choice([1, 1, 1, 1, 0, 5, 2000])
    return bytes(data)


def is_refused(data: bytes) -> bool:
    try:
        ObjectFile(data)
    except Fault:
        return True
    return False


def main() -> None:
    words = sys.argv[1:]
    count = 20000 if words == ["-m", "slow"] else int(words[0]) if words else 2000
    seed, dice = assemble(), random.Random(1)
    assert set(ObjectFile(seed).exports) == {"start", "SIZE"}
    refused = sum(is_refused(damage(seed, dice)) for _ in range(count))
    assert 0 < refused < count
    print(f"{count} inputs, {refused} refused, no fault")


if __name__ == "__main__":
    main()
