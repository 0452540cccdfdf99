// Package words turns numbers and errors into text for people.
package words

import (
	"math"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Sentence gives an error a capital letter and a full stop.
func Sentence(err error) string { return Capital(err.Error()) + "." }

// Capital makes the first letter a capital.
func Capital(text string) string {
	if text != "" && text[0] >= 'a' && text[0] <= 'z' {
		return string(text[0]-'a'+'A') + text[1:]
	}
	return text
}

// Clip shortens text to at most limit characters.
func Clip(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// List joins items as in "a, b or c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Numbers joins numbers as List joins words. It leaves out the middle of a long list.
func Numbers(values []int, conjunction string) string {
	const head, tail = 9, 2
	var items []string
	for i, value := range values {
		if i < head || i >= len(values)-tail || len(values) == head+tail+1 {
			items = append(items, strconv.Itoa(value))
		} else if i == head {
			items = append(items, "…")
		}
	}
	return List(items, conjunction)
}

// Range says what a number field or parameter allows.
func Range(low, high int) string {
	return "a whole number from " + Count(low) + " to " + Count(high)
}

// Count writes a number with its digits in threes.
func Count(n int) string { return Grouped(strconv.Itoa(n)) }

// Plural writes a count with its noun, as in "1 stone" and "2 stones".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

// Grouped puts commas into a run of digits.
func Grouped(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Folded leaves out the middle of a number with more than limit digits, and says how long it is.
func Folded(digits string, limit int) string {
	if len(digits) <= limit {
		return digits
	}
	kept := min(limit/4, 12)
	return digits[:kept] + "…" + digits[len(digits)-kept:] + " (" +
		Count(len(strings.TrimLeft(digits, "-−"))) + " digits)"
}

// Minus swaps a leading hyphen for a true minus sign.
func Minus(number string) string {
	if size, negative := strings.CutPrefix(number, "-"); negative {
		return "−" + size
	}
	return number
}

// Percent writes a chance as a percentage with two places.
func Percent(chance float64) string {
	return strconv.FormatFloat(100*min(max(chance, 0), 1), 'f', 2, 64) + "%"
}

// Raised writes a number as a superscript.
func Raised(n int) string {
	return strings.Map(func(r rune) rune {
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")[strings.IndexRune("0123456789-", r)]
	}, strconv.Itoa(n))
}

// Significant writes d.ddd × 10^exponent, in plain decimals where that is short.
func Significant(digits string, exponent int) string {
	switch {
	case exponent < -4 || exponent >= 9:
		return digits[:1] + "." + digits[1:] + "\u00a0×\u00a010" + Raised(exponent)
	case exponent < 0:
		return "0." + strings.Repeat("0", -exponent-1) + digits
	case exponent+1 < len(digits):
		return digits[:exponent+1] + "." + digits[exponent+1:]
	}
	return Grouped(digits + strings.Repeat("0", exponent+1-len(digits)))
}

// FromLog returns count significant digits of 10^log, and their exponent.
func FromLog(log float64, count int) (digits string, exponent int) {
	whole := math.Floor(log)
	// Adding 1e-7 keeps an exact tie, such as 0.03125, from being rounded down because of floating-point error.
	digits = strconv.FormatFloat(math.Round(math.Pow(10, log-whole+float64(count-1))+1e-7), 'f', 0, 64)
	return digits[:count], int(whole) + len(digits) - count
}

// If returns yes if the condition holds, and otherwise no. It lets a choice of words stay
// inside the expression that builds the sentence.
func If(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Joined writes every one of some numbers, with a separator between them.
func Joined(values []int, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Itoa(value)
	}
	return strings.Join(texts, separator)
}

// Fraction writes a fraction as people do, so 3/1 is 3.
func Fraction(f fraction.Fraction) string { return Minus(strings.TrimSuffix(f.String(), "/1")) }

// Unbroken puts no-break spaces into each short list of numbers and each sum, so that it stays on one line.
func Unbroken(text string) string {
	const noBreak, mostJoined = "\u00a0", 22
	numeric := func(word string) bool { return strings.Trim(word, "0123456789n(),.:?+−×=/") == "" && word != "" }
	var out strings.Builder
	parts, run := strings.Split(text, " "), 0
	for i, word := range parts {
		run += len(word)
		if i > 0 && numeric(word) && numeric(parts[i-1]) && !strings.HasSuffix(parts[i-1], ".") && run <= mostJoined {
			out.WriteString(noBreak)
		} else if i > 0 {
			out.WriteString(" ")
			run = len(word)
		}
		out.WriteString(word)
	}
	return out.String()
}

// Span writes a range of whole numbers, such as "1 to 4", or a single number if first and last are equal.
func Span(first, last int, joiner string) string {
	return strconv.Itoa(first) + If(last > first, joiner+strconv.Itoa(last), "")
}

// Runs lists numbers in rising order, and writes three or more consecutive ones as a range: "1 to 4, 7 and 8".
func Runs(numbers []int) string {
	var parts []string
	for from := 0; from < len(numbers); {
		to := from
		for to+1 < len(numbers) && numbers[to+1] == numbers[to]+1 {
			to++
		}
		if to == from+1 {
			to = from
		}
		parts = append(parts, Span(numbers[from], numbers[to], " to "))
		from = to + 1
	}
	return List(parts, "and")
}
