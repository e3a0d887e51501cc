"""The driver on a real cluster, against the command's own output. SHUDU names the command."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
    doubtful = '{"version":1,"size":4,"givens":"................","unread":["\\u89c4\\u5219"]}'
    file = write(tmp_path, [EASY, EASY[1:], doubtful])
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


def script(folder: Path, body: str) -> Path:
    """A stand-in for shudu, which runs in `folder`."""
    program = folder / "stand-in"
    program.write_text(f"#!/bin/sh\ncd '{folder}'\n{body}\nexec '{SHUDU}' \"$@\"\n")
    program.chmod(0o755)
    return program


def wait_until(holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start_endless_job(folder: Path, *options: str) -> tuple[subprocess.Popen[bytes], int]:
    """The driver, and the process id of the command that a worker is running for it."""
    program = script(folder, "echo $$ >id.new && mv id.new id")
    job = ["--shudu", str(program), "batch", "count", str(write(folder, ["." * 81]))]
    command = [sys.executable, "-m", "shudu_cluster", *options, *job, "--timeout", "300"]
    driver = subprocess.Popen(command, stderr=subprocess.PIPE)
    wait_until((folder / "id").exists)
    return driver, int((folder / "id").read_text())


def test_a_killed_command_is_run_again(
    cluster: LocalCluster, tmp_path: Path, capsysbinary: Capture
) -> None:
    program = script(tmp_path, "mkdir killed 2>&- && kill -9 $$")
    file = write(tmp_path, [EASY, OPEN, EASY])
    job = ["batch", "--chunk", "1", "solve", str(file)]
    assert drive(cluster, capsysbinary, "--shudu", program, *job)[:2] == run(SHUDU, *job[3:])[:2]
    assert (tmp_path / "killed").exists()


def test_a_command_that_always_dies_is_given_up(
    cluster: LocalCluster, tmp_path: Path, capsysbinary: Capture
) -> None:
    program = script(tmp_path, "echo >>calls; kill -9 $$")
    job = ["batch", "solve", str(write(tmp_path, [EASY]))]
    outcome = drive(cluster, capsysbinary, "--shudu", program, *job)
    assert outcome == (2, b"", b"shudu-cluster: shudu ended with status -9\n")
    assert (tmp_path / "calls").read_text() == "\n" * 3


@pytest.fixture
def interruptible() -> Iterator[None]:
    """A shell's background job ignores interrupts, and would pass that on to the driver."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize("is_own", [False, True])
def test_an_interrupt_ends_the_commands_on_the_workers(
    cluster: LocalCluster, tmp_path: Path, is_own: bool
) -> None:
    options = ["--workers", "1"] if is_own else ["--scheduler", cluster.scheduler_address]
    driver, command = start_endless_job(tmp_path, *options)
    driver.send_signal(signal.SIGINT)
    assert b"Traceback" not in driver.communicate(timeout=60)[1]
    assert driver.returncode == 130
    wait_until(lambda: not psutil.pid_exists(command))


@contextmanager
def dask_process(folder: Path, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    """A scheduler or a worker as on another machine: it cannot import the driver."""
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_lost_scheduler_is_reported_in_one_line(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "5s")
    with (
        dask_process(tmp_path, "scheduler", "--port", "0") as scheduler,
        dask_process(tmp_path, "worker", "--no-nanny"),
    ):
        file = tmp_path / "scheduler.json"
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        driver, command = start_endless_job(tmp_path, "--scheduler", address)
        scheduler.kill()
        _, err = driver.communicate(timeout=90)
        wait_until(lambda: not psutil.pid_exists(command))
    assert err == b"shudu-cluster: lost the scheduler, so the output is incomplete\n"
    assert driver.returncode == 2
