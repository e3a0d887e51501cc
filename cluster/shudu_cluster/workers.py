"""The shudu command, run on a cluster's workers. Dask reruns the tasks of a worker that dies."""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass

from distributed import Client, Future, LocalCluster
from distributed.comm.core import CommClosedError

from .task import Result, task_for

SUCCESS, UNSOLVED, BAD_INPUT = 0, 1, 2
TASKS_FOR_EACH_THREAD = 4
ATTEMPTS = 3


class CommandError(Exception):
    """The command refused the call or kept crashing, or the cluster was lost."""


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
        running: deque[tuple[Call, Future[Result]]] = deque()
        try:
            for call in calls:
                running.append((call, self._submit(call)))
                while running and (running[0][1].done() or len(running) >= self._window()):
                    yield self._result(*running.popleft())
            while running:
                yield self._result(*running.popleft())
        except Exception as error:
            # Dask reports the loss by several types of exception, some of them bare.
            if self.client.status == "running" and not isinstance(error, CommClosedError):
                raise
            raise CommandError("lost the scheduler, so the output is incomplete") from error
        finally:
            for _, future in running:
                future.release()

    def _result(self, call: Call, future: "Future[Result]") -> Result:
        """A command that was killed, as for want of memory, is run again."""
        result = future.result()
        for _ in range(ATTEMPTS - 1):
            if result.returncode in (SUCCESS, UNSOLVED, BAD_INPUT):
                break
            result = self._submit(call).result()
        return _checked(result)

    def _window(self) -> int:
        # Asked each time, since workers may come and go.
        threads: int = sum(self.client.nthreads().values())
        return TASKS_FOR_EACH_THREAD * max(threads, 1)

    def _submit(self, call: Call) -> "Future[Result]":
        # Each of a worker's threads takes a task, so the command itself keeps to one.
        command = [self.program, "--threads", "1", *call.arguments]
        return self.client.submit(task_for(command, call.stdin), pure=False)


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
