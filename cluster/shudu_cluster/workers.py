"""The shudu command, run on a cluster's workers. Dask reruns the tasks of a worker that dies."""

import subprocess
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass

from distributed import Client, Future, LocalCluster

Result = subprocess.CompletedProcess[bytes]

SUCCESS, UNSOLVED, BAD_INPUT = 0, 1, 2
TASKS_FOR_EACH_THREAD = 4


class CommandError(Exception):
    """The command refused the call, or crashed."""


@dataclass(frozen=True)
class Call:
    arguments: Sequence[str]
    stdin: bytes


@dataclass(frozen=True)
class Workers:
    client: Client
    program: str
    """Where the workers find shudu."""

    def run(self, calls: Iterable[Call]) -> Generator[Result, None, None]:
        """Yields the results in order, and takes only a few calls ahead to bound the memory."""
        running: deque[Future[Result]] = deque()
        try:
            for call in calls:
                running.append(self._submit(call))
                while running and (running[0].done() or len(running) >= self._window()):
                    yield _checked(running.popleft().result())
            while running:
                yield _checked(running.popleft().result())
        finally:
            self.client.cancel(list(running))

    def _window(self) -> int:
        # Asked each time, since workers may come and go.
        threads: int = sum(self.client.nthreads().values())
        return TASKS_FOR_EACH_THREAD * max(threads, 1)

    def _submit(self, call: Call) -> "Future[Result]":
        # The task is a standard function, so workers need not have this package. Each of their
        # threads takes a task, so the command itself keeps to one.
        command = [self.program, "--threads", "1", *call.arguments]
        return self.client.submit(
            subprocess.run, command, input=call.stdin, capture_output=True, pure=False
        )


def _checked(result: Result) -> Result:
    refused = result.returncode == BAD_INPUT and not result.stdout
    if refused or result.returncode not in (SUCCESS, UNSOLVED, BAD_INPUT):
        reason = result.stderr.decode(errors="replace").strip()
        raise CommandError(reason or f"shudu ended with status {result.returncode}")
    return result


def local_cluster(workers: int | None) -> LocalCluster:
    """A worker for each core unless told otherwise. Nothing listens beyond loopback."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # The scheduler serves its health over HTTP even without a dashboard.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
