package interpreter

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// ValueWidth is the most characters shown of a value, so that it fits a phone. LineWidth is
// the most shown of a printed line.
const (
	ValueWidth = 60
	LineWidth  = 200
)

// Show formats a value as Python source, clipped to ValueWidth.
func Show(v Value) string { return ShowWithin(v, ValueWidth) }

// ShowWithin is Show with a limit of room characters. It stops writing at the limit, so a
// huge or circular list costs no more than a short one.
func ShowWithin(v Value, room int) string {
	w := writer{room: room}
	w.write(v, 0)
	return words.Clip(w.String(), room)
}

// repr implements Python's repr.
func (m *Machine) repr(v Value) (text, error) {
	w := writer{room: exam.MaxItems, strict: true}
	w.write(v, 0)
	return text(w.String()), cmp.Or(w.err, m.allow(w.Len()))
}

// str implements Python's str.
func (m *Machine) str(v Value) (text, error) {
	switch v := v.(type) {
	case text:
		return v, nil
	case exact:
		return text(v.String()), nil
	case *exception:
		if v.Message != nil {
			return text(*v.Message), nil
		}
	}
	return m.repr(v)
}

type writer struct {
	strings.Builder
	room int
	// strict makes it an error to write a value for which CPython's text would differ from ours.
	// A function is one, since CPython prints its address.
	strict bool
	err    error
}

func (w *writer) refuse(reason string) {
	if w.strict && w.err == nil {
		w.err = problem.New("%s", reason)
	}
}

func (w *writer) full() bool { return w.err != nil || w.Len() > 4*w.room } // a letter takes up to four bytes

func (w *writer) write(v Value, depth int) {
	if depth > maxNesting {
		w.refuse("This list lies too deep in others to be written out. Does it hold itself?")
		return
	}
	switch v := v.(type) {
	case starlark.Int:
		digits := v.String()
		if len(strings.TrimPrefix(digits, "-")) > maxTextDigits {
			w.refuse("Python writes no number of over 4,300 digits.")
		}
		w.WriteString(digits)
	case starlark.Bool, starlark.NoneType:
		w.WriteString(v.String())
	case starlark.Float:
		w.WriteString(floatText(float64(v)))
	case exact:
		fmt.Fprintf(w, "Fraction(%v, %v)", v.Num(), v.Denom())
	case text:
		w.WriteString(quote(words.Clip(string(v), w.room)))
	case span:
		fmt.Fprintf(w, "range(%d, %d%s)", v.start, v.stop, words.If(v.step == 1, "", ", "+strconv.Itoa(v.step)))
	case *class:
		fmt.Fprintf(w, "<class '%s'>", words.If(v.name == "Fraction", "fractions.Fraction", v.name))
	default:
		w.writeCollection(v, depth)
	}
}

func (w *writer) writeCollection(v Value, depth int) {
	one := func(item Value) { w.write(item, depth+1) }
	switch v := v.(type) {
	case *list:
		w.writeAll("[", "]", inTurn(v), one)
	case tuple:
		w.writeAll("(", words.If(len(v) == 1, ",)", ")"), inTurn(v), one)
	case *view:
		w.writeAll(v.Type()+"([", "])", v.dict.source(v.part), one)
	case *deque:
		w.writeAll("deque([", "])", v.source(), one)
	case *dict:
		if v.kind != "" {
			w.refuse("Here " + Kind(v) + " cannot be turned into text. Write dict(...) around it first.")
		}
		w.writeAll("{", "}", v.source(pairs), func(pair Value) {
			one(pair.(tuple)[0])
			w.WriteString(": ")
			one(pair.(tuple)[1])
		})
	case *set:
		if v.size == 0 {
			w.WriteString(v.Type() + "()")
		} else {
			w.writeAll(words.If(v.frozen, "frozenset({", "{"), words.If(v.frozen, "})", "}"), v.source(), one)
		}
	default:
		w.refuse(words.Capital(Kind(v)) + " cannot be turned into text here. For an iterator, write list(items) first.")
		w.WriteString("<" + v.Type() + ">")
	}
}

func (w *writer) writeAll(opening, closing string, next source, write func(Value)) {
	w.WriteString(opening)
	for separator := ""; !w.full(); separator = ", " {
		item, _ := next() // no code runs during the writing, so the source cannot fail
		if item == nil {
			break
		}
		w.WriteString(separator)
		write(item)
	}
	w.WriteString(closing)
}

// floatText formats a float as Python does, with the fewest digits that read back as the same float.
func floatText(x float64) string {
	switch size := math.Abs(x); {
	case math.IsInf(x, 0):
		return words.If(x < 0, "-inf", "inf")
	case size >= 1e16 || size < 1e-4 && size > 0:
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Trunc(x):
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func quote(s string) string {
	mark := '\''
	if strings.Contains(s, "'") && !strings.Contains(s, `"`) {
		mark = '"'
	}
	quoted := []byte{byte(mark)}
	for _, r := range s {
		switch {
		case r == mark || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n' || r == '\r' || r == '\t' || r > 0xff && !unicode.IsPrint(r):
			quoted = append(quoted, strings.Trim(strconv.QuoteRune(r), "'")...)
		case !unicode.IsPrint(r):
			quoted = fmt.Appendf(quoted, `\x%02x`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, byte(mark)))
}
