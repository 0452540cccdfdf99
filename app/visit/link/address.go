package link

import "strings"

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
	for address != "" {
		rest, last := address[:len(address)-1], address[len(address)-1:]
		opener := map[string]string{")": "(", "]": "[", "}": "{"}[last]
		stray := opener != "" && strings.Count(unescape(address), last) > strings.Count(unescape(address), opener)
		if !stray && !strings.Contains(".,;:!", last) || strings.HasSuffix(address, "..") {
			break
		}
		address = rest
	}
	return address
}

// word drops the quotation marks that a browser has escaped, from a value that is no free text.
func word(text string) string { return strings.TrimRight(text, `"'’”>»?.,;:!)`) }
