package python

import (
	"slices"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// BenchmarkReference times each reference solution. The metric "×go" divides that time by the time that
// the same judge takes on the same function written in Go, so it can be compared between machines.
func BenchmarkReference(b *testing.B) {
	for task, baseline := range []func(){
		exam.Prime:     func() { judge.Prime(plainPrime, nil) },
		exam.TwentyOne: func() { judge.TwentyOne(plainMove, nil) },
		exam.Nim:       func() { judge.Nim(game.Normal, plainTake, nil) },
		exam.Chance:    func() { judge.Chance(plainChance, nil) },
		exam.Pig:       func() { judge.Pig(plainHold, nil) },
	} {
		b.Run(taskNames[task], func(b *testing.B) {
			code := reference(b, exam.Task(task))
			var plain time.Duration
			for b.Loop() {
				check(exam.Task(task), code)
				b.StopTimer()
				start := time.Now()
				baseline()
				plain += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(plain), "×go")
		})
	}
}

func plainPrime(n int) (bool, error) {
	for i := 3; i*i <= n; i += 2 {
		if n%i == 0 {
			return false, nil
		}
	}
	return n == 2 || n > 1 && n%2 == 1, nil
}

func plainMove(at judge.Count) (int, error) { return max((at.Goal-at.Total)%(at.MaxMove+1), 1), nil }

func plainTake(piles judge.Piles) (nim.Move, error) {
	nimSum := piles[0] ^ piles[1] ^ piles[2]
	for pile, size := range piles {
		if size^nimSum < size {
			return nim.Move{Pile: pile, Count: size - (size ^ nimSum)}, nil
		}
	}
	return nim.Move{Pile: slices.Index(piles[:], slices.Max(piles[:])), Count: 1}, nil
}

func plainChance(target int) (fraction.Fraction, error) {
	table, err := pig.PlainReach(pig.Die{}, target)
	return table[0], err
}

func plainHold(at pig.Situation) (bool, error) { return pig.KeepPace(at), nil }
