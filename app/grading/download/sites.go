package download

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Layout is how a source is arranged: by one of the course sites, or by hand.
type Layout string

// These are the layouts. The sites are spelled as they appear in messages.
const (
	Canvas      Layout = "Canvas"
	Moodle      Layout = "Moodle"
	Blackboard  Layout = "Blackboard"
	Brightspace Layout = "Brightspace"
	Folders     Layout = "folders" // a folder or an archive for each student
	OneStudent  Layout = "student"
)

// namings are how the sites name what is at the top of a download. They are tried in order, and Canvas comes last
// because its pattern matches the most by chance.
var namings = []struct {
	site    Layout
	pattern *regexp.Regexp
}{
	// Moodle's default group has no ID.
	{Moodle, regexp.MustCompile(`^(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext)_?(?P<rest>.*)$`)},
	{Blackboard, regexp.MustCompile(`^(?P<key>.*_(?P<id>[^_]+))_attempt_` +
		`(?P<version>\d{4}(?:-\d\d){5})_?(?P<rest>.*)$`)},
	{Brightspace, regexp.MustCompile(`^(?P<id>\d+)-\d+ - (?P<name>.+?) - ` +
		`(?P<version>(?:\pL+\.? \d{1,2}|\d{1,2} \pL+\.?),? \d{4} \d{1,2}[:_]?\d\d(?: [AP]M)?)(?: - (?P<rest>.*))?$`)},
	{Canvas, regexp.MustCompile(`^(?P<late>LATE_)?(?P<name>anon)_(?P<id>(?P<unsure>[[:alnum:]]+))_` +
		`(?:(?P<version>\d+)_)?(?P<rest>.+)$`)},
	// This is an uploaded file that is named like a text entry, unless a group's name ends in a long number.
	{Canvas, regexp.MustCompile(`^(?P<name>[^\p{Lu}\s]*?)_(?P<id>\d{3,})_(?P<version>\d+)_` +
		`(?P<rest>(?P<unsure>text|link)\.html)$`)},
	{Canvas, regexp.MustCompile(`^(?P<name>[^\p{Lu}\s]*?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<rest>(?:text|link)\.html)$`)},
	// A group's name may end in numbers of one or two digits, as in team_1. A longer third number could belong to the
	// group's name or to the file's, and so makes the ID unsure.
	{Canvas, regexp.MustCompile(`^(?P<name>[^\p{Lu}\s]*?(?:_\d\d?)*)_(?P<late>LATE_)?(?P<id>\d+)_` +
		`(?P<version>\d+)_(?P<rest>(?P<unsure>\d+_)?.+)$`)},
}

// dated matches a name such as ada_2025_10_14.zip, whose numbers are not Canvas's.
var dated = regexp.MustCompile(`^\D*_(20\d\d_\d\d_\d\d|\d\d_\d\d_20\d\d)(\D|$)`)

// owner parses a name at the top of a download, by the naming of one site or, if only is empty, of any. The Student
// that it returns has one File, whose Path is the part of the name that the student chose.
func owner(name string, only Layout) (s Student, recognised bool) {
	for _, n := range namings {
		match := n.pattern.FindStringSubmatch(name)
		if match == nil || only != "" && only != n.site || only == "" && n.site == Canvas && dated.MatchString(name) {
			continue
		}
		part := func(group string) string {
			if at := n.pattern.SubexpIndex(group); at >= 0 {
				return match[at]
			}
			return ""
		}
		s = Student{
			Site: n.site, Name: norm.NFC.String(cmp.Or(part("name"), part("id"))), ID: part("id"),
			UnsureID: part("unsure") != "", Late: part("late") != "",
		}
		s.key = string(n.site) + " " + cmp.Or(part("key"), s.Name+" "+s.ID)
		s.Files = []File{{Path: part("rest"), Version: versionOf(part("version"))}}
		return s, true
	}
	return s, false
}

// versionOf turns a Canvas file ID, or another site's date, into a number that is higher for later work.
func versionOf(text string) int64 {
	plain := brightspaceDate.ReplaceAllString(text, "$1$3 $2 $4 $5:$6")
	for _, form := range []string{"2 Jan 2006 3:04 PM", "2 Jan 2006 15:04"} {
		if date, err := time.Parse(form, plain); err == nil {
			return date.Unix()
		}
	}
	number, _ := strconv.ParseInt(strings.ReplaceAll(text, "-", ""), 10, 64) // 0 if there is none
	return number
}

// brightspaceDate matches a date whose day comes before or after its month.
var brightspaceDate = regexp.MustCompile(`^(?:(\d+) )?(\pL{3})\pL*\.?(?: (\d\d?))?,? (\d{4}) (\d{1,2})[:_]?(\d\d)`)

var blackboardName = regexp.MustCompile(`Name: *(.+) \(([^()\n]+)\)`)

// readReceipt takes a student's full name and user name from the text file that Blackboard adds. The user name there is
// whole, while the one in a file's name may have been cut at an underscore.
func (s *Student) readReceipt(f File) {
	text, _ := f.Read(1) // if it cannot be read, the user name stands in for the full name
	if match := blackboardName.FindSubmatch(text); match != nil {
		s.Name, s.ID = string(match[1]), string(match[2])
	}
}
