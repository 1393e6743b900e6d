"""Makes the locale tr_XX in a folder, with a translation that puts «» round each string of a template.

    made-up-locale.py TEMPLATE.pot FOLDER

Use it with LOCPATH=FOLDER TILEWRIGHT_LOCALEDIR=FOLDER LC_ALL=tr_XX. It has a decimal comma, and its name gives it
GLib's Turkish capitals.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

CHARMAP = "<code_set_name> UTF-8\n<escape_char> /\nCHARMAP\n<U002C> /x2c\nEND CHARMAP\n"
NUMBERS = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"'


def make_locale(folder: Path) -> None:
    (folder / "charmap").write_text(CHARMAP)
    (folder / "numbers").write_text(NUMBERS)
    # Its status reports the categories that are missing.
    subprocess.run(["localedef", "--quiet", "-c", "-f", "./charmap", "-i", "./numbers", "./compiled"], cwd=folder)
    shutil.copytree("/usr/lib/locale/C.utf8", folder / "tr_XX")
    shutil.copy(folder / "compiled" / "LC_NUMERIC", folder / "tr_XX")


def translate(entry: str) -> str:
    entry = entry.replace('"\n"', "")
    texts = [
        re.sub(r"^((?:\\n)*)(.*?)((?:\\n)*)$", r'"\1«\2»\3"', text)
        for text in re.findall(r'^msgid\w* "(.*)"$', entry, re.M)
    ]
    keys = ["msgstr"] if len(texts) == 1 else ["msgstr[0]", "msgstr[1]"]
    return entry[: entry.index("\nmsgstr")] + "".join(f"\n{key} {text}" for key, text in zip(keys, texts))


def main() -> None:
    entries = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n\n")[1:]
    folder = Path(sys.argv[2])
    folder.mkdir()
    make_locale(folder)
    (folder / "tr.po").write_text("\n\n".join([HEADER, *map(translate, entries)]) + "\n", encoding="utf-8")
    catalogue = "tr_XX/LC_MESSAGES/tilewright.mo"
    subprocess.run(["msgfmt", "--check-format", "-o", catalogue, "tr.po"], cwd=folder, check=True)


if __name__ == "__main__":
    main()
