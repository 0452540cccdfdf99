package assignment

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work"
)

// OtherNames lists the names, apart from one, under which some work has answers to this assignment.
func (a *Assignment) OtherNames(w *work.Work, name string) (names []string) {
	tried := map[string]bool{plainName(name): true}
	for _, key := range slices.Sorted(maps.Keys(w.Answers)) {
		other := w.Answers[key].Name
		if tried[plainName(other)] {
			continue
		}
		tried[plainName(other)] = true
		if slices.ContainsFunc(a.Items, func(item Item) bool {
			return item.Dealt() && slices.ContainsFunc(a.Questions(item, other), func(q Question) bool {
				return len(w.Answers[q.SavedAs()].Tries) > 0
			})
		}) {
			names = append(names, other)
		}
	}
	return names
}

// misnamed reports whether the name that was typed has no word in common with the course site's name. Course sites
// drop or respell accented letters, so a word counts only up to the first of those.
func misnamed(s results.Student) bool {
	beforeAccent := func(word string) string {
		at := strings.IndexFunc(word, func(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Latin, r) })
		if at < 0 {
			return word
		}
		return word[:at]
	}
	known := plainName(s.Owner.Name)
	return known != "" && !s.Owner.UnsureID && !slices.ContainsFunc(strings.Fields(s.Name), func(word string) bool {
		return strings.Contains(known, beforeAccent(plainName(word)))
	})
}

// likeness is something that two students may have in common, and how to say so.
type likeness struct {
	says, mark string
	// ordinary is set for a program that is unusual only if few students have it.
	ordinary bool
}

// addNotes points out what an instructor may want to look into. No note changes a mark.
func (g *Grades) addNotes(marks map[results.Piece]results.Mark) {
	holders, held := map[likeness][]int{}, make([][]likeness, len(g.Rows))
	strangers := 0
	for i, r := range g.Rows {
		if misnamed(r.Student) {
			strangers++
		}
		held[i] = g.likenesses(r.Student, marks)
		for _, l := range held[i] {
			holders[l] = append(holders[l], i)
		}
	}
	for i := range g.Rows {
		r, shared := &g.Rows[i], map[string][]int{}
		for _, l := range held[i] {
			const few = 4
			if many := len(holders[l]) > max(few, len(g.Rows)/10); !l.ordinary || !many {
				shared[l.says] = append(shared[l.says], holders[l]...)
			}
		}
		for _, says := range slices.Sorted(maps.Keys(shared)) {
			if others := g.labels(shared[says], i); others != "" {
				r.Notes = append(r.Notes, says+" "+others+".")
			}
		}
		if misnamed(r.Student) && 2*strangers <= len(g.Rows) { // or else the site hides its names
			r.Notes = append(r.Notes, "The course site has this under another name: "+r.Owner.Name+".")
		}
		if len(r.unseen) > 0 && len(r.Assignments) > 0 {
			r.Notes = append(r.Notes, "They have not opened "+words.List(r.unseen, "or")+" with this link’s numbers.")
		}
		r.Notes = append(r.Notes, g.origins(r.Student)...)
	}
}

// labels names some rows, but for one.
func (g *Grades) labels(rows []int, except int) string {
	const most = 5
	var labels []string
	for _, i := range slices.Compact(slices.Sorted(slices.Values(rows))) {
		if i != except {
			labels = append(labels, g.Rows[i].Label)
		}
	}
	if len(labels) > most {
		labels = append(labels[:most], strconv.Itoa(len(labels)-most)+" more")
	}
	return words.If(labels == nil, "", words.List(labels, "and"))
}

func (g *Grades) likenesses(s results.Student, marks map[results.Piece]results.Mark) (all []likeness) {
	if s.Unread {
		return nil
	}
	const handIn = "Has the same hand-in, or a part of it, as"
	whole, _ := json.Marshal(s.HandIn) // it was read from JSON
	all = []likeness{{says: "Has the same name as", mark: plainName(s.Name)}, {says: handIn, mark: string(whole)}}
	// Work that was added from another's hand-in keeps the very moments at which it was done.
	stamp := func(what string, when work.Time) {
		const firstRealTime = 1e15
		if when > firstRealTime {
			all = append(all, likeness{says: handIn, mark: fmt.Sprint(what, when)})
		}
	}
	stampVersions := func(code work.Code) {
		for _, v := range code.Versions {
			if v.Origin != work.Starter {
				stamp(v.Text, v.Written)
			}
		}
	}
	for _, item := range g.Items {
		switch item.Kind {
		case Lesson:
			step, when := s.Lessons[item.Key].Place()
			stamp(item.Name()+strconv.Itoa(step), when)
		case Build:
			for _, stage := range s.Builds[item.Key].Stages {
				stampVersions(stage.Lines)
			}
		case Code:
			stampVersions(s.Code[item.Key])
			v, _ := s.Code[item.Key].ToHandIn()
			const short, long = 60, 120
			generated := v.Origin == work.OwnLines && strings.HasSuffix(v.Text, "\n    return answer\n")
			p, _ := s.Program(taskOf(item))
			if shape := marks[p].Shape; v.Origin.Own() && !generated && len(shape) >= short {
				says := "Has the same program for " + taskOf(item).Function + ", apart from comments and names, as"
				all = append(all, likeness{says, strings.Join(shape, " "), len(shape) < long})
			}
		case Puzzles, Win, Reach:
		}
	}
	return all
}

func (g *Grades) origins(s results.Student) (notes []string) {
	for _, item := range g.Items {
		began := map[work.Origin]string{work.Example: "as an example", work.Link: "in a link"}
		if v, _ := s.Code[item.Key].ToHandIn(); item.Kind == Code && began[v.Origin] != "" {
			notes = append(notes, "Their "+taskOf(item).Function+" began "+began[v.Origin]+".")
		}
		for stage := 1; item.Kind == Build && stage <= item.Parts; stage++ {
			if v, _ := s.Builds[item.Key].Stages[stage].Lines.ToHandIn(); began[v.Origin] != "" {
				notes = append(notes, fmt.Sprintf("Stage %d of %s began %s.", stage, item.Name(), began[v.Origin]))
			}
		}
	}
	if names := g.OtherNames(&s.Work, s.Typed); names != nil {
		names := words.Clip(strings.Join(strings.Fields(words.List(names, "and")), " "), 100)
		notes = append(notes, "Holds answers that were given under another name: "+names+".")
	}
	return notes
}
