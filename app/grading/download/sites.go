package download

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Site is where a download came from.
type Site string

// These are the sites, spelled as they appear in messages. Folders stands for work that came from no site.
const (
	Folders     Site = ""
	Canvas      Site = "Canvas"
	Moodle      Site = "Moodle"
	Blackboard  Site = "Blackboard"
	Brightspace Site = "Brightspace"
)

// layout is how a site names the files or folders at the top of its download.
type layout struct {
	site    Site
	pattern *regexp.Regexp
}

// layouts are tried in order, and Canvas comes last because its pattern matches the most by chance.
var layouts = []layout{
	{Moodle, regexp.MustCompile(`^(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<rest>.*)$`)},
	{Blackboard, regexp.MustCompile(`^(?P<key>.*_(?P<id>[^_]+))_attempt_` +
		`(?P<version>\d{4}(?:-\d\d){5})_?(?P<rest>.*)$`)},
	{Brightspace, regexp.MustCompile(`^(?P<id>\d+)-\d+ - (?P<name>.+?) - ` +
		`(?P<version>\pL+\.? \d{1,2}, \d{4} \d{1,2}[:_]?\d\d(?: [AP]M)?)(?: - (?P<rest>.*))?$`)},
	{Canvas, regexp.MustCompile(`^(?P<late>LATE_)?(?P<name>anon)_(?P<id>[[:alnum:]]+)_` +
		`(?:(?P<version>\d+)_)?(?P<rest>.+)$`)},
	{Canvas, regexp.MustCompile(`^(?P<name>[^\p{Lu}\s]*?)_(?P<late>LATE_)?(?P<id>\d+)_` +
		`(?:(?P<version>\d+)_(?P<rest>.+)|(?:text|link)\.html)$`)},
}

// dated matches a name such as ada_2025_10_14.zip, whose numbers are not Canvas's.
var dated = regexp.MustCompile(`^\D*_(20\d\d_\d\d_\d\d|\d\d_\d\d_20\d\d)(\D|$)`)

// owner parses a name at the top of a download. The Student that it returns has one File, whose Path is the part of the
// name that the student chose.
func owner(name string) (s Student, recognised bool) {
	for _, l := range layouts {
		match := l.pattern.FindStringSubmatch(name)
		if match == nil || l.site == Canvas && dated.MatchString(name) {
			continue
		}
		part := func(group string) string {
			if at := l.pattern.SubexpIndex(group); at >= 0 {
				return match[at]
			}
			return ""
		}
		s = Student{Site: l.site, Name: cmp.Or(part("name"), part("id")), ID: part("id"), Late: part("late") != ""}
		s.key = string(l.site) + " " + cmp.Or(part("key"), s.Name+" "+s.ID)
		s.Files = []File{{Path: part("rest"), Version: versionOf(part("version"))}}
		return s, true
	}
	return s, false
}

// versionOf turns a Canvas file ID, or another site's date, into a number that is higher for later work.
func versionOf(text string) int64 {
	plain := brightspaceDate.ReplaceAllString(text, "$1 $2 $3:$4")
	for _, form := range []string{"Jan 2, 2006 3:04 PM", "Jan 2, 2006 15:04"} {
		if date, err := time.Parse(form, plain); err == nil {
			return date.Unix()
		}
	}
	number, _ := strconv.ParseInt(strings.ReplaceAll(text, "-", ""), 10, 64) // 0 if there is none
	return number
}

var brightspaceDate = regexp.MustCompile(`^(\pL{3})\pL*\.? (\d+, \d+) (\d{1,2})[:_]?(\d\d)`)

var blackboardName = regexp.MustCompile(`Name: *(.+) \(([^()\n]+)\)`)

// readReceipt takes a student's full name and user name from the text file that Blackboard adds. The user name there is
// whole, while the one in a file's name may have been cut at an underscore.
func (s *Student) readReceipt(f File) {
	text, _ := f.Read(1) // if it cannot be read, the user name stands in for the full name
	if match := blackboardName.FindSubmatch(text); match != nil {
		s.Name, s.ID = string(match[1]), string(match[2])
	}
}

// FeedbackName returns the name that the student's page must have in a zip of feedback for their site to accept it.
func (s Student) FeedbackName() string {
	name := strings.TrimLeft(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`_/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, s.Name), ".~")
	switch s.Site {
	case Moodle:
		return cmp.Or(name, "x") + "_" + s.ID + "_assignsubmission_file_/feedback.txt"
	case Canvas: // Canvas takes the first two all-digit fields for the user's ID and a file's ID
		latest := slices.MaxFunc(s.Files, func(a, b File) int { return cmp.Compare(a.Version, b.Version) })
		name = words.If(strings.Trim(name, "0123456789") == "", "student", name)
		return fmt.Sprintf("%s_%s_%d_feedback.txt", name, s.ID, latest.Version)
	default:
		return cmp.Or(name, "student") + ".txt"
	}
}
