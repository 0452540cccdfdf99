package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Reader hands out a link's parameters. A bad one gives its usual value and
// leaves a note in Problems, so a page always has something that works.
type Reader struct {
	values, raw map[string]string
	Problems    []string
}

// Read parses a query string, with or without its question mark.
func Read(query string) *Reader {
	r := &Reader{values: map[string]string{}, raw: map[string]string{}}
	for pair := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		// url.ParseQuery would silently drop q=12.5%, which people do type.
		r.values[name], r.raw[name] = unescape(value), value
	}
	return r
}

func unescape(text string) string {
	var plain []byte
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		plain = append(plain, c)
	}
	return strings.ToValidUTF8(string(plain), "\uFFFD")
}

// Text returns a parameter as it stands, or usual if it is absent or empty.
func (r *Reader) Text(name, usual string) string { return cmp.Or(r.values[name], usual) }

// Expression returns arithmetic, on one line. A + in a link means a space, but
// people type n=2^32+1, so it is a plus wherever only that makes sense.
func (r *Reader) Expression(name, usual string) string {
	text := r.Text(name, usual)
	if strings.Contains(r.raw[name], "+") {
		withPlus := unescape(strings.ReplaceAll(r.raw[name], "+", "%2B"))
		_, spaceErr := fraction.ReadWhole(text)
		_, plusErr := fraction.ReadWhole(withPlus)
		if plusErr == nil && spaceErr != nil {
			text = withPlus
		}
	}
	return strings.NewReplacer("\r", " ", "\n", " ").Replace(text)
}

// Reject notes that a parameter is not what is allowed.
func (r *Reader) Reject(name, allowed string) {
	r.Problems = append(r.Problems, fmt.Sprintf("In the link, %s must be %s, not “%s”.", name, allowed, words.Clip(r.values[name], 40)))
}

// Int returns a whole number from low to high.
func (r *Reader) Int(name string, usual, low, high int) int {
	if r.values[name] == "" {
		return usual
	}
	value, err := strconv.Atoi(strings.TrimSpace(r.values[name]))
	if err != nil || value < low || value > high {
		r.Reject(name, words.Range(low, high))
		return usual
	}
	return value
}

// Ints returns a list of 1 to most whole numbers, each from low to high.
func (r *Reader) Ints(name string, usual []int, most, low, high int) []int {
	if r.values[name] == "" {
		return usual
	}
	values, ok := ParseInts(r.values[name], most, low, high)
	if !ok {
		r.Reject(name, fmt.Sprintf("a list of 1 to %d numbers, each from %d to %d", most, low, high))
		return usual
	}
	return values
}

// Choice returns the index of the parameter among names. The first is the usual one.
func (r *Reader) Choice(name string, names []string) int {
	chosen := slices.Index(names, strings.ToLower(r.Text(name, names[0])))
	if chosen < 0 {
		r.Reject(name, words.List(names, "or"))
	}
	return max(chosen, 0)
}

// Flag reports whether a parameter is 1.
func (r *Reader) Flag(name string) bool { return r.Choice(name, []string{"0", "1"}) == 1 }

// MaxSeed is the largest seed in a link.
const MaxSeed = 999_999_999
