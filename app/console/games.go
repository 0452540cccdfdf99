package console

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/transcript"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

var errUnfinished = errors.New("the input ended before the game did")

var nimProgram = Command{
	Name: "nim", Arguments: "[-misere] [-piles N]",
	Summary: "Play the course's Nim for two people.\n" +
		"Type the pile sizes, then each move as a pile number (from 0) and a count.",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		misere := flags.Bool("misere", false, "taking the last stone loses")
		count := number(flags, "piles", 3, 1, nim.ConsoleLimits().Piles, "read `N` pile sizes (default 3)")
		return func(args []string) error {
			if err := NoArguments(args); err != nil {
				return err
			}
			if *misere {
				return playNim(streams, count.value, game.Misere)
			}
			return playNim(streams, count.value, game.Normal)
		}
	},
}

func playNim(streams IO, count int, rule game.Rule) error {
	in := streams.numbers()
	p, err := in.ReadStart(count, rule, nim.ConsoleLimits())
	if err != nil {
		return err
	}
	for p.Stones() > 0 {
		if _, err := io.WriteString(streams.Out, transcript.Piles(p)); err != nil {
			return err
		}
		_, p, err = in.ReadMove(p, func(err error) { fmt.Fprintf(streams.Err, "%v; try again\n", err) })
		if errors.Is(err, io.EOF) {
			return errUnfinished
		} else if err != nil {
			return err
		}
	}
	// The course's program names no winner, so the winner is told only to a person, and scripts see the same output.
	if streams.Interactive || rule == game.Misere {
		winner, _ := p.Winner()
		fmt.Fprintf(streams.Err, "Player %d wins.\n", winner+1)
	}
	return nil
}

type twentyOneStrategy = game.Strategy[twentyone.Position, int]

var twentyOneProgram = Command{
	Name: "twentyone", Arguments: "[-goal N] [-max N] [-strategy best|ones] [-first computer|you]",
	Summary: "Play Twenty-One against the computer.",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		goal := number(flags, "goal", 21, 1, twentyone.MaxGoal, "reaching exactly `N` wins (default 21)")
		largest := number(flags, "max", 3, 1, twentyone.MaxMove, "a move adds 1 to `N` (default 3)")
		strategy := choice(flags, "strategy", "how the computer plays", option.List[*twentyOneStrategy]{
			{Key: "best", Value: new(twentyOneStrategy(twentyone.Perfect))},
			{Key: "ones", Value: new(twentyOneStrategy(twentyone.Ones))},
		})
		computer := choice(flags, "first", "who starts", option.List[game.Player]{
			{Key: "computer", Value: game.First},
			{Key: "you", Value: game.Second},
		})
		return func(args []string) error {
			g, err := twentyone.New(goal.value, twentyone.UpTo(largest.value), game.Normal)
			if err := cmp.Or(NoArguments(args), err); err != nil {
				return err
			}
			return playTwentyOne(streams, g, **strategy, *computer)
		}
	},
}

func playTwentyOne(streams IO, g *twentyone.Game, strategy twentyOneStrategy, computer game.Player) error {
	fmt.Fprintf(streams.Out, "Welcome to the game of %d. We take turns adding 1 to %d. "+
		"Whoever makes exactly %[1]d wins.\n", g.Goal(), g.Max())
	in, p := streams.numbers(), g.Start()
	for p.Total() < g.Goal() {
		before := p
		var err error
		if p.Turn() == computer {
			p, err = p.Play(strategy(p, nil)) // neither strategy uses chance
		} else {
			p, err = askMove(streams, in, p)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "%s add %d. The total is %d.\n",
			words.If(before.Turn() == computer, "I", "You"), p.Total()-before.Total(), p.Total())
	}
	winner, _ := p.Winner()
	_, err := fmt.Fprintf(streams.Out, "%s win!\nGoodbye.\n", words.If(winner == computer, "I", "You"))
	return err
}

func askMove(streams IO, in *transcript.Reader, p twentyone.Position) (twentyone.Position, error) {
	for range transcript.MaxRefusals {
		fmt.Fprint(streams.Out, "Your move?", words.If(streams.Interactive, " ", "\n"))
		move, err := in.Int()
		if errors.Is(err, io.EOF) {
			return p, errUnfinished
		}
		if _, badWord := errors.AsType[*transcript.WordError](err); err != nil && !badWord {
			return p, err
		}
		if err == nil {
			p, err = p.Play(move)
			if err == nil {
				return p, nil
			}
		}
		fmt.Fprintf(streams.Err, "%v; try again\n", err)
	}
	return p, transcript.ErrHopeless
}
