package console

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

var solveProgram = Command{
	Name: "solve", Arguments: "-take RULE [-split] [-upto N] [PILE...]",
	Summary: "Solve a game in which a rule says what may be taken from a pile.\n" +
		"It prints each pile's value, then the period, and then the winning moves from the piles given.",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		take := flags.String("take", "", "the `RULE`: a list such as 1,3,4 or 1-3, or any, squares, primes or half")
		split := flags.Bool("split", false, "stones may be taken from the middle, so that the pile splits")
		upTo := number(flags, "upto", 100, 0, takeaway.MaxPile, "print the values of piles 0 to `N` (default 100)")
		return func(args []string) error {
			given := false
			flags.Visit(func(f *flag.Flag) { given = given || f.Name == "take" })
			if !given {
				return UsageError("-take is needed")
			}
			rule, err := takeaway.Parse(*take)
			if err != nil {
				return err
			}
			rule.Split = *split
			return solve(streams, rule, upTo.value, args)
		}
	},
}

func solve(streams IO, rule takeaway.Rule, upTo int, args []string) error {
	const periodSoughtTo = 10_000
	largest := upTo
	if rule.List() != nil {
		largest = max(largest, periodSoughtTo)
	}
	if len(args) > nim.ConsoleLimits().Piles {
		return fmt.Errorf("there can be at most %d piles", nim.ConsoleLimits().Piles)
	}
	piles := make([]int, len(args))
	for i, arg := range args {
		size, err := strconv.Atoi(arg)
		if err != nil || size < 0 || size > takeaway.MaxPile {
			return fmt.Errorf("a pile must be %s, not %q", words.Range(0, takeaway.MaxPile), arg)
		}
		piles[i], largest = size, max(largest, size)
	}
	told := time.Now()
	solution := takeaway.Solve(rule, largest, func(done float64) {
		if time.Since(told) > 5*time.Second {
			told = time.Now()
			fmt.Fprintf(streams.Err, "Solved as far as %s.\n", words.Count(int(done*float64(largest))))
		}
	})
	p, err := solution.Start(piles...)
	if err != nil {
		return err
	}

	out, values := bufio.NewWriter(streams.Out), solution.Values()
	fmt.Fprintf(out, "%s\n", words.Joined(values[:min(upTo+1, len(values))], ","))
	switch period, proved := solution.Period(); {
	case proved:
		fmt.Fprintf(out, "period %d from %d\n", period.Length, period.From)
	case rule.List() != nil:
		fmt.Fprintf(out, "no period proved up to %d\n", largest)
	default:
		fmt.Fprint(out, "no period claimed, since the rule has no largest move\n")
	}
	if len(piles) > 0 {
		printWins(out, p)
	}
	return out.Flush()
}

func printWins(out io.Writer, p takeaway.Position) {
	const most = 1000
	if _, over := p.Winner(); over {
		fmt.Fprint(out, "no move is possible, so the player to move has lost\n")
	} else if !p.Winning() {
		fmt.Fprint(out, "no winning move\n")
	}
	printed := 0
	for m := range p.Wins {
		_, left, right, _ := p.Locate(m)
		switch {
		case right > left: // it is the mirror image of another move
			continue
		case printed == most:
			fmt.Fprint(out, "and more\n")
			return
		case right > 0:
			fmt.Fprintf(out, "take %d from pile %d, leaving %d and %d\n", m.Count, m.Pile, left, right)
		default:
			fmt.Fprintf(out, "take %d from pile %d\n", m.Count, m.Pile)
		}
		printed++
	}
}
