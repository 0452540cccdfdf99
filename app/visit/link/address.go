package link

import (
	"strings"
	"unicode"
)

// Cut parts an address into its path and its parameters, which may follow ? or
// # or both. It undoes what mail and prose do to a link.
func Cut(address string) (path, query string) {
	address = trimPunctuation(address)
	for _, escaped := range []string{"&amp%3B", "&amp;", "&#38;", "&#038;", "&#x26;"} {
		for strings.Contains(address, escaped) { // mail may escape it twice
			address = strings.ReplaceAll(address, escaped, "&")
		}
	}
	address, fragment, _ := strings.Cut(address, "#")
	path, query, _ = strings.Cut(address, "?")
	return path, query + "&" + strings.TrimPrefix(fragment, "?")
}

// trimPunctuation drops the end of a sentence. A bracket with a partner, and the dots of 0.333..., belong to the link.
func trimPunctuation(address string) string {
	stray, plain := map[byte]int{}, unescape(address)
	for _, pair := range []string{"()", "[]", "{}"} {
		stray[pair[1]] = strings.Count(plain, pair[1:]) - strings.Count(plain, pair[:1])
	}
	for address != "" && !strings.HasSuffix(address, "..") {
		last := address[len(address)-1]
		if stray[last]--; stray[last] < 0 && strings.IndexByte(".,;:!", last) < 0 {
			break
		}
		address = address[:len(address)-1]
	}
	return address
}

// word drops any mark that ends a value which is no free text, such as a quotation mark that a browser has escaped.
func word(text string) string {
	if trimmed := strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsPunct(r) && r != '%' || r == '>' }); trimmed != "" {
		return trimmed
	}
	return text
}
