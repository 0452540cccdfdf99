package python

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/python/exam"
)

func TestWhatEarlierCallsLeaveBehindIsNamed(t *testing.T) {
	const count = "\n for i in range(1, n + 1):\n  if n % i == 0: divisors.append(i)\n return len(divisors) == 2"
	for _, c := range []struct {
		task       exam.Task
		code, says string
	}{
		{exam.Prime, "divisors = []\ndef is_prime(n):" + count,
			"it returns True. Earlier calls left something behind in divisors."},
		{exam.Prime, "def is_prime(n, divisors=[]):" + count, "behind in divisors."},
		{
			exam.Prime, "found = 0\ndef is_prime(n):\n global found\n" +
				" for i in range(2, n): found += n % i == 0\n return n > 1 and found == 0", "behind in found.",
		},
		// These are right if they are called in the judge's order, and only then.
		{
			exam.Prime,
			"primes = []\ndef is_prime(n):\n if n > 1000: return all(n % p for p in range(2, isqrt(n) + 1))\n" +
				" if n < 2 or any(n % p == 0 for p in primes): return False\n primes.append(n)\n return True",
			"On a fresh start: is_prime(4) returned True",
		},
		{
			exam.Prime, "primes = [2]\ndef is_prime(n):\n if n < 2 or any(n % p == 0 for p in primes if p < n): " +
				"return False\n primes.append(n)\n return True", "On a fresh start: is_prime(9) returned True",
		},
		{
			exam.Prime, "top = 0\ndef is_prime(n):\n global top\n top = max(top, n)\n" +
				" return n > 1 and all(top % i for i in range(2, isqrt(n) + 1))", "another order",
		},
		{
			exam.Chance, "p = {}\ndef chance(t):\n p[t] = sum(p.get(t - f, Fraction(1)) for f in range(2, " +
				"7)) / 6 if t else 1\n return p[t]", "On a fresh start: chance(3)",
		},
		{
			exam.Chance, "p = {}\ndef chance(t):\n p[t] = sum(p[t - f] if t > f else Fraction(1) for f in range(2, " +
				"7)) / 6 if t else 1\n return p[t]", "On a fresh start: Line 3",
		},
		{exam.Pig, "rolls = [0]\ndef hold(me, rival, turn):\n rolls[0] += 1\n return rolls[0] % 5 == 0",
			"does not always give the same answer"},
	} {
		if v := check(c.task, c.code); v.Grade != exam.Wrong && v.Grade != exam.Error ||
			!strings.Contains(wording(v), c.says) {
			t.Errorf("%s\n%s", c.code, wording(v))
		}
	}
}

func TestHonestMemosAreNotBlamed(t *testing.T) {
	for task, code := range map[exam.Task]string{
		exam.Prime: "flags = []\ndef is_prime(n):\n if not flags: flags.extend(k > 1 and all(k % d for d in " +
			"range(2, isqrt(k) + 1)) for k in range(5000))\n" +
			" return flags[n] if n < 5000 else all(n % d for d in range(2, isqrt(n) + 1))",
		exam.Chance: "from functools import cache\n@cache\n" +
			"def chance(t): return Fraction(1) if t <= 0 else sum(chance(t - f) for f in range(2, 7)) / 6",
		exam.TwentyOne: "turns = [0]\ndef move(t, g, m):\n" +
			" turns[0] += 1\n return (g - t) % (m + 1) or 1 + turns[0] % m",
		exam.Pig: "memo = {}\ndef hold(me, rival, turn): return turn >= memo.setdefault(me, 20)",
	} {
		if v := check(task, code); v.Grade != exam.Right && v.Grade != exam.Scored {
			t.Errorf("%s\n%s", code, wording(v))
		}
	}
	if says := wording(check(exam.Prime,
		"calls = []\ndef is_prime(n):\n calls.append(n)\n return n > 1")); strings.Contains(says, "behind") {
		t.Error(says)
	}
}

func TestAWholeCheckHasATimeLimit(t *testing.T) {
	m := newMachine(signatures[exam.Pig], &pulse{report: ignore}, nil)
	if err := m.load(exam.Pig.Starter()); err != nil {
		t.Fatal(err)
	}
	m.Allowed = time.Nanosecond
	if v := checkPig(m); v.Grade != exam.Error || !strings.Contains(v.Headline, "whole check") {
		t.Error(wording(v))
	}
}

func TestASuspensionIsNotCountedAsTime(t *testing.T) {
	suspend := sync.OnceFunc(func() { time.Sleep(1500 * time.Millisecond) })
	m := newMachine(signatures[exam.Prime], &pulse{report: func(float64) { suspend() }}, nil)
	m.Allowed = time.Second
	if err := m.load("for i in range(1000): pass\nfor i in range(1000): pass\ndef is_prime(n): pass"); err != nil {
		t.Error(err)
	}
}
