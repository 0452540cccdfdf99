package script

import (
	"iter"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// The most characters in a value, to fit a phone, and in a printed line.
const valueWidth, lineWidth = 60, 200

// show writes a value as a student would, clipped.
func show(v starlark.Value) string { return showWithin(v, valueWidth) }

// showWithin stops when its room runs out, so a huge or circular list costs no more than a short one.
func showWithin(v starlark.Value, room int) string {
	if room <= 0 {
		return "…"
	}
	switch v := v.(type) {
	case *starlark.List:
		return "[" + showItems(v.Elements(), nil, room-2) + "]"
	case starlark.Tuple:
		return "(" + showItems(v.Elements(), nil, room-2) + ")"
	case *starlark.Set:
		return "{" + showItems(v.Elements(), nil, room-2) + "}"
	case *starlark.Dict:
		return "{" + showItems(starlark.Elements(v), v, room-2) + "}"
	case starlark.String:
		return strconv.Quote(clip(string(v), room))
	case exact:
		return clip(v.value.Num().String(), valueWidth/2) + "/" + clip(v.value.Den().String(), valueWidth/2)
	}
	return clip(v.String(), max(room, valueWidth/2)) // a short number is never cut
}

// showItems writes a collection's items or, given a dict, its keys with their values.
func showItems(items iter.Seq[starlark.Value], dict *starlark.Dict, room int) string {
	var parts []string
	for item := range items {
		if room <= 0 {
			parts = append(parts, "…")
			break
		}
		part := showWithin(item, room)
		if dict != nil {
			if value, found, _ := dict.Get(item); found {
				part += ": " + showWithin(value, room-len(part))
			}
		}
		parts, room = append(parts, part), room-len(part)-len(", ")
	}
	return strings.Join(parts, ", ")
}

func clip(s string, width int) string {
	for i := range s {
		width--
		if width < 0 {
			return s[:i] + "…"
		}
	}
	return s
}

// commas writes a count with its digits in threes. It is here, and not taken
// from app/text, because every import adds to the interpreter's download.
func commas(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return commas(n) + " " + noun + "s"
}
