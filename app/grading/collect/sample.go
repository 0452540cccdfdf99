package collect

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/prime"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// samplePrograms returns some programs for each task. They are right, or wrong in the usual ways.
func samplePrograms() map[string][]string {
	const (
		divide = "    for i in range(2, %s):\n        if n %% i == 0:\n            return False\n    return %s\n"
		hold   = "def hold(me, rival, turn):\n    return "
	)
	isPrime := func(end, last string) string { return "def is_prime(n):\n" + fmt.Sprintf(divide, end, last) }
	return map[string][]string{
		"prime": {isPrime("isqrt(n) + 1", "n > 1"), isPrime("n", "True"),
			isPrime("isqrt(n) + 1", "True"), isPrime("isqrt(n)", "n > 1"), exam.Course(prime.Two)},
		"twentyone": {"def move(total, goal, max_move):\n    return (goal - total) % (max_move + 1) or 1\n",
			"def move(total, goal, max_move):\n    return (goal - total) % (max_move + 1)\n"},
		"nim": {
			"def take(piles):\n    odd = piles[0] ^ piles[1] ^ piles[2]\n    for i, size in enumerate(piles):\n" +
				"        if size ^ odd < size:\n            return i, size - (size ^ odd)\n" +
				"    return piles.index(max(piles)), 1\n", exam.Nim.Starter(),
		},
		"pig": {
			hold + "turn >= 6\n", hold + "turn >= 15\n", hold + "turn >= 25\n", hold + "turn >= 40\n",
			hold + "me + turn > rival + 12\n", hold + "max(me, rival) < 71 and turn >= 21 + (rival - me) // 8\n",
		},
	}
}

// sample generates the hand-ins of an imaginary class that took some lessons.
func sample(lessons []results.Lesson) results.Source {
	const size = 18
	luck, programs := game.NewRand(21, 1), samplePrograms()
	source := results.Source{Name: "The sample"}
	for number := range size {
		w := work.Work{Name: fmt.Sprintf("Sample student %02d", number+1)}
		for _, l := range lessons {
			w.Lessons = work.With(w.Lessons, l.Key, sampleLesson(l, luck))
		}
		for key, some := range programs {
			if key == "prime" || number < 12 {
				w.Code = work.With(w.Code, key, work.Typing(some[number%len(some)]))
			}
		}
		for _, task := range build.Tasks() {
			var stages map[int]work.Stage
			for i, stage := range task.Stages[:luck.Between(0, len(task.Stages))] {
				stages = work.With(stages, i+1,
					work.Stage{Outcome: work.Right, Lines: work.Typing(stage.Model.String())})
			}
			w.Builds = work.With(w.Builds, task.Key, work.Build{Stages: stages})
		}
		w.Practice = map[string]work.Practice{
			"nim": {Earlier: work.Earlier{Stars: map[int]int{luck.Between(1, 6): puzzle.PerLevel}}},
		}
		text, _ := handin.HandIn{Work: w}.Text() // it is far below the limit on size
		source.Data = fmt.Appendf(source.Data, "%s=%s\n", handin.Parameter, text)
	}
	return source
}

// sampleLesson generates one student's outcomes, with more misses at the later steps.
func sampleLesson(l results.Lesson, luck *game.Rand) (taken work.Lesson) {
	for step := range min(len(l.Steps), luck.Between(3, 2*len(l.Steps))) {
		outcome := work.Right
		if luck.Between(0, 20) < step {
			outcome = []work.Outcome{work.Shown, work.RightAfterMiss}[luck.Between(0, 1)]
		}
		taken.Steps = work.With(taken.Steps, step+1, work.Step{Outcome: outcome})
	}
	return taken
}
