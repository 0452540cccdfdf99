"""Reads a JSON list of programs. For each, writes what its f() returns in CPython, or null for an error."""
import json
import math
import sys
import warnings
from fractions import Fraction

warnings.simplefilter("ignore")


def plain_sum(items, start=0):
    """From 3.12 sum() corrects the rounding of floats. The site follows 3.11."""
    for item in items:
        start = start + item
    return start


def run(code):
    names = {"math": math, "Fraction": Fraction, "__name__": "__main__", "print": lambda *args, **options: None}
    if sys.version_info >= (3, 12):
        names["sum"] = plain_sum
    try:
        exec(code, names)
        return repr(names["f"]())
    except Exception:
        return None
    finally:
        sys.setrecursionlimit(1000)


json.dump([run(code) for code in json.load(sys.stdin.buffer)], sys.stdout)
