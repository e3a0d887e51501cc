"""The two kinds of job. Each prints what the command would, and returns its exit status."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import BinaryIO

from .chunks import chunks
from .task import Result
from .workers import SUCCESS, Call, Workers


@dataclass(frozen=True)
class Streams:
    name: str
    """What errors call the input."""
    source: Iterable[bytes]
    out: BinaryIO
    err: BinaryIO

    def write(self, text: bytes) -> None:
        self.out.write(text)
        self.out.flush()

    def pass_on_remarks(self, result: Result) -> None:
        named = f"shudu: {self.name}".encode(errors="replace")
        self.err.write(re.sub(rb"(?m)^shudu: standard input", lambda _: named, result.stderr))
        self.err.flush()


@dataclass(frozen=True)
class CountOptions:
    parts: int
    limit: int | None = None
    as_json: bool = False
    reading: Sequence[str] = ()
    """The command's options for reading the puzzle. The parts carry their own rules."""
    timeout: str | None = None


def batch(workers: Workers, streams: Streams, arguments: Sequence[str], chunk_size: int) -> int:
    """Runs one subcommand on chunks of the input."""
    calls = (
        Call([*arguments, "--first-line", str(chunk.first_line)], chunk.text)
        for chunk in chunks(streams.source, chunk_size)
    )
    status = SUCCESS
    with closing(workers.run(calls)) as results:
        for result in results:
            streams.pass_on_remarks(result)
            streams.write(result.stdout)
            status = max(status, result.returncode)
    return status


def count(workers: Workers, streams: Streams, options: CountOptions) -> int:
    """Counts each puzzle's solutions, with the whole cluster on one puzzle at a time."""
    arguments = ["split", "--json", "--parts", str(options.parts), *options.reading]
    [split] = workers.run([Call(arguments, b"".join(streams.source))])
    streams.pass_on_remarks(split)
    status = split.returncode
    for line in split.stdout.splitlines():
        pieces = json.loads(line)
        if "parts" not in pieces:
            streams.write((line if options.as_json else b"error") + b"\n")
            continue
        total, exact, parts_status = _add_up(workers, pieces["parts"], options)
        status = max(status, parts_status)
        answer = {"count": str(total), "exact": exact, "unread": pieces["unread"]}
        reply = json.dumps(answer, separators=(",", ":"), ensure_ascii=False)
        plain = f"{total}{'' if exact else '+'}"
        streams.write(f"{reply if options.as_json else plain}\n".encode())
    return status


def _add_up(workers: Workers, parts: list[str], options: CountOptions) -> tuple[int, bool, int]:
    """The total, whether it is exact, and the exit status."""
    arguments = ["count", "--json"]
    if options.limit is not None:
        arguments += ["--limit", str(options.limit)]
    if options.timeout is not None:
        arguments += ["--timeout", options.timeout]
    total, exact, status = 0, True, SUCCESS
    with closing(workers.run(Call(arguments, part.encode()) for part in parts)) as results:
        for result in results:
            reply = json.loads(result.stdout)
            total += int(reply["count"])
            exact = exact and reply["exact"]
            status = max(status, result.returncode)
            if options.limit is not None and total >= options.limit:
                return options.limit, False, SUCCESS
    return total, exact, status
