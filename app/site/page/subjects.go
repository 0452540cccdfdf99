package page

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Subject is one of the things that the site teaches.
type Subject struct {
	Key, Name string
	Short     string // for a phone's header, if the Name is long
	// Line and Action are the description and the first button on the subject's card on Home.
	Line, Action string
	// Tabs are at most four, so that they fit a phone. The header leads to the first.
	Tabs []Tab
	// Sequel says that it grows out of other subjects. It is offered by them and by Home, and not by the header.
	Sequel bool
	// Invents says that the end of its lesson offers to invent a game.
	Invents bool
}

// Tab leads to a part of a subject.
type Tab struct {
	Label string
	// Pages are the pages that count as this tab. It leads to the first, and each of them links to the others.
	Pages  []Destination
	OnHome bool // the subject's card on Home offers it too
	// Invited says that the end of the subject's lesson leads here.
	Invited bool
}

// Destination is a link to a page.
type Destination struct {
	Label, Path string
	Query       link.Query
	Spoiler     bool // hints=off removes the link
}

// Subjects returns the site's navigation. It names pages by their paths alone, so that a program can link to a page
// that it does not contain.
func Subjects() []Subject {
	to := func(label, path string, query ...string) Destination { return Destination{label, path, query, false} }
	tab := func(label string, pages ...Destination) Tab { return Tab{label, pages, false, true} }
	lesson := func(subject string) Tab {
		return Tab{Label: "Lesson", Pages: []Destination{{Path: "learn/" + subject, Spoiler: true}}, OnHome: true}
	}
	const lines, python, java = "Build the algorithm", "Write it in Python", "Check your Java"
	strategy := Destination{Label: "Strategy", Path: "pig/strategy", Spoiler: true}

	return []Subject{{
		Key: "nim", Name: "Nim", Line: "Take stones from piles. Whoever takes the last one wins.", Action: "Play",
		Invents: true,
		Tabs: []Tab{
			tab("Play", to("Play", "nim")),
			lesson("nim"),
			tab("Practice", to("Practise", PracticePath)),
			tab("Code", to(python, CodePath, "task=nim"), to(java, HomeworkPath, "exercise=nim")),
		},
	}, {
		Key: "twentyone", Name: "Twenty-One", Short: "21", Action: "Play", Invents: true,
		Line: "Add 1, 2 or 3. Be the one to say\u00a021.",
		Tabs: []Tab{
			tab("Play", to("Play", "twentyone")),
			lesson("twentyone"),
			tab("Practice", to("Practise", PracticePath, "game=twentyone")),
			tab("Code", to(lines, "build", "task=twentyone"), to(python, CodePath, "task=twentyone")),
		},
	}, {
		Key: "pig", Name: "Pig", Line: "Roll again, or stop in time?", Action: "Explore",
		Tabs: []Tab{
			// At the course's target of 100, hardly any turn gets there.
			{Label: "One turn", Pages: []Destination{to("", "pig", "target=20")}},
			{Label: "Play", Pages: []Destination{to("Play", "pig/play"), strategy}, OnHome: true, Invited: true},
			lesson("pig"),
			tab("Code", to(lines, "build", "task=chance"), to("Python: the chance", CodePath, "task=chance"),
				to("Python: when to hold", CodePath, "task=pig"), to(java, HomeworkPath, "exercise=pig")),
		},
	}, {
		Key: "fractions", Name: "Fractions", Line: "Exact answers, step by step.", Action: "Calculate",
		Tabs: []Tab{
			tab("Calculate", to("Calculate", "fractions")),
			lesson("fractions"),
			tab("Code", to(java, HomeworkPath, "exercise=fraction")),
		},
	}, {
		Key: "primes", Name: "Primes", Line: "Is it prime? Find out fast.", Action: "Test",
		Tabs: []Tab{
			tab("Test", to("Test a number", "primes")),
			lesson("primes"),
			tab("Code", to(lines, "build", "task=prime"), to(python, CodePath, "task=prime")),
		},
	}, {
		Key: "invent", Name: "Invent a game", Line: "Your rule, worked backwards.",
		Action: "Invent", Sequel: true,
		Tabs: []Tab{
			tab("Invent", to("Invent a game", InventPath)),
			lesson("invent"),
			tab("Practice", to("Practise", PracticePath, "game=invent")),
			tab("Code", to(python, CodePath, "task=invent")),
		},
	}}
}

// Start returns the page that the subject opens on.
func (s Subject) Start() Destination { return s.Tabs[0].Pages[0] }

// Holds reports whether the page at a path counts as this tab.
func (t Tab) Holds(path string) bool {
	return slices.ContainsFunc(t.Pages, func(d Destination) bool { return d.Path == path })
}

// SubjectOf returns the subject with a key, or the zero Subject.
func SubjectOf(key string) Subject {
	for _, s := range Subjects() {
		if s.Key == key {
			return s
		}
	}
	return Subject{}
}

// SubjectAt returns the key of the first subject that has the page at a path, or nothing.
func SubjectAt(path string) string {
	for _, s := range Subjects() {
		if slices.ContainsFunc(s.Tabs, func(t Tab) bool { return t.Holds(path) }) {
			return s.Key
		}
	}
	return ""
}
