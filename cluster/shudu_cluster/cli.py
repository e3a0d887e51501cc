"""The command line of shudu-cluster."""

import argparse
import logging
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from distributed import Client, KilledWorker

from . import jobs
from .workers import BAD_INPUT, SUCCESS, CommandError, Workers, local_cluster

SUBCOMMANDS = ["solve", "convert", "diagnose", "count", "explain", "rate", "search", "split"]
READING_OPTIONS = ["rules", "boxes", "symbols"]
INTERRUPTED = 130


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected a whole number from 1 up")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("shudu-cluster", description="Runs shudu on a Dask cluster.")
    cluster = parser.add_mutually_exclusive_group()
    cluster.add_argument("--scheduler", help="its address; without one, a local cluster starts")
    cluster.add_argument("--workers", type=_positive, help="the local cluster's size")
    parser.add_argument("--shudu", default="shudu", help="the command's path on the workers")
    job = parser.add_subparsers(dest="job", required=True)

    batch = job.add_parser("batch", help="answer many puzzles, in chunks")
    batch.add_argument("--chunk", type=_positive, default=10_000, help="lines in each task")
    batch.add_argument("subcommand", choices=SUBCOMMANDS)
    batch.add_argument("file", help="one puzzle a line; - is standard input")
    batch.add_argument("options", nargs=argparse.REMAINDER, help="passed on to shudu")

    count = job.add_parser("count", help="count one puzzle's solutions, in parts")
    count.add_argument("file", help="- is standard input")
    count.add_argument("--parts", type=_positive, default=256, help="about how many tasks")
    count.add_argument("--limit", type=_positive, help="stop at this many solutions")
    count.add_argument("--timeout", help="seconds for each part")
    count.add_argument("--json", action="store_true", help="as for shudu")
    for name in READING_OPTIONS:
        count.add_argument(f"--{name}", help="as for shudu")
    return parser


def _connect(args: argparse.Namespace, stack: ExitStack) -> Workers:
    # The client logs a lost scheduler with tracebacks, where one sentence will do.
    for name in ["distributed.client", "distributed.batched"]:
        logging.getLogger(name).setLevel(logging.CRITICAL)
    if args.scheduler:
        return Workers(stack.enter_context(Client(args.scheduler)), args.shudu)
    program = shutil.which(args.shudu)
    if program is None:
        raise CommandError(f"cannot find {args.shudu}: put it on PATH, or give --shudu")
    cluster = stack.enter_context(local_cluster(args.workers))
    return Workers(stack.enter_context(Client(cluster)), str(Path(program).resolve()))


def _run(args: argparse.Namespace, stack: ExitStack) -> int:
    name, source = "standard input", sys.stdin.buffer
    if args.file != "-":
        path = Path(args.file)
        name, source = args.file, stack.enter_context(path.open("rb"))
    streams = jobs.Streams(name, source, sys.stdout.buffer, sys.stderr.buffer)
    workers = _connect(args, stack)
    if args.job == "batch":
        return jobs.batch(workers, streams, [args.subcommand, *args.options], args.chunk)
    given = vars(args)
    reading = [f"--{name}={given[name]}" for name in READING_OPTIONS if given[name]]
    options = jobs.CountOptions(args.parts, args.limit, args.json, reading, args.timeout)
    return jobs.count(workers, streams, options)


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        with ExitStack() as stack:
            return _run(args, stack)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SUCCESS
    except KeyboardInterrupt:
        return INTERRUPTED
    except (CommandError, KilledWorker, OSError, ValueError) as error:
        print(f"shudu-cluster: {error}", file=sys.stderr)
        return BAD_INPUT
