"""stamp.py OUT.c FILE...: defines tw_build_stamp as a hash of the files."""

import hashlib
import sys
from pathlib import Path


def main(output: str, inputs: list[str]) -> None:
    stamp = hashlib.sha256()
    for name in inputs:
        stamp.update(Path(name).read_bytes())
    Path(output).write_text(f'const char tw_build_stamp[] = "{stamp.hexdigest()}";\n', encoding="ascii")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
