package collect

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// opening is what comes just before a hand-in in a link.
const opening = handin.Parameter + "="

// headerLength is enough of a hand-in to hold its version, length and checksum, which identify it.
const headerLength = 18

// searchText reads every hand-in in the text of a file.
func (c *collector) searchText(file download.File, text string) {
	parts := strings.Split(repairMail(text), opening)
	if len(parts) == 1 {
		c.empty = append(c.empty, file.Origin)
	}
	line, before := 1, joinHeader(parts[0])
	for i, part := range parts[1:] {
		c.report(0)
		part = joinHeader(part)
		header := headerOf(part)
		line += strings.Count(parts[i], "\n")
		// An HTML editor may follow a link's whole address with a shortened copy as its text. That copy is no fault.
		insideLink := strings.Contains(before, ">") && !strings.Contains(before, "</")
		shortened := insideLink && c.seen[headerOf(before)] && strings.HasPrefix(before, header)
		switch in, err := handin.Read(part); {
		case c.count > results.MaxHandIns:
			return
		case err != nil && !shortened:
			c.trouble(fmt.Sprintf("%s, line %d", file.Origin, line), "a hand-in cannot be read, because "+err.Error())
		case err == nil && !c.seen[header]:
			c.seen[header] = true
			typed := in.Name
			in.Name = tidy(typed)
			c.found = append(c.found, located{in, file, typed})
			c.count++
		}
		before = part
	}
}

// headerOf returns the header at the start of a text, or as much of it as is there.
func headerOf(text string) string {
	text = text[:min(len(text), headerLength)]
	isForeign := func(r rune) bool { return r != '.' && !unicode.IsDigit(r) && !unicode.IsLower(r) }
	if end := strings.IndexFunc(text, isForeign); end >= 0 {
		text = text[:end]
	}
	return strings.TrimRight(text, ".")
}
