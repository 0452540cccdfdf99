package assignment

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// Kind is a kind of item. Its value starts the item's name.
type Kind string

// The kinds. The last three deal numbers of the student's own.
const (
	Lesson  Kind = "lesson"
	Build   Kind = "build"
	Code    Kind = "code"
	Puzzles Kind = "puzzles"
	Win     Kind = "win"
	Reach   Kind = "reach"
)

// The keys of the games whose positions are dealt.
const (
	Nim       = "nim"
	TwentyOne = "twentyone"
	Invented  = "invent"
)

// PuzzleCount is how many puzzles an item has.
const PuzzleCount = 5

// Item is one thing to do.
type Item struct {
	Kind   Kind
	Key    string // of its subject, task or game
	Level  int    // of puzzles
	Points float64
	Title  string
	// Parts is how many steps, stages or questions share its points.
	Parts int
}

// Name returns the item's name in a link, such as puzzles-nim-3.
func (item Item) Name() string {
	return string(item.Kind) + "-" + item.Key + words.If(item.Kind == Puzzles, "-"+strconv.Itoa(item.Level), "")
}

// Dealt reports whether the item has numbers of the student's own.
func (item Item) Dealt() bool { return item.Kind == Puzzles || item.Kind == Win || item.Kind == Reach }

// Rule says how the item is marked.
func (k Kind) Rule() string {
	return map[Kind]string{
		Lesson:  "Each step that the student solves, even after Show me, earns an equal share. This is self-reported.",
		Build:   "Each stage that is right in the student’s own lines earns an equal share.",
		Code:    "A function earns all the points if it is right, or is a Pig rule that runs.",
		Puzzles: "Each puzzle earns a fifth of the points, or half of that after a wrong move.",
		Win:     "A won game earns all the points, however many tries it takes.",
		Reach:   "The exact fraction earns all the points, however many tries it takes.",
	}[k]
}

// Offered lists every item that can be set.
func Offered(syllabus results.Syllabus) (all []Item) {
	for _, l := range syllabus.Lessons {
		all = append(all, Item{Kind: Lesson, Key: l.Key, Title: l.Name + " lesson", Parts: len(l.Steps)})
	}
	for _, t := range results.BuildTasks {
		all = append(all, Item{Kind: Build, Key: t.Key, Title: t.Name + " in lines", Parts: t.Stages})
	}
	for _, t := range results.CodeTasks {
		all = append(all, Item{Kind: Code, Key: t.Key, Title: "Python: " + t.About + " (" + t.Function + ")", Parts: 1})
	}
	for _, g := range []results.Game{
		{Key: Nim, Name: "Nim"}, {Key: TwentyOne, Name: "Twenty-One"}, {Key: Invented, Name: "an invented game"},
	} {
		for level := 1; level <= puzzle.Levels; level++ {
			title := fmt.Sprintf("Five puzzles in %s, level %d", g.Name, level)
			all = append(all, Item{Kind: Puzzles, Key: g.Key, Level: level, Title: title, Parts: PuzzleCount})
		}
		all = append(all, Item{Kind: Win, Key: g.Key, Title: "Beat the computer at " + g.Name, Parts: 1})
	}
	return append(all, Item{Kind: Reach, Key: "pig", Title: "Pig’s exact chance, by hand", Parts: 1})
}
