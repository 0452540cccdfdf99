package link

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Query is the name=value pairs of an address. It keeps their order, so links read well.
type Query []string

// Commas and slashes are legal in a query, and these links are read by people.
var readable = strings.NewReplacer("%2C", ",", "%2F", "/", "+", "%20")

// With returns the query with one more parameter.
func (q Query) With(name, value string) Query {
	escaped := readable.Replace(url.QueryEscape(value))
	// A final full stop or comma is escaped, or Cut would take it for the end of a sentence.
	if last := len(escaped) - 1; last >= 0 && (escaped[last] == '.' || escaped[last] == ',') {
		escaped = escaped[:last] + words.If(escaped[last] == '.', "%2E", "%2C")
	}
	return append(slices.Clip(q), name+"="+escaped)
}

// Only returns the query with just some of its parameters.
func (q Query) Only(names ...string) Query {
	others := q.Without(names...)
	return slices.DeleteFunc(slices.Clone(q), func(pair string) bool { return slices.Contains(others, pair) })
}

// Without returns the query less some parameters.
func (q Query) Without(names ...string) Query {
	return slices.DeleteFunc(slices.Clone(q), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return slices.Contains(names, name)
	})
}

// longestQuery leaves room for a host and a path in the 2,000 characters that every host accepts.
const longestQuery = 1850

// String returns the query with its question mark, or nothing if it is empty. A long one follows # instead,
// because a browser does not send that part to the server, which might refuse it.
func (q Query) String() string {
	if len(q) == 0 {
		return ""
	}
	pairs := strings.Join(q, "&")
	return words.If(len(pairs) > longestQuery, "#", "?") + pairs
}

// unescape decodes a query value, and leaves a bare % as it is. url.QueryUnescape would refuse q=12.5%, which
// people do type.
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

// Join writes numbers with commas between them.
func Join(values []int) string { return words.Joined(values, ",") }

// Split cuts a list at commas and white space.
func Split(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
