package rejudge

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/python/exam"
)

var pythonToken = regexp.MustCompile(wordsInCode.String() + `|[\pL\pN_]+|\S`)

var keywords = strings.Fields(`False None True and break continue def elif else for if import in is lambda not or
	return while`)

// shapeOf returns a program's tokens without its comments and docstrings, and with each name replaced by its
// number in order of appearance.
func shapeOf(code string) (shape []string) {
	numbers := map[string]int{}
	for _, token := range pythonToken.FindAllString(code, exam.MaxCode) {
		first, _ := utf8.DecodeRuneInString(token)
		switch {
		case first == '#' || strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''"):
		case (unicode.IsLetter(first) || first == '_') && !slices.Contains(keywords, token):
			numbers[token] = cmp.Or(numbers[token], len(numbers)+1)
			shape = append(shape, "name"+strconv.Itoa(numbers[token]))
		default:
			shape = append(shape, token)
		}
	}
	return shape
}
