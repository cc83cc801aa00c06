"""The program in a process of its own, forked from one that has already imported it."""

import multiprocessing
import os
import signal
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.preload"])


class Process:
    """Runs `staff` with these arguments. `output` is a pipe, or the name of the pseudo-terminal to run on."""

    def __init__(self, arguments, folder, env, output):
        self._fork = _FORKS.Process(target=_run, args=([*map(str, arguments)], folder, env, output), daemon=True)
        self._fork.start()
        self.pid = self._fork.pid

    def poll(self):
        return self._fork.exitcode

    def wait(self):
        self._fork.join()
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def pipe():
    """A text stream to read, and the end to give to a process."""
    reader, writer = _FORKS.Pipe(duplex=False)
    with reader:
        return os.fdopen(os.dup(reader.fileno()), encoding="utf-8"), writer


def _run(arguments, folder, env, output):
    from staff.__main__ import main

    has_own_path = env.get("PYTHONPATH") != os.environ.get("PYTHONPATH")
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    # A shell ignores Ctrl-C for what it starts in the background, and children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # As they do from nohup.
    if isinstance(output, str):
        os.login_tty(os.open(output, os.O_RDWR))
    else:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    # Python reads its path only as it starts.
    if has_own_path:
        os.execv(sys.executable, [sys.executable, "-m", "staff", *arguments])
    sys.stdin = sys.__stdin__ = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", buffering=1, encoding="utf-8", closefd=False)
    sys.argv = ["staff", *arguments]
    # The program may start processes of its own, which a daemon may not.
    multiprocessing.current_process().daemon = False
    multiprocessing.set_start_method(None, force=True)
    main()
