"""Cuts a batch into chunks that the command reads just as it would read the whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# A puzzle document, or a run of cells too long for one row, outside any quotes or brackets.
_WHOLE_PUZZLE = re.compile(rb"""\{.*\}\s*$|[^"'<\[{#]{0,200}?[0-9.A-Y]{36}""")


@dataclass(frozen=True)
class Chunk:
    first_line: int
    text: bytes


def chunks(lines: Iterable[bytes], size: int) -> Iterator[Chunk]:
    """Chunks of at least `size` lines, cut only at a line that follows a puzzle and is one.

    So a grid written in rows is never cut through, and a file of such grids is one chunk.
    Comments go with the puzzle below them, since one may name its symbols.
    """
    held: list[bytes] = []
    comments: list[bytes] = []
    first_line, last_text = 1, b""
    for line in lines:
        if line.startswith(b"#") or (comments and not line.strip()):
            comments.append(line)
            continue
        if len(held) >= size and _WHOLE_PUZZLE.match(line) and _WHOLE_PUZZLE.match(last_text):
            yield Chunk(first_line, b"".join(held))
            first_line += len(held)
            held = []
        held += [*comments, line]
        comments = []
        if line.strip():
            last_text = line
    yield Chunk(first_line, b"".join(held + comments))
