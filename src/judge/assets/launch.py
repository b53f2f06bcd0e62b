"""Starts a learner's Python program.

launch.py check FILE          compile it only
launch.py run FILE NAME       call its function NAME
launch.py serve FILE [NAME]   fork a fresh process for each request of the warden
"""

from __future__ import annotations

import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False  # Importing typing's own would slow every start.
if TYPE_CHECKING:
    from typing import Callable

VALUE_CHANNEL = 3
# Where a program names one of these, the server loads it once for all tests.
COMMON_MODULES = """bisect collections copy dataclasses decimal fractions functools heapq itertools
json math operator pprint queue random re string threading typing""".split()


def compile_whole(path: str) -> list[tuple[CodeType, bool]]:
    with open(path, "rb") as file:
        return [(compile(file.read(), path, "exec", dont_inherit=True), False)]


def compile_without_calls(path: str, name: str) -> list[tuple[CodeType, bool]]:
    """The top-level statements but for leftover test code: calls of `name`, which would take time
    and spoil globals, and reading of input. Those that follow it are marked: they may need it."""
    import __future__
    import ast

    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    definitions = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    callers = {name, "input", "open"}
    pieces = []
    flags = 0
    after_call = False
    for statement in statements:
        calls = any(
            getattr(node.func, "id", None) in callers
            or getattr(node.func, "attr", None) in (name, "read", "readline", "readlines")
            for node in ast.walk(statement)
            if isinstance(node, ast.Call)
        )
        if calls and isinstance(statement, ast.FunctionDef):
            callers.add(statement.name)
        if calls and not isinstance(statement, definitions):
            after_call = True
            continue
        code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        pieces.append((code, after_call and not isinstance(statement, definitions)))
    return pieces


def function_of(module: ModuleType, name: str) -> Callable[..., object]:
    """At the top level, or else in a class, as other sites want it."""
    owner: object = module
    for value in vars(module).values():
        if not hasattr(owner, name) and isinstance(value, type) and hasattr(value, name):
            owner = value()
    function: Callable[..., object] = getattr(owner, name)
    return function


def run(path: str, pieces: list[tuple[CodeType, bool]], name: str, module: ModuleType) -> None:
    sys.argv = [path]
    module.__file__ = path
    sys.modules[module.__name__] = module
    for code, may_fail in pieces:
        try:
            exec(code, vars(module))
        except (NameError, EOFError):
            if not may_fail:
                raise
    if name:
        import json

        arguments = json.loads(b"[" + os.pread(0, 1 << 20, 0) + b"]")
        value = function_of(module, name)(*arguments)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        os.write(VALUE_CHANNEL, f"{value}\n".encode())


def run_and_exit(path: str, pieces: list[tuple[CodeType, bool]], name: str) -> None:
    """Ends as the interpreter would, but without taking it apart."""
    import atexit

    module = ModuleType("solution" if name else "__main__")
    status = 0
    try:
        run(path, pieces, name, module)
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        status = 1
    try:
        if "threading" in sys.modules:
            getattr(sys.modules["threading"], "_shutdown")()
        atexit._run_exitfuncs()
        if not sys.stdout.closed:
            sys.stdout.flush()
        vars(module).clear()  # Closes, and so flushes, the files that the program opened.
        sys.stderr.flush()
    finally:
        os._exit(status)


def serve(path: str, pieces: list[tuple[CodeType, bool]], name: str) -> None:
    import gc
    import socket

    with open(path, "rb") as file:
        words = file.read().replace(b",", b" ").split()
    for module in COMMON_MODULES:
        if module.encode() in words or (name and module == "json"):
            __import__(module)
    __import__("atexit")
    warden = socket.socket(fileno=os.dup(0))
    gc.freeze()  # So that no child copies the server's pages just to collect garbage.
    while True:
        folder, channels, _, _ = socket.recv_fds(warden, 4096, 4)
        if not folder:
            return
        child = os.fork()
        if child == 0:
            os.setsid()
            warden.close()
            for number, channel in enumerate(channels):
                os.dup2(channel, number)
                os.close(channel)
            os.chdir(folder)
            run_and_exit(path, pieces, name)
        for channel in channels:
            os.close(channel)
        warden.send(b"%d" % child)
        _, status, used = os.wait4(child, 0)
        warden.send(b"%d %f %d" % (status, used.ru_utime + used.ru_stime, used.ru_maxrss))


def main() -> None:
    action, path, name = (sys.argv[1:] + [""])[:3]
    try:
        pieces = compile_without_calls(path, name) if name else compile_whole(path)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    if action == "run":
        run_and_exit(path, pieces, name)
    elif action == "serve":
        serve(path, pieces, name)


main()
