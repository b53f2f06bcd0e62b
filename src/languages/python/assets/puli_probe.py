"""The probe of a Python program; languages/diagnostics.hpp says what it does."""

from __future__ import annotations

import json
import mmap
import os
import reprlib
import resource
import signal
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any, Callable

import puli_check

NO_METER, COUNTS, TIME, MEMORY, TRACE, DEPTH = range(6)
MOST_TRACED_STEPS = 1000

Tracer = Callable[[FrameType, str, Any], Any]


class Brief(reprlib.Repr):
    """A value in a few words, with the items of any collection."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdeque = self.maxset = self.maxdict = 16
        self.maxstring = self.maxother = 80
        self.maxlevel = 3

    def repr_defaultdict(self, value: dict[object, object], level: int) -> str:
        return self.repr_dict(value, level)


def step_tracer() -> Tracer:
    """Each step has the values from before its line runs, and what is returned or raised."""
    file = os.open("puli_trace", os.O_WRONLY | os.O_CREAT)
    brief = Brief().repr
    steps = depth = 0

    def trace(frame: FrameType, event: str, value: Any) -> Tracer | None:
        nonlocal steps, depth
        code = frame.f_code
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return None
        if event == "call":
            depth += 1
            return trace
        # The launcher has put a line of its own there.
        if event == "line" and frame.f_lineno == code.co_firstlineno and code.co_argcount:
            return trace
        steps += 1
        if steps > MOST_TRACED_STEPS:
            os._exit(0)
        used = {n: frame.f_globals[n] for n in code.co_names if n in frame.f_globals}
        shown = [
            [name, brief(one)]
            for name, one in {**frame.f_locals, **used}.items()
            if not name.startswith("__") and not callable(one) and type(one) is not type(os)
        ]
        result = brief(value[1] if event == "exception" else value)
        step = [frame.f_lineno or 0, event, code.co_name, depth, shown, result]
        os.write(file, json.dumps(step).encode() + b"\n")
        depth -= event == "return"
        return trace

    return trace


def peak_bytes() -> float:
    return 1024.0 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def line_tracer(meter: int) -> Tracer:
    with open("puli_probe", "r+b") as file:
        cells: Any = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
    read = peak_bytes if meter == MEMORY else time.perf_counter
    last_line, last_reading, depth, least_cost = 0, read(), 0, 0.0

    def trace(frame: FrameType, event: str, _: Any) -> Tracer:
        nonlocal last_line, last_reading, depth, least_cost
        cells[2 * last_line + 1] += max(read() - last_reading - least_cost, 0)
        # Reporting a call or a return takes longer than most lines do, and is none of their work.
        least_cost = 0 if event == "line" or meter == MEMORY else 2e-6
        last_line = frame.f_lineno or 0
        if event == "line":
            cells[2 * last_line] += 1
        elif event == "call":
            frame.f_trace_lines = meter != DEPTH
            depth += 1
            if depth > cells[0]:
                cells[0] = depth
                cells[2 * last_line] += meter == DEPTH
        elif event == "return":
            depth -= 1
            caller = frame.f_back
            while caller and caller.f_code.co_filename != frame.f_code.co_filename:
                caller = caller.f_back
            last_line = (caller and caller.f_lineno) or 0
        # The probe's own time is charged to no line.
        last_reading = read()
        return trace

    return trace


def follow_order(code: CodeType, name: str, types: str) -> CodeType:
    """Returns the code to run, and has it measured from now on."""
    with open("puli_order", encoding="ascii") as file:
        edit, meter, _, seconds = map(float, file.read().split())
    path = code.co_filename
    if edit:
        with open("puli_edit", encoding="utf-8") as file:
            code = puli_check.compile_program(file.read(), path, name, types)[0]
    signal.setitimer(signal.ITIMER_PROF, seconds)
    if meter == DEPTH:
        sys.setrecursionlimit(10**8)
        vars(sys).update(setrecursionlimit=lambda limit: None)
    if meter != NO_METER:
        trace = step_tracer() if meter == TRACE else line_tracer(int(meter))

        def on_call(frame: FrameType, event: str, value: Any) -> Any:
            return trace(frame, event, value) if frame.f_code.co_filename == path else None

        threading.settrace(on_call)
        sys.settrace(on_call)
    return code
