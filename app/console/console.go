// Package console is the course's five text programs, and the command that marks its homework.
package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// IO is a program's standard streams.
type IO struct {
	In       io.Reader
	Out, Err io.Writer
	// Interactive says that a person is typing the input.
	Interactive bool
}

// Command is one of retrograde's commands.
type Command struct {
	Name, Arguments, Summary string
	// Define declares the flags, and returns the function to run with the other arguments.
	Define func(flags *flag.FlagSet, streams IO) func(args []string) error
}

// Programs returns the course's five text programs, and the solver.
func Programs() []Command {
	return []Command{nimProgram, twentyOneProgram, pigProgram, fractionProgram, primeProgram, solveProgram}
}

// UsageError is a mistake in how a command was called, as opposed to bad input.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// The exit codes.
const (
	exitOK = iota
	exitBadInput
	exitBadUsage
)

// Run runs the command that args name, or the first if they start with a flag
// or are empty, and returns the exit code.
func Run(commands []Command, args []string, streams IO) int {
	if len(args) > 0 && slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		listCommands(streams.Out, commands)
		return exitOK
	}
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return commands[0].run(args, streams)
	}
	for _, c := range commands {
		if c.Name == args[0] {
			return c.run(args[1:], streams)
		}
	}
	fmt.Fprintf(streams.Err, "retrograde: there is no command %q\n\n", args[0])
	listCommands(streams.Err, commands)
	return exitBadUsage
}

func listCommands(w io.Writer, commands []Command) {
	fmt.Fprint(w, "Usage: retrograde [COMMAND] [FLAGS]\n\n")
	for _, c := range commands {
		summary, _, _ := strings.Cut(c.Summary, "\n")
		fmt.Fprintf(w, "  %-10s %s\n", c.Name, summary)
	}
	fmt.Fprint(w, "\nRun retrograde COMMAND -h for its flags.\n")
}

func (c Command) run(args []string, streams IO) int {
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	run := c.Define(flags, streams)
	named, rest := splitFlags(flags, args)

	err := flags.Parse(named)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(streams.Out, "Usage: retrograde %s %s\n\n%s\n\n", c.Name, c.Arguments, c.Summary)
		flags.SetOutput(streams.Out)
		flags.PrintDefaults()
		return exitOK
	case err != nil:
		err = UsageError(err.Error())
	default:
		err = checkLimits(flags)
		if err == nil {
			err = run(rest)
		}
	}
	if err == nil {
		return exitOK
	}
	fmt.Fprintf(streams.Err, "retrograde %s: %v\n", c.Name, err)
	if _, ok := errors.AsType[UsageError](err); ok {
		fmt.Fprintf(streams.Err, "Usage: retrograde %s %s\n", c.Name, c.Arguments)
		return exitBadUsage
	}
	return exitBadInput
}

// pointAt adds to an error in an expression a line that marks the place.
func pointAt(text string, err error) error {
	fault := words.Explain(text, err)
	if fault.At == "" {
		return err
	}
	return fmt.Errorf("%w\n  %s\n  %s%s", err, fault.Before+fault.At+fault.After,
		strings.Repeat(" ", utf8.RuneCountInString(fault.Before)),
		strings.Repeat("^", utf8.RuneCountInString(fault.At)))
}
