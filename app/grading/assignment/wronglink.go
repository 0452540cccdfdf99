package assignment

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// unseen names the items whose numbers a student was never dealt, judging by the links that they have opened.
func (a *Assignment) unseen(s results.Student) (names []string) {
	own := a.Query()
	for _, item := range a.Items {
		seen := !item.Dealt()
		for _, opened := range s.Assignments {
			seen = seen || dealAlike(item, own, strings.Split(opened.Query, "&"))
		}
		if !seen {
			names = append(names, item.Name())
		}
	}
	return names
}

// dealAlike reports whether a link that a student has opened holds an item, with the numbers that ours gives it.
func dealAlike(item Item, ours, opened link.Query) bool {
	deciding := []string{"seed"}
	if item.Key == Invented {
		deciding = append(deciding, "take", "split")
	}
	return strings.Contains(opened.Only("items").String(), item.Name()+":") &&
		slices.Equal(ours.Only(deciding...), opened.Only(deciding...))
}

// doubted names the items that most of a class has not seen. One student may have changed their link, but if most
// have another, it is the instructor who has the wrong one. Students who have opened none are not counted.
func (g *Grades) doubted() (names []string) {
	witnesses, against := 0, map[string]int{}
	for _, r := range g.Rows {
		if len(r.Assignments) == 0 {
			continue
		}
		witnesses++
		for _, name := range r.unseen {
			against[name]++
		}
	}
	for _, item := range g.Items {
		const aClass = 3
		if witnesses >= aClass && 2*against[item.Name()] > witnesses {
			names = append(names, item.Name())
		}
	}
	return names
}
