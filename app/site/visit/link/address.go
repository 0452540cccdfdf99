package link

import (
	"strings"
	"unicode"
)

// Cut parts an address into its path and its parameters, which may follow ? or
// # or both. It undoes what mail and prose do to a link.
func Cut(address string) (path, query string) {
	address = trimPunctuation(address)
	for _, escaped := range []string{"&amp%3B", "&amp%3b", "&amp;", "&#38;", "&#038;", "&#x26;"} {
		for strings.Contains(address, escaped) { // mail may escape it twice
			address = strings.ReplaceAll(address, escaped, "&")
		}
	}
	address, fragment, _ := strings.Cut(address, "#")
	path, query, _ = strings.Cut(address, "?")
	for _, mark := range []string{"!", "%22", "%3E"} {
		path = trimPunctuation(strings.TrimSuffix(path, mark))
	}
	return path, query + "&" + strings.TrimPrefix(fragment, "?")
}

// trimPunctuation drops the end of a sentence. A bracket with a partner, the dots of 0.333...
// and the ! of 5! belong to the link.
func trimPunctuation(address string) string {
	stray, plain := map[byte]int{}, unescape(address)
	for _, pair := range []string{"()", "[]", "{}"} {
		stray[pair[1]] = strings.Count(plain, pair[1:]) - strings.Count(plain, pair[:1])
	}
	for address != "" && !strings.HasSuffix(address, "..") {
		last := address[len(address)-1]
		stray[last]--
		if stray[last] < 0 && strings.IndexByte(".,;:", last) < 0 {
			break
		}
		address = address[:len(address)-1]
	}
	return address
}

func endsProse(r rune) bool { return unicode.IsPunct(r) && r != '%' || r == '>' }
