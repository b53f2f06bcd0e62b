"""Runs `python3 SCRIPT ARGUMENT...` again and again in one Pyodide, each time as if it were new.

It stands in for what a process has and WebAssembly lacks, and afterwards undoes what a program may
have changed. python.js has the other half.
"""

from __future__ import annotations

import _functools
import atexit
import builtins
import collections
import functools
import gc
import heapq
import importlib
import importlib.machinery
import itertools
import json
import linecache
import math
import os
import signal
import sys
import traceback
from types import CodeType, FrameType, ModuleType, SimpleNamespace, TracebackType
from typing import IO, Any, NoReturn

import puli_host

OWN_FOLDERS = ("/programs/", "/task")
USUAL_RECURSION_LIMIT = 1000
# The calls of this file that lie below a script's own.
OWN_DEPTH = 2


class Ended(BaseException):
    """Leaves a program that has exited or been stopped. It is raised until the program is left."""


# The files that the run has mapped, each with the memory that stands for it.
mapped: dict[str, bytearray] = {}
has_ended = False


def end(status: int) -> None:
    """`status` is as from `wait`."""
    global has_ended
    if has_ended:
        return
    has_ended = True
    while mapped:
        path, memory = mapped.popitem()
        descriptor = os.open(path, os.O_WRONLY)
        os.write(descriptor, memory)
        os.close(descriptor)
    puli_host.end(status)


def exit_now(code: int) -> NoReturn:
    end((code & 255) << 8)
    raise Ended


def end_by_signal(number: int, frame: FrameType | None) -> None:
    if frame and frame.f_globals is globals():
        return  # It comes again.
    end(number)
    raise Ended


def map_file(descriptor: int, length: int) -> bytearray:
    path = os.readlink(f"/proc/self/fd/{descriptor}")
    mapped[path] = bytearray(os.pread(descriptor, length or os.fstat(descriptor).st_size, 0))
    return mapped[path]


def print_crash(
    kind: type[BaseException], error: BaseException, frames: TracebackType | None
) -> None:
    """The interpreter's own report takes longer than most runs, and puli reads only its end."""
    if has_ended:
        return
    places = [one for one in traceback.walk_tb(frames) if one[0].f_globals is not globals()]
    # Far below Python's own limit, it was the count of calls through C that ran out.
    if kind is RecursionError and len(places) < sys.getrecursionlimit() - 50:
        puli_host.lack_stack()
    lines = ["Traceback (most recent call last):\n"] if places else []
    for frame, number in places[-12:]:
        code = frame.f_code
        lines.append(f'  File "{code.co_filename}", line {number}, in {code.co_name}\n')
        if text := linecache.getline(code.co_filename, number or 0).strip():
            lines.append(f"    {text}\n")
    lines += traceback.format_exception_only(kind, error.with_traceback(None))
    os.write(2, "".join(lines).encode(errors="replace"))


@functools.lru_cache(maxsize=16)
def compiled(source: bytes, path: str) -> CodeType:
    code: CodeType = compile(source, path, "exec", dont_inherit=True)
    return code


def add_module(name: str, **members: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def imitate_linux() -> None:
    vars(os).update(_exit=exit_now)
    vars(signal).update(
        ITIMER_PROF=2,
        setitimer=lambda _, seconds, interval=0: puli_host.set_timer(seconds, interval),
    )
    # Learners take it for a number that is larger than any answer.
    vars(sys).update(maxsize=2**63 - 1, platform="linux", excepthook=print_crash)
    add_module("mmap", mmap=map_file)
    add_module(
        "resource",
        RUSAGE_SELF=0,
        RLIMIT_STACK=3,
        RLIM_INFINITY=-1,
        setrlimit=lambda *_: None,
        getrusage=lambda _: SimpleNamespace(ru_maxrss=puli_host.heap_bytes() // 1024),
    )
    # A call through C takes the browser's small stack, and one from Python to Python does not.
    # Without the one in C, functools makes lru_cache of its own code.
    del _functools._lru_cache_wrapper
    importlib.reload(functools)
    loader: Any = importlib.machinery.SourceFileLoader
    loader.source_to_code = lambda _, source, path, **__: compiled(source, path)
    sys.dont_write_bytecode = True


def script_and_arguments(words: list[str]) -> list[str]:
    while words[0].startswith("-"):
        words = words[2:] if words[0] == "-W" else words[1:]
    return words


def run_script(words: list[str], streams: list[IO[str]]) -> None:
    sys.argv = script_and_arguments(words)
    path = os.path.abspath(sys.argv[0])
    sys.path = ([] if "-I" in words else [os.path.dirname(path)]) + LIBRARY_FOLDERS
    vars(sys).update(zip(("stdin", "stdout", "stderr"), streams))
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams))
    module = add_module("__main__", __file__=path, __builtins__=builtins)
    code = 0
    try:
        with open(path, "rb") as file:
            source = file.read()
        exec(compiled(source, path), vars(module))
    except SystemExit as request:
        code = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        print_crash(type(error), error, error.__traceback__)
        code = 1
    if not has_ended:
        atexit._run_exitfuncs()
        for stream in (sys.stdout, *streams[1:]):
            if stream and not stream.closed:
                stream.flush()
        vars(module).clear()  # Closes, and so flushes, the files that the program opened.
    end(code << 8)


def forget_program(known_modules: set[str], streams: list[IO[str]]) -> None:
    sys.settrace(None)
    for module, names in FIRST_NAMES:
        members = vars(module)
        members.update(names)
        for name in members.keys() - names.keys():
            del members[name]
    atexit._clear()
    linecache.clearcache()
    for name in ("__main__", *(sys.modules.keys() - known_modules)):
        path = getattr(sys.modules[name], "__file__", None) or ""
        if name in ("__main__", "solution") or path.startswith(OWN_FOLDERS):
            vars(sys.modules.pop(name)).clear()
    add_module("__main__")
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    # What a stream still holds would otherwise be written in the next run.
    for stream in streams:
        try:
            stream.close()
        except (OSError, ValueError):
            pass
    gc.enable()
    gc.collect()


def run(request: str) -> None:
    """`request` is JSON: the words after python3, the environment, and whether files are new."""
    global has_ended
    words, environment, has_new_files = json.loads(request)
    has_ended = False
    if has_new_files:
        importlib.invalidate_caches()
    os.environ.update(environment)
    for number in (signal.SIGXCPU, signal.SIGPROF):
        signal.signal(number, end_by_signal)
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT + OWN_DEPTH)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    known_modules = set(sys.modules)
    streams = [
        open(number, mode, buffering, encoding="utf-8", errors="surrogateescape", closefd=False)
        for number, mode, buffering in ((0, "r", -1), (1, "w", -1), (2, "w", 1))
    ]
    try:
        run_script(words, streams)
    except BaseException:
        end(120 << 8)
    puli_host.clean_up()
    forget_program(known_modules, streams)
    if len(sys.modules) > len(known_modules):
        gc.freeze()  # So that no later collection walks the library's modules.


LIBRARY_FOLDERS = [folder for folder in sys.path if folder]
imitate_linux()
# The modules that programs assign into, by design or by a slip, with the names that they had.
FIRST_NAMES = [
    (module, dict(vars(module))) for module in (builtins, sys, collections, heapq, itertools, math)
]
gc.freeze()
