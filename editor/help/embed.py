#!/usr/bin/env python3
"""Turns a folder's files of one kind into a GResource under /tilewright/manual.

    embed.py COMPILER DOCS PATTERN OUTPUT.c DEPFILE

The depfile names their folder too, so that a new page or picture is embedded without being listed anywhere.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree


def main(compiler: str, docs: Path, pattern: str, output: Path, depfile: Path) -> None:
    files = sorted(docs.glob(pattern))
    root = ElementTree.Element("gresources")
    group = ElementTree.SubElement(root, "gresource", prefix="/tilewright/manual")
    for file in files:
        ElementTree.SubElement(group, "file").text = file.relative_to(docs).as_posix()
    listing = output.with_suffix(".gresource.xml")
    ElementTree.ElementTree(root).write(listing, encoding="utf-8")
    subprocess.run(
        [compiler, "--generate-source", "--internal", f"--sourcedir={docs}", f"--target={output}", str(listing)],
        check=True,
    )
    sources = " ".join(str(path).replace(" ", "\\ ") for path in [(docs / pattern).parent, *files])
    depfile.write_text(f"{output}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]), Path(sys.argv[5]))
