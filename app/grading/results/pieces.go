package results

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Piece is a program, or a stage's lines. Equal pieces are judged once.
type Piece struct {
	exam.Program
	Build string // the task's key, if it is lines
	Stage int
}

// CodeTask is a function that students write.
type CodeTask struct {
	exam.Task
	Key, Function, About string
}

// CodeTasks lists the functions that are marked. Pig is last, because it takes the longest to judge.
var CodeTasks = []CodeTask{
	{exam.Prime, "prime", "is_prime", "test for primes"},
	{exam.TwentyOne, "twentyone", "move", "win Twenty-One"},
	{exam.Nim, "nim", "take", "win Nim"},
	{exam.Chance, "chance", "chance", "Pig’s chance"},
	{exam.Solver, "invent", "wins", "solve any game"},
	{exam.Pig, "pig", "hold", "a rule for Pig"},
}

// BuildTask is an algorithm that students arrange.
type BuildTask struct {
	Key, Name string
	Stages    int
}

// BuildTasks has every task of logic/build.
var BuildTasks = buildTasks()

func buildTasks() (tasks []BuildTask) {
	names := map[string]string{"prime": "Prime test", "twentyone": "Twenty-One", "chance": "Pig chance"}
	for _, t := range build.Tasks() {
		tasks = append(tasks, BuildTask{t.Key, cmp.Or(names[t.Key], t.Key), len(t.Stages)})
	}
	return tasks
}

// Program returns the code that a student hands in for a task, if they have any.
func (s Student) Program(t CodeTask) (p Piece, written bool) {
	v, written := s.Code[t.Key].ToHandIn()
	p.Task, p.Code = t.Task, v.Text
	if v.Misere && t.Task == exam.Nim {
		p.Rule = game.Misere
	}
	return p, written
}

// Given reports whether that code began as an example or in a link.
func (s Student) Given(t CodeTask) bool {
	v, _ := s.Code[t.Key].ToHandIn()
	return !v.Origin.Own()
}

// Arrangements returns the lines that a student hands in for each stage. Those that began with Show me or in a link are
// left out, because they earn no credit.
func (s Student) Arrangements(t BuildTask) (all []Piece) {
	for number := 1; number <= t.Stages; number++ {
		if v, written := s.Builds[t.Key].Stages[number].Lines.ToHandIn(); written && v.Origin.Own() {
			all = append(all, Piece{Program: exam.Program{Code: v.Text}, Build: t.Key, Stage: number})
		}
	}
	return all
}

// Pieces lists all that is to be judged.
func (s Student) Pieces() (all []Piece) {
	for _, t := range BuildTasks {
		all = append(all, s.Arrangements(t)...)
	}
	for _, t := range CodeTasks {
		if p, written := s.Program(t); written {
			all = append(all, p)
		}
	}
	return all
}

// Title names the task, as in "is_prime".
func (p Piece) Title() string {
	if p.Build != "" {
		at := slices.IndexFunc(BuildTasks, func(t BuildTask) bool { return t.Key == p.Build })
		return BuildTasks[at].Name + ", stage " + strconv.Itoa(p.Stage)
	}
	at := slices.IndexFunc(CodeTasks, func(t CodeTask) bool { return t.Task == p.Task })
	return CodeTasks[at].Function + words.If(p.Rule == game.Misere, ", misère", "")
}

// Solved counts the steps of a lesson that the student solved themselves. This is self-reported, because a hand-in
// does not hold the answers.
func (s Student) Solved(l Lesson) (count int) {
	for i := range l.Steps {
		if s.Lessons[l.Key].Steps[i+1].Outcome.Solved() {
			count++
		}
	}
	return count
}

// Level returns the highest level that the student has finished in a game, under any of its rules.
func (s Student) Level(g Game) (highest int, begun bool) {
	for key, practice := range s.Practice {
		if name, _, _ := strings.Cut(key, " "); name == g.Key {
			highest, begun = max(highest, practice.Highest()), true
		}
	}
	return highest, begun
}
