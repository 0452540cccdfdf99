package build

import "cmp"

// MaxMove is the largest move in the game that is built.
const MaxMove = 3

func (m *machine) read() {
	if len(m.typed) == 0 {
		m.Waiting = true
		m.say(Saying{Word: Asks})
		return
	}
	m.set(varNextMove, m.typed[0])
	m.say(Saying{Word: Asks, Move: m.typed[0]})
	m.typed = m.typed[1:]
}

func announcing(word Word) *Line {
	return &Line{Key: 'n', Text: "announce the move", do: func(m *machine, _ []int) {
		m.say(Saying{Word: word, Move: m.get(varNextMove), Total: m.get(varTotal)})
	}}
}

func gameLines() []*Line {
	return []*Line{
		{Key: 'u', Text: "make a user move", Calls: UserMove, do: func(m *machine, _ []int) { m.call(UserMove) }},
		repeat,
		{Key: 'z', Text: "say goodbye", do: saying(Goodbye)},
		{Key: 'i', Text: "if running_total ▢ goal:",
			Choices: [][]Option{relations("=", ">")}, Copies: 2, kind: condition,
			test: func(m *machine, chosen []int) bool {
				return cmp.Compare(m.get(varTotal), m.get(varGoal)) == chosen[0]
			}},
		{Key: 'g', Text: "greet the user", do: saying(Hello)},
		{Key: 'w', Text: "say “I win”", do: saying(IWin)},
		leaveLoop,
		{Key: 't', Text: "running_total ← ▢", Choices: [][]Option{numbers(0, 1)},
			do: func(m *machine, chosen []int) { m.set(varTotal, chosen[0]) }},
		{Key: 'y', Text: "say “You win”", do: saying(YouWin)},
		{Key: 'c', Text: "make a computer move", Calls: ComputerMove, do: func(m *machine, _ []int) {
			m.set(varN, m.values[varN]+1) // n numbers the computer's moves
			m.call(ComputerMove)
		}},
	}
}

// relations returns options that are not numbers. The value of each is its index, for the line to interpret.
func relations(texts ...string) (options []Option) {
	for place, text := range texts {
		options = append(options, Option{Text: text, value: func(*machine) int { return place }})
	}
	return options
}

func userLines(add *Line) []*Line {
	outside := func(m *machine, chosen []int) bool {
		return m.get(varNextMove) < chosen[0] || m.get(varNextMove) > m.get(varMaxMove)
	}
	past := func(m *machine, chosen []int) bool {
		return m.get(varTotal)+m.get(varNextMove)+chosen[0] > m.get(varGoal)
	}
	return []*Line{
		{Key: 'p', Text: "say “past the goal”", do: saying(PastGoal)},
		add, repeat,
		{Key: 'i', Text: "if next_move < ▢ or next_move > max_move:",
			Choices: [][]Option{numbers(0, 1)}, kind: condition, test: outside},
		leaveLoop, otherwise,
		{Key: 'k', Text: "ask for and read next_move", do: func(m *machine, _ []int) { m.read() }},
		announcing(YouAdd),
		{Key: 'j', Text: "otherwise if running_total + next_move ▢ goal:",
			Choices: [][]Option{relations(">", "≥")}, kind: alternative, test: past},
		{Key: 'v', Text: "say “out of range”", do: saying(OutOfRange)},
	}
}

// TwentyOne is the course's program, derived from the top down.
func TwentyOne() *Task {
	add := &Line{Key: 'a', Text: "add next_move to running_total", do: func(m *machine, _ []int) {
		m.set(varTotal, m.get(varTotal)+m.get(varNextMove))
	}}
	choose := func(m *machine, chosen []int) { m.set(varNextMove, chosen[0]) }
	round := []Option{
		near(varMaxMove, 0), {Text: "(max_move + 1)", value: func(m *machine) int { return m.get(varMaxMove) + 1 }},
	}
	ones := []*Line{
		announcing(IAdd), add,
		{Key: 'x', Text: "running_total ← next_move",
			do: func(m *machine, _ []int) { m.set(varTotal, m.get(varNextMove)) }},
		{Key: 'm', Text: "next_move ← ▢", Choices: [][]Option{numbers(0, 1, 3)}, do: choose},
	}
	formula := append([]*Line{
		{Key: 'e', Text: "next_move ← land ▢", do: func(m *machine, chosen []int) {
			m.set(varNextMove, m.get(varLand)+(2*chosen[0]-1)*m.get(varTotal))
		},
			Choices: [][]Option{relations("− running_total", "+ running_total")}},
		{Key: 'd', Text: "land ← 1 + (n − 1) × ▢", Choices: [][]Option{round},
			do: func(m *machine, chosen []int) { m.set(varLand, 1+(m.get(varN)-1)*chosen[0]) }},
	}, ones...)
	anyGoal := append([]*Line{
		{Key: 'z', Text: "if next_move = 0:", kind: condition,
			test: func(m *machine, _ []int) bool { return m.get(varNextMove) == 0 }},
		{Key: 'f', Text: "next_move ← (goal − running_total) mod ▢", Choices: [][]Option{round},
			do: func(m *machine, chosen []int) { m.set(varNextMove, (m.get(varGoal)-m.get(varTotal))%chosen[0]) }},
	}, formula...)

	t := &Task{Key: "twentyone", steps: 2000, begin: func(m *machine, goal int) {
		m.set(varGoal, goal)
		m.set(varMaxMove, MaxMove)
	}}
	small := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	short, cheating := Input{5, []int{3}}, Input{5, []int{0, 1, 3, 2}}
	t.add(Main, gameLines(), "0g,0t0,0r,1c,1i0,2w,2l,1u,1i0,2y,2l,0z", referee{goals: small, sample: short}.judge)
	t.add(ComputerMove, ones, "0m1,0a,0n", referee{goals: small, sample: short}.judge)
	t.add(UserMove, userLines(add), "0r,1k,1i1,2v,1j0,2p,1o,2a,2n,2l", referee{goals: small, sample: cheating}.judge)
	t.add(ComputerMove, formula, "0d1,0e0,0a,0n",
		referee{goals: []int{1, 5, 9, 21}, perfect: true, sample: Input{21, []int{1, 2, 3, 1, 2}}}.judge)
	t.add(ComputerMove, anyGoal, "0f1,0z,1m1,0a,0n",
		referee{goals: append(small, 21), perfect: true, sample: Input{7, []int{2}}}.judge)
	return t
}
