package collect

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/work/handin"
)

var (
	lineBreaks = strings.NewReplacer("\r", "", "\n", "")
	// softBreaks are how quoted-printable mail splits a long line.
	softBreaks     = strings.NewReplacer("=\r\n", "", "=\n", "")
	brokenOpenings = newOpeningRepairer()
)

// newOpeningRepairer restores an opening whose equals sign has been escaped, or that has a line break in it.
func newOpeningRepairer() *strings.Replacer {
	var pairs []string
	for _, equals := range []string{"%3D", "%3d", "&#61;", "&#x3D;", "&#x3d;", "=3D"} {
		pairs = append(pairs, handin.Parameter+equals, opening)
	}
	for at := 1; at <= len(opening); at++ {
		for _, gap := range []string{"\n", "\r\n", "<wbr>", "\u00ad", "\u200b"} {
			pairs = append(pairs, opening[:at]+gap+opening[at:], opening)
		}
	}
	return strings.NewReplacer(pairs...)
}

// repairMail undoes what mail programs and editors do to the opening of a hand-in, so that it can be found.
func repairMail(text string) string {
	if strings.Contains(text, "Encoding: quoted-printable") {
		text = softBreaks.Replace(text)
	}
	return brokenOpenings.Replace(text)
}

// joinHeader removes any line break from the header at the start of a text. handin.Read skips those that come later.
func joinHeader(text string) string {
	end := min(len(text), headerLength)
	return lineBreaks.Replace(text[:end]) + text[end:]
}
