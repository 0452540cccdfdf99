package build

import (
	"strconv"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// LastTarget is the last of the targets from 0 that are tried.
// No line has a number above 6, so nothing new happens past it.
const LastTarget = 20

func (m *machine) cell(t int) fraction.Fraction {
	value, filled := m.Cells[t]
	if !filled {
		m.fail(Unset, "p["+strconv.Itoa(t)+"]")
	}
	return value
}

func (m *machine) addShare(from, parts int) {
	t := m.get(varT)
	share, _ := m.cell(from).Div(fraction.FromInt(int64(parts))) // no option is 0
	sum := m.cell(t).Add(share)
	if m.Flaw == nil {
		m.Cells[t] = sum
	}
}

// Chance is the homework's three loops, for the chance of reaching a target in one turn of Pig.
func Chance() *Task {
	target, below := near(varTarget, 0), near(varTarget, -1)
	fill := []*Line{
		{Key: 'a', Text: "p[t] ← ▢", Python: "p[t] = Fraction(▢)", Choices: [][]Option{numbers(0, 1)}, Copies: 2,
			do: func(m *machine, chosen []int) {
				t := m.get(varT)
				if m.Flaw == nil {
					m.Cells[t] = fraction.FromInt(int64(chosen[0]))
				}
			}},
		{Key: 'u', Text: "for t from ▢ to ▢:", Python: "for t in range(▢, ▢ + 1):",
			Copies: 2, kind: counted, counter: varT, count: countBy(1),
			Choices: [][]Option{append(numbers(0, 1), target), {below, target, near(varTarget, 5)}}},
	}
	totals := append([]*Line{
		{Key: 'd', Text: "for t from ▢ down to ▢:",
			Python: "for t in range(▢, ▢ - 1, -1):", kind: counted, counter: varT, count: countBy(-1),
			Choices: [][]Option{{target, below}, numbers(1, 0)}},
	}, fill...)
	rolls := append([]*Line{
		{Key: 'b', Text: "add p[t + roll] ÷ ▢ to p[t]",
			Python: "p[t] += p[t + roll] / ▢", Choices: [][]Option{numbers(5, 6)},
			do: func(m *machine, chosen []int) { m.addShare(m.get(varT)+m.get(varRoll), chosen[0]) }},
		{Key: 's', Text: "print p[▢]", Python: "answer = p[▢]", Choices: [][]Option{append(numbers(0), target)},
			do: func(m *machine, chosen []int) { m.say(Saying{Word: TheChance, Chance: m.cell(chosen[0])}) }},
		{Key: 'x', Text: "add p[roll] ÷ 6 to p[t]", Python: "p[t] += p[roll] / 6",
			do: func(m *machine, _ []int) { m.addShare(m.get(varRoll), 6) }},
		{Key: 'f', Text: "for roll from ▢ to 6:", Python: "for roll in range(▢, 7):",
			Choices: [][]Option{numbers(1, 2)}, kind: counted,
			counter: varRoll, count: func(chosen []int) counting { return counting{chosen[0], 6, 1} }},
	}, totals...)

	t := &Task{
		Key: "chance", opening: "def chance(target):\n    p = {}\n", steps: 3000,
		begin: func(m *machine, n int) {
			m.set(varTarget, n)
			m.Cells = map[int]fraction.Fraction{}
		},
	}
	t.add(Main, fill, "0u22,1a1", func(s *Stage, p Program) Verdict { return judgeCells(s, p, false) })
	t.add(Main, totals, "0u22,1a1,0d11,1a0", func(s *Stage, p Program) Verdict { return judgeCells(s, p, true) })
	t.add(Main, rolls, "0u22,1a1,0d11,1a0,1f1,2b1,0s0", judgeChance)
	return t
}

// tracedTarget is small enough to follow, and large enough to need one cell for another.
const tracedTarget = 3

// judgeCells wants 1 in each cell that a last roll can reach.
// Below the target it wants 0, or if not yet filled, nothing.
func judgeCells(s *Stage, p Program, filled bool) Verdict {
	const largestRoll = 6
	for target := range LastTarget + 1 {
		at := Input{N: target}
		r := s.run(p, at)
		if r.Flaw != nil {
			return Verdict{Fault: Stopped, At: at, Flaw: r.Flaw}
		}
		for t := range target + largestRoll {
			want := fraction.One()
			if t < target {
				want = fraction.Zero()
			}
			got, has := r.Cells[t]
			if has && !got.Equal(want) || !has && (filled || t >= target) {
				return Verdict{Fault: WrongCell, At: at, Cell: t, Want: Saying{Word: TheChance, Chance: want}}
			}
		}
	}
	return Verdict{At: Input{N: tracedTarget}}
}

func judgeChance(s *Stage, p Program) Verdict {
	table := pig.NewTable(pig.Die{})
	for target := range LastTarget + 1 {
		at := Input{N: target}
		if v := answers(s.run(p, at), at, Saying{Word: TheChance, Chance: table.Reach(target)}); v.Fault != None {
			return v
		}
	}
	return Verdict{At: Input{N: tracedTarget}}
}
