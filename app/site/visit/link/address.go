package link

import (
	"strings"
	"unicode"
)

// Cut splits an address into its path and its parameters, which may follow ? or # or both. It undoes the HTML
// escaping and trailing punctuation that a link picks up in mail or in a sentence.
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

// trimPunctuation removes the punctuation of a surrounding sentence from the end of an address. It keeps a
// balanced bracket, the dots of 0.333... and the ! of 5!, which belong to the link.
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
