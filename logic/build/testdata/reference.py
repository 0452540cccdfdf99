"""Reads a JSON list of listings, and writes whether each is right for its stage.

It shares nothing with the Go code: it turns the pseudocode's text into Python, and has judges of its own.
"""
import json
import re
import sys
from fractions import Fraction
from math import isqrt

RULES = [
    ("−", "-"), ("×", "*"), ("÷", "/"), ("√n", "isqrt(n)"), (" mod ", " % "), ("≥", ">="), (" = ", " == "), ("←", "="),
    (r"p\[t\] = (\d)", r"p[t] = Fraction(\1)"),
    (r"for odd i from (.*) to (.*):", r"for i in range(\1, \2 + 1, 2):"),
    (r"for (\w+) from (.*) down to (.*):", r"for \1 in range(\2, \3 - 1, -1):"),
    (r"for (\w+) from (.*) to (.*):", r"for \1 in range(\2, \3 + 1):"),
    (r"if (\w) divides (\w)", r"if divides(\1, \2)"), ("n is even", "divides(2, n)"),
    (r"add (.*) to (.*)", r"\2 += \1"), (r"(?:print|say) “(.*)”", r"say('\1')"), (r"print (p.*)", r"say(\1)"),
    ("otherwise if", "elif"), ("otherwise", "else"), ("repeat", "while tick()"), ("leave the loop", "break"), ("stop", "raise Stop"),
    ("greet the user", "say('hello')"), ("say goodbye", "say('bye')"), ("announce the move", "say((who, next_move, running_total))"),
    ("ask for and read next_move", "next_move = read()"), (r"make a (\w+) move", r"call('\1')"),
]


class Stop(Exception):
    pass


def compiled(listing):
    text = "\n".join(listing)
    for pattern, replacement in RULES:
        text = re.sub(pattern, replacement, text)
    return compile(text, "listing", "exec")


def run(code, **names):
    said = []
    names.update(say=said.append, isqrt=isqrt, Fraction=Fraction, Stop=Stop)
    try:
        exec(code, names)
    except Stop:
        pass
    return said


def prime(code, stage):
    for n in range(3 if stage == 2 else 1, 1100):
        trials = []

        def divides(d, m):
            trials.append(m % d == 0 and m == n and 1 < d < n)
            return m % d == 0

        want = "prime" if n > 1 and all(n % d for d in range(2, isqrt(n) + 1)) else "not prime"
        if set(run(code, n=n, divides=divides)) != {want}:
            return False
        if stage > 1 and n == 997 and len(trials) > 32 or stage == 4 and any(trials[:-1]):
            return False
    return True


def chance(code, stage):
    reach = [Fraction(1)] * 6
    for target in range(31):
        p = {}
        said = run(code, target=target, p=p)
        below = {p.get(t) for t in range(target)}
        cells = all(p.get(target + t) == 1 for t in range(6)) and below <= ({0, None} if stage == 1 else {0})
        if not (cells if stage < 3 else set(said) == {reach[0]}):
            return False
        reach.insert(0, sum(reach[1:6]) / 6)
    return True


PARTS = {
    "main": compiled(["greet the user", "running_total ← 0", "repeat:", " make a computer move", " if running_total = goal:",
                      "  say “I win”", "  leave the loop", " make a user move", " if running_total = goal:", "  say “You win”",
                      "  leave the loop", "say goodbye"]),
    "computer": compiled(["next_move ← 1", "add next_move to running_total", "announce the move"]),
    "user": compiled(["repeat:", " ask for and read next_move", " if next_move < 1 or next_move > max_move:", "  say “out of range”",
                      " otherwise if running_total + next_move > goal:", "  say “past the goal”", " otherwise:",
                      "  add next_move to running_total", "  announce the move", "  leave the loop"]),
}


def transcript(parts, goal, typed, best=None):
    said, ticks, typed = [], iter(range(300)), list(typed)

    def read():
        said.append("?")
        if not typed:
            raise Stop
        return typed.pop(0)

    def call(part):
        names["who"] = part
        names["n"] += part == "computer"
        exec(parts[part], names)

    names = dict(say=said.append, read=read, call=call, tick=lambda: next(ticks) >= 0, goal=goal, max_move=3, n=0, best=best)
    try:
        exec(parts["main"], names)
    except Stop:
        pass
    return said


BEST = compiled(["next_move ← best(running_total)", "add next_move to running_total", "announce the move"])


def twentyone(code, stage):
    parts = {**PARTS, ["main", "computer", "user", "computer", "computer"][stage - 1]: code}
    games = [(goal, ()) for goal in ([21, 13, 5, 1] if stage == 4 else range(11, 0, -1))]
    while games:
        goal, typed = games.pop()
        got = transcript(parts, goal, typed)
        moves = iter([said[1] for said in got if said[0] == "computer"])

        def best(total):
            made = next(moves, 1)
            return (goal - total) % 4 or (made if 1 <= made <= 3 else 1)

        if got != transcript({**PARTS, "computer": BEST} if stage > 3 else PARTS, goal, typed, best):
            return False
        if got[-1] == "?" and len(typed) < 8:
            slips = sum(said in ("out of range", "past the goal") for said in got)
            tried = range(-1, 6) if goal < 7 and slips < 2 else range(1, 4) if slips == 0 else []
            games += [(goal, typed + (move,)) for move in tried]
    return True


def right(arrangement):
    code = compiled(arrangement["Listing"])
    try:
        return globals()[arrangement["Task"]](code, arrangement["Stage"])
    except (NameError, KeyError, ZeroDivisionError, StopIteration):
        return False


json.dump([right(arrangement) for arrangement in json.load(sys.stdin.buffer)], sys.stdout)
