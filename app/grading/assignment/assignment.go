// Package assignment is what an instructor sets: its link, the numbers that it deals to each student, and
// the marks that a hand-in earns. The link and the numbers are a released format.
package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// The limits on an assignment.
const (
	LongestTitle = 100
	MostPoints   = 1000 // for one item
)

// UsualRule is the rule of the invented game, unless the instructor gives one.
const UsualRule = "1-3"

// Assignment is what an instructor has set.
type Assignment struct {
	Title string
	Seed  int
	Items []Item
	// Solution is the instructor's rule for the items on an invented game, solved for the board.
	Solution *takeaway.Solution
}

// New returns an assignment with no items.
func New() *Assignment {
	rule, _ := takeaway.Parse(UsualRule)
	a := &Assignment{Seed: link.Seed.Usual}
	a.SetRule(rule)
	return a
}

// NewSeed draws a seed, so that a new assignment does not deal the numbers of an earlier one.
func NewSeed(r *game.Rand) int { return r.Between(2, 9999) }

// SetRule sets the rule of the invented game.
func (a *Assignment) SetRule(rule takeaway.Rule) {
	a.Solution = takeaway.Solve(rule, nim.BoardLimits().Stones, nil)
}

// Name returns the title, or a word that stands for it.
func (a *Assignment) Name() string { return cmp.Or(strings.TrimSpace(a.Title), "Assignment") }

// Total returns the points of all the items.
func (a *Assignment) Total() (total float64) {
	for _, item := range a.Items {
		total += item.Points
	}
	return total
}

// ID is a short name that changes whenever the link does.
func (a *Assignment) ID() string { return fmt.Sprintf("%08x", work.Checksum(a.Query().String())) }

// Invents reports whether some item is played under the instructor's rule.
func (a *Assignment) Invents() bool {
	return slices.ContainsFunc(a.Items, func(item Item) bool { return item.Dealt() && item.Key == Invented })
}

// Check reports why the assignment cannot be set.
func (a *Assignment) Check() error {
	switch {
	case len(a.Items) == 0:
		return errors.New("it has no items")
	case a.Total() == 0:
		return errors.New("it is worth no points")
	case a.Invents() && !puzzle.HasPuzzles(a.Solution):
		return errors.New("under its rule the piles alone decide who wins, so there is nothing to ask")
	}
	return nil
}

// Query returns the parameters of the link.
func (a *Assignment) Query() link.Query {
	return link.Write(func(l *link.Link) { _ = a.Link(l, results.Syllabus{}) }) // writing cannot fail
}

// Given reports whether a link that is being read holds any part of an assignment.
func Given(l *link.Link) bool { return l.Has("total", "title", "items") }

// Link declares the parameters. The total comes first and the items last, so that a link which is cut short
// anywhere does not add up. The error completes a sentence about the assignment.
func (a *Assignment) Link(l *link.Link, syllabus results.Syllabus) error {
	var names []string
	for _, item := range a.Items {
		names = append(names, item.Name()+":"+Points(item.Points))
	}
	total, seed, items := Points(a.Total()), strconv.Itoa(a.Seed), strings.Join(names, ",")
	take, split := a.Solution.Rule().String(), words.If(a.Solution.Rule().Split, "1", "0")
	if !a.Invents() {
		take, split = UsualRule, "0"
	}
	l.Word("total", &total, words.If(len(a.Items) == 0 && !l.Reading(), total, ""))
	l.Text("title", &a.Title, "")
	l.Word("seed", &seed, strconv.Itoa(link.Seed.Usual))
	l.Word("take", &take, UsualRule)
	l.Word("split", &split, "0")
	l.Word("items", &items, "")
	last := len(l.Query) - 1
	if items != "" && !l.Reading() { // a colon is legal there, and people read these links
		l.Query[last] = strings.ReplaceAll(l.Query[last], "%3A", ":")
	}
	if !l.Reading() {
		return nil
	}

	rule, badRule := takeaway.Parse(take)
	number, isSeed := link.Seed.Parse(seed)
	switch {
	case utf8.RuneCountInString(a.Title) > LongestTitle:
		a.Title = ""
		return fmt.Errorf("its title is longer than the limit of %d characters", LongestTitle)
	case items == "" && Given(l):
		return errors.New("its link is cut short, before its items")
	case !isSeed:
		return errors.New("its seed must be " + link.Seed.Allowed())
	case badRule != nil:
		return fmt.Errorf("its rule cannot be used, since %w", badRule)
	case split != "0" && split != "1":
		return errors.New("its split must be 0 or 1")
	}
	a.Seed, rule.Split = number, split == "1"
	a.SetRule(rule)
	if err := a.readItems(items, syllabus); err != nil {
		return err
	}
	if stated, _ := strconv.ParseFloat(total, 64); total != "" && Points(stated) != Points(a.Total()) {
		return fmt.Errorf(
			"its link is cut short or was changed, since its points add up to %s and not to its total of %s",
			Points(a.Total()), words.Clip(total, 10))
	}
	return a.Check()
}

func (a *Assignment) readItems(list string, syllabus results.Syllabus) error {
	offered := Offered(syllabus)
	for _, text := range link.Split(list) {
		name, worth, hasPoints := strings.Cut(strings.TrimSpace(text), ":")
		named := func(item Item) bool { return item.Name() == name }
		at := slices.IndexFunc(offered, named)
		points, valid := ParsePoints(worth)
		switch {
		case !hasPoints || worth == "":
			return fmt.Errorf("its link seems to be cut short, since the item “%s” has no points", words.Clip(name, 30))
		case at < 0:
			return fmt.Errorf("it names an unknown item, “%s”", words.Clip(name, 30))
		case !valid:
			return fmt.Errorf("the points of %s must be %s", name, AllowedPoints)
		case slices.ContainsFunc(a.Items, named):
			return fmt.Errorf("it names %s twice", name)
		}
		offered[at].Points = points
		a.Items = append(a.Items, offered[at])
	}
	return nil
}

// Parse reads an assignment from its link, as an instructor pastes it.
func Parse(address string, syllabus results.Syllabus) (*Assignment, error) {
	address = strings.Trim(strings.TrimSpace(address), `<>"'`)
	if !strings.ContainsAny(address, "?#") {
		address = "?" + address
	}
	_, query := link.Cut(address)
	l, a := link.Read(query), New()
	if !Given(l) {
		return nil, errors.New("the assignment cannot be used: it is not an assignment’s link, which has items= in it")
	}
	if err := a.Link(l, syllabus); err != nil {
		return nil, fmt.Errorf("the assignment cannot be used: %w", err)
	}
	return a, nil
}

// AllowedPoints says what ParsePoints takes.
const AllowedPoints = "a number from 0 to 1,000, with at most two decimals"

// ParsePoints reads what an item is worth.
func ParsePoints(text string) (points float64, valid bool) {
	points, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return math.Abs(points), err == nil && points >= 0 && points <= MostPoints && hundredths(points) == points
}

func hundredths(points float64) float64 { return math.Round(100*points) / 100 }

// Points writes some points, with at most two decimals.
func Points(points float64) string { return strconv.FormatFloat(hundredths(points), 'f', -1, 64) }
