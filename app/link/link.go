// Package link reads and writes the query string that holds a page's state.
package link

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Query is a query string under construction. It keeps its order, so links read well.
type Query []string

// Text adds a parameter unless it has its usual value.
func (q Query) Text(name, value, usual string) Query {
	if value == usual {
		return q
	}
	// Commas and slashes are legal in a query, and these links are read by people.
	escaped := readable.Replace(url.QueryEscape(value))
	return append(slices.Clip(q), name+"="+escaped)
}

var readable = strings.NewReplacer("%2C", ",", "%2F", "/", "+", "%20")

// Int adds a number unless it has its usual value.
func (q Query) Int(name string, value, usual int) Query {
	return q.Text(name, strconv.Itoa(value), strconv.Itoa(usual))
}

// Ints adds a list of numbers unless it is the usual one.
func (q Query) Ints(name string, values, usual []int) Query {
	return q.Text(name, Join(values), Join(usual))
}

// Choice adds the chosen one of names, unless it is the first.
func (q Query) Choice(name string, chosen int, names []string) Query {
	return q.Text(name, names[chosen], names[0])
}

// Flag adds name=1 if on.
func (q Query) Flag(name string, on bool) Query {
	if on {
		return q.Text(name, "1", "")
	}
	return q
}

// Without drops a parameter.
func (q Query) Without(name string) Query {
	return slices.DeleteFunc(slices.Clone(q), func(pair string) bool { return strings.HasPrefix(pair, name+"=") })
}

// String returns the query with its question mark, or nothing if it is empty.
func (q Query) String() string {
	if len(q) == 0 {
		return ""
	}
	return "?" + strings.Join(q, "&")
}

// Join writes numbers with commas between them.
func Join(values []int) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Itoa(value)
	}
	return strings.Join(texts, ",")
}

// Split cuts a list at commas and white space.
func Split(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// ParseInts reads a list of 1 to most numbers, each from low to high.
func ParseInts(list string, most, low, high int) ([]int, bool) {
	var values []int
	for _, text := range Split(list) {
		value, err := strconv.Atoi(text)
		if err != nil || value < low || value > high {
			return nil, false
		}
		values = append(values, value)
	}
	return values, len(values) >= 1 && len(values) <= most
}
