package console

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// splitFlags lets flags stand anywhere. Only a minus before a letter starts
// one, so -1/2 is an argument.
func splitFlags(flags *flag.FlagSet, args []string) (named, rest []string) {
	for i := 0; i < len(args); i++ {
		name := strings.TrimLeft(args[i], "-")
		switch {
		case args[i] == "--":
			return named, append(rest, args[i+1:]...)
		case name == args[i] || name == "" || !unicode.IsLetter(rune(name[0])) || name[0] > unicode.MaxASCII:
			rest = append(rest, args[i])
		default:
			named = append(named, args[i])
			if takesValue(flags.Lookup(name)) && i+1 < len(args) {
				i++
				named = append(named, args[i])
			}
		}
	}
	return named, rest
}

func takesValue(f *flag.Flag) bool {
	if f == nil {
		return false
	}
	_, isSwitch := f.Value.(interface{ IsBoolFlag() bool })
	return !isSwitch
}

// NoArguments refuses arguments where a command takes none.
func NoArguments(args []string) error {
	if len(args) > 0 {
		return UsageError(fmt.Sprintf("unexpected argument %q", args[0]))
	}
	return nil
}

// choice declares a flag that takes the key of an option.
func choice[T comparable](flags *flag.FlagSet, name, usage string, options option.List[T]) *T {
	chosen, keys := options.Usual(), options.Keys()
	flags.Func(name, fmt.Sprintf("%s: `%s` (default %s)", usage, strings.Join(keys, "|"), keys[0]),
		func(key string) error {
			var known bool
			chosen, known = options.Find(key)
			if !known {
				return errors.New("it must be " + words.List(keys, "or"))
			}
			return nil
		})
	return &chosen
}

// limited is a flag for a decimal number within limits. flag.Int would read 010 as 8.
type limited struct {
	value, low, high int
	given            bool
}

func number(flags *flag.FlagSet, name string, usual, low, high int, usage string) *limited {
	n := &limited{value: usual, low: low, high: high}
	flags.Var(n, name, usage)
	return n
}

func (n *limited) String() string { return "" } // the usage text gives the default

func (n *limited) Set(text string) (err error) {
	n.value, err = strconv.Atoi(text)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return errors.New("it must be a whole number")
	}
	n.given = true
	return nil
}

// checkLimits reports a number past its limit, which is bad input rather than bad usage.
func checkLimits(flags *flag.FlagSet) (err error) {
	flags.Visit(func(f *flag.Flag) {
		if n, ok := f.Value.(*limited); ok && (n.value < n.low || n.value > n.high) {
			err = fmt.Errorf("-%s must be %s, not %d", f.Name, words.Range(n.low, n.high), n.value)
		}
	})
	return err
}
