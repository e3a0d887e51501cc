"""What runs on a worker."""

import subprocess
import threading
from collections.abc import Callable, Sequence

from distributed import Status, get_worker

Result = subprocess.CompletedProcess[bytes]

WATCH_SECONDS = 0.1


def task_for(command: Sequence[str], stdin: bytes) -> Callable[[], Result]:
    """A closure, because Dask sends one by value, so that workers need not have this package."""

    def shudu() -> Result:
        """Dask cannot stop a running task, so this one ends its command when it is cancelled."""
        worker = get_worker()
        task = worker.state.tasks[worker.get_current_task()]
        finished = threading.Event()
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:

            def watch() -> None:
                while not finished.wait(WATCH_SECONDS):
                    if task.state == "cancelled" or worker.status in (
                        Status.closing,
                        Status.closed,
                    ):
                        process.kill()

            threading.Thread(target=watch, daemon=True).start()
            try:
                stdout, stderr = process.communicate(stdin)
            finally:
                finished.set()
        return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)

    return shudu
