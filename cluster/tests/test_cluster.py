"""The driver on a real cluster, against the command's own output. SHUDU names the command."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import dask.config
import psutil
import pytest
from distributed import Client, LocalCluster

from shudu_cluster.cli import main
from shudu_cluster.workers import local_cluster

SHUDU = os.environ["SHUDU"]
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
OPEN = "." * 18 + EASY[18:]

Outcome = tuple[int, bytes, bytes]
Capture = pytest.CaptureFixture[bytes]


@pytest.fixture(scope="module")
def cluster() -> Iterator[LocalCluster]:
    # Dask would wait 30 seconds for a result that the ended worker held.
    with dask.config.set({"distributed.comm.timeouts.connect": "5s"}), local_cluster(2) as cluster:
        yield cluster


@pytest.fixture
def deadly_shudu(tmp_path: Path) -> Path:
    """A shudu that, on its fourth call, ends the worker that called it."""
    program = tmp_path / "deadly-shudu"
    program.write_text(f"""#!/bin/sh
cd '{tmp_path}'
{{ mkdir 1 || mkdir 2 || mkdir 3 || {{ mkdir 4 && echo $PPID >ended && kill -9 $PPID; }}; }} 2>&-
exec '{SHUDU}' "$@"
""")
    program.chmod(0o755)
    return program


def run(*command: str | Path) -> Outcome:
    result = subprocess.run(command, capture_output=True, check=False)
    return result.returncode, result.stdout, result.stderr


def drive(cluster: LocalCluster, capture: Capture, *arguments: str | Path) -> Outcome:
    status = main(["--scheduler", cluster.scheduler_address, *map(str, arguments)])
    out, err = capture.readouterr()
    # The scheduler shares this process, and logs the loss of a worker.
    return status, out, b"".join(line for line in err.splitlines(True) if line.startswith(b"shudu"))


def worker_ids(cluster: LocalCluster) -> list[int]:
    with Client(cluster) as client:
        client.wait_for_workers(2)
        return list(client.run(os.getpid).values())


def write(folder: Path, lines: list[str]) -> Path:
    file = folder / "puzzles.txt"
    file.write_text("\n".join(lines) + "\n")
    return file


def test_a_batch_survives_the_end_of_a_worker(
    cluster: LocalCluster, deadly_shudu: Path, tmp_path: Path, capsysbinary: Capture
) -> None:
    lines = [EASY[:at] + digit + EASY[at + 1 :] for at in range(81) for digit in ".123456789"]
    lines[500] = EASY[1:]
    file = write(tmp_path, lines)
    workers = worker_ids(cluster)
    job = ["batch", "--chunk", "40", "solve", str(file), "--json"]
    outcome = drive(cluster, capsysbinary, "--shudu", deadly_shudu, *job)
    assert int((tmp_path / "ended").read_text()) in workers
    assert outcome == run(SHUDU, "solve", "--json", file)
    assert outcome[1].count(b"\n") == len(lines)
    assert b"puzzles.txt:501:" in outcome[2]


def test_a_count_survives_the_end_of_a_worker(
    cluster: LocalCluster, deadly_shudu: Path, tmp_path: Path, capsysbinary: Capture
) -> None:
    file = write(tmp_path, [OPEN])
    workers = worker_ids(cluster)
    outcome = drive(cluster, capsysbinary, "--shudu", deadly_shudu, "count", file, "--parts", "20")
    assert int((tmp_path / "ended").read_text()) in workers
    assert outcome == run(SHUDU, "count", file)
    assert int(outcome[1]) > 20


@pytest.mark.parametrize("options", [["--json"], ["--limit", "100"], ["--rules", "latin"]])
def test_counts_match_the_command(
    cluster: LocalCluster, tmp_path: Path, capsysbinary: Capture, options: list[str]
) -> None:
    file = write(tmp_path, [EASY, EASY[1:], '{"version":1,"size":4,"givens":"................"}'])
    job = ["count", str(file), "--parts", "8", *options]
    outcome = drive(cluster, capsysbinary, "--shudu", SHUDU, *job)
    assert outcome == run(SHUDU, "count", file, *options)


def test_a_count_that_runs_out_of_time_is_a_lower_bound(
    cluster: LocalCluster, tmp_path: Path, capsysbinary: Capture
) -> None:
    job = ["count", str(write(tmp_path, ["." * 81])), "--parts", "4", "--timeout", "0"]
    status, out, _ = drive(cluster, capsysbinary, "--shudu", SHUDU, *job)
    assert (status, out[-2:]) == (1, b"+\n")


def test_a_wrong_call_is_reported_once(
    cluster: LocalCluster, tmp_path: Path, capsysbinary: Capture
) -> None:
    job = ["batch", "--chunk", "1", "solve", str(write(tmp_path, [EASY] * 5)), "--rules", "knight"]
    status, out, err = drive(cluster, capsysbinary, "--shudu", SHUDU, *job)
    assert (status, out, err.count(b"knight")) == (2, b"", 1)


def test_the_local_cluster_listens_only_on_loopback(cluster: LocalCluster) -> None:
    worker_ids(cluster)
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [socket for process in processes for socket in process.net_connections()]
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_without_a_scheduler_it_starts_its_own(tmp_path: Path) -> None:
    file = write(tmp_path, [EASY, OPEN, EASY])
    driver = [sys.executable, "-m", "shudu_cluster", "--workers", "2", "--shudu", SHUDU]
    outcome = run(*driver, "batch", "--chunk", "1", "solve", file)
    assert outcome[:2] == run(SHUDU, "solve", file)[:2]
