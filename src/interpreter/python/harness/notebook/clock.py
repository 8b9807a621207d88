"""A clock that is the same in every run. Only reading it, and `sleep`, move it."""

import sys
import time

from .cells import cells
from .host import ask

# Enough that nobody divides by zero, and that a loop which waits for the clock ends.
NANOSECONDS_A_READING = 1000
CLOCKS = ("time", "perf_counter", "monotonic", "process_time")


class Clock:
    nanoseconds = 0
    is_explained = False


def reading() -> int:
    caller = sys._getframe(2).f_code.co_filename
    if not Clock.is_explained and (caller in cells or caller == "<timeit-src>"):
        Clock.is_explained = True
        ask("clock")
    # `Timer.autorange` tries ever longer runs until one takes a fifth of a second.
    is_ranging = caller == "<timeit-src>" and sys._getframe(4).f_code.co_name == "autorange"
    Clock.nanoseconds += 10**9 if is_ranging else NANOSECONDS_A_READING
    return Clock.nanoseconds


def seconds() -> float:
    return reading() / 1e9


def nanoseconds() -> int:
    return reading()


def sleep(length: float) -> None:
    Clock.nanoseconds += int(max(length, 0) * 1e9)


def provide() -> None:
    # As static methods, because classes keep them, as they would a built-in function.
    for name in CLOCKS:
        time.__dict__.update({name: staticmethod(seconds), f"{name}_ns": staticmethod(nanoseconds)})
    time.sleep = sleep
