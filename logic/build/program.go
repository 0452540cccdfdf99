package build

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Program is an arrangement of lines.
type Program []Placed

// Placed is a line in a program.
type Placed struct {
	*Line
	Depth  int
	Chosen [2]int // for each Gap, the index of the chosen option, or Unchosen
}

// Unchosen is a Gap that is still open.
const Unchosen = 9

// The most lines in a program, and the deepest that one can lie.
const (
	MaxLines = 30
	MaxDepth = 6
)

// Place returns a line with its Gaps open.
func Place(l *Line, depth int) Placed {
	p := Placed{Line: l, Depth: min(depth, MaxDepth)}
	for gap := range l.Choices {
		p.Chosen[gap] = Unchosen
	}
	return p
}

func (p Placed) filled(template string, part func(Option) string) string {
	for gap, options := range p.Choices {
		text := "?"
		if p.Chosen[gap] != Unchosen {
			text = part(options[p.Chosen[gap]])
		}
		template = strings.Replace(template, Gap, text, 1)
	}
	return template
}

// Reads returns the line with its Gaps filled in.
func (p Placed) Reads() string { return p.filled(p.Text, func(o Option) string { return o.Text }) }

// Listing returns the lines, indented by two spaces.
func (p Program) Listing() []string {
	lines := make([]string, len(p))
	for i, placed := range p {
		lines[i] = strings.Repeat("  ", placed.Depth) + placed.Reads()
	}
	return lines
}

// Count returns how many copies of a line are in use.
func (p Program) Count(l *Line) (count int) {
	for _, placed := range p {
		if placed.Line == l {
			count++
		}
	}
	return count
}

// Spare reports whether the tray has another copy of a line.
func (p Program) Spare(l *Line) bool { return p.Count(l) < max(l.Copies, 1) && len(p) < MaxLines }

// String writes each line as its depth, its key and its choices, as in 0a0,0b10,1c.
func (p Program) String() string {
	parts := make([]string, len(p))
	for i, placed := range p {
		parts[i] = strconv.Itoa(placed.Depth) + string(placed.Key)
		for gap := range placed.Choices {
			parts[i] += strconv.Itoa(placed.Chosen[gap])
		}
	}
	return strings.Join(parts, ",")
}

// Read is the reverse of String, for the lines of a stage's tray.
func (s *Stage) Read(text string) (p Program, ok bool) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		at := slices.IndexFunc(s.Tray, func(l *Line) bool { return len(part) == 2+len(l.Choices) && part[1] == l.Key })
		if at < 0 || part[0]-'0' > MaxDepth || !p.Spare(s.Tray[at]) {
			return nil, false
		}
		placed := Place(s.Tray[at], int(part[0]-'0'))
		for gap, options := range placed.Choices {
			placed.Chosen[gap] = int(part[2+gap] - '0')
			if placed.Chosen[gap] >= len(options) && placed.Chosen[gap] != Unchosen {
				return nil, false
			}
		}
		p = append(p, placed)
	}
	return p, true
}

// End returns the index just after a line and the lines that are nested inside it.
func (p Program) End(at int) int {
	end := at + 1
	for end < len(p) && p[end].Depth > p[at].Depth {
		end++
	}
	return end
}

// DepthFor returns how deep a line is likely to be meant at a place: inside a
// line that Opens, beside any other, and for an otherwise beside the nearest if that lacks one.
func (p Program) DepthFor(l *Line, at int) int {
	if at == 0 {
		return 0
	}
	above := p[at-1]
	if above.Opens() {
		return above.Depth + 1
	}
	depth := above.Depth
	for i := at - 1; i >= 0 && l.kind == alternative; i-- {
		if p[i].Depth < depth && p[i].test != nil {
			return p[i].Depth
		}
		depth = min(depth, p[i].Depth)
	}
	return above.Depth
}

// Shifted moves a line in or out, with all that belongs to it.
func (p Program) Shifted(at, by int) Program {
	shifted := slices.Clone(p)
	for i := at; i < p.wholeEnd(at); i++ {
		shifted[i].Depth = min(max(p[i].Depth+by, 0), MaxDepth)
	}
	return shifted
}

// wholeEnd is like End, but for an if it also passes the otherwise that belongs to it.
func (p Program) wholeEnd(at int) int {
	if !p[at].Opens() {
		return at + 1
	}
	end := p.End(at)
	if p[at].test != nil && end < len(p) && p[end].kind == alternative && p[end].Depth == p[at].Depth {
		return p.wholeEnd(end)
	}
	return end
}

// Flaw is why a program has no meaning, or why a run could not go on.
type Flaw struct {
	Kind     FlawKind
	Line     int    // from 0
	Variable string // that was Unset
}

// FlawKind is a kind of Flaw.
type FlawKind int

// The kinds.
const (
	NoLines     FlawKind = iota
	OpenGap              // a part is still to be chosen
	Hollow               // nothing lies inside a line that Opens
	TooDeep              // it lies inside nothing that Opens
	NoIf                 // an otherwise follows no if
	NoLoop               // it leaves a loop, and lies in none
	Unset                // a variable is used before it has a value
	ZeroDivisor          // it asks whether 0 divides a number
	Endless              // it was still running after many steps
)

func (f *Flaw) Error() string { return fmt.Sprintf("flaw %d at line %d", f.Kind, f.Line+1) }

// Check returns the first Flaw that shows without running the program, or nil.
func (p Program) Check() *Flaw {
	if len(p) == 0 {
		return &Flaw{Kind: NoLines}
	}
	var around []Placed // the last line at each depth
	for i, placed := range p {
		flaw := func(kind FlawKind) *Flaw { return &Flaw{Kind: kind, Line: i} }
		if placed.Depth > len(around) || placed.Depth > 0 && !around[placed.Depth-1].Opens() {
			return flaw(TooDeep)
		}
		followsIf := placed.Depth < len(around) && around[placed.Depth].test != nil
		inLoop := slices.ContainsFunc(around[:placed.Depth], func(outer Placed) bool {
			return outer.kind == counted || outer.kind == endless
		})
		switch {
		case slices.Contains(placed.Chosen[:], Unchosen):
			return flaw(OpenGap)
		case placed.Opens() && p.End(i) == i+1:
			return flaw(Hollow)
		case placed.kind == alternative && !followsIf:
			return flaw(NoIf)
		case placed.kind == leave && !inLoop:
			return flaw(NoLoop)
		}
		around = append(around[:placed.Depth], placed)
	}
	return nil
}
