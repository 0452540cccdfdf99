package console

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/primetext"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/sheet/workbook"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
	"github.com/retrograde-app/retrograde/logic/prime"
)

var pigProgram = Command{
	Name: "pig", Arguments: "[-sides N] [-bust FACE] [-sheet FILE] [TARGET]",
	Summary: "Give the chance of reaching a target (default 100) in one turn of Pig.",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		sides := number(flags, "sides", pig.Die{}.Sides(), pig.MinSides,
			pig.MaxSides, "the die has `N` sides (default 6)")
		bust := number(flags, "bust", pig.Die{}.Bust(), 1, pig.MaxSides, "the `FACE` that ends the turn (default 1)")
		sheetName := flags.String("sheet", "", "also write the working to `FILE`, ending in .xlsx, .ods or .csv")
		return func(args []string) error {
			if len(args) == 0 {
				args = []string{"100"}
			}
			if err := NoArguments(args[1:]); err != nil {
				return err
			}
			target, err := strconv.Atoi(args[0])
			if err != nil || target < 0 || target > pig.MaxTarget {
				return fmt.Errorf("the target must be %s, not %.40q", words.Range(0, pig.MaxTarget), args[0])
			}
			die, err := pig.NewDie(sides.value, bust.value)
			if err != nil {
				return err
			}
			table := pig.NewTable(die)
			if *sheetName != "" {
				if err := writeSheet(*sheetName, table, target); err != nil {
					return err
				}
			}
			chance := table.Reach(target)
			decimal, _ := chance.Decimal(6, fraction.HalfUp) // HalfUp cannot fail
			_, err = fmt.Fprintf(streams.Out,
				"The probability in Pig of rolling at least %d on a single turn "+
					"is approximately %s and exactly %v.\n", target, decimal, chance)
			return err
		}
	},
}

func writeSheet(name string, table *pig.Table, target int) error {
	for _, format := range sheet.Formats() {
		if strings.EqualFold(filepath.Ext(name), format.Extension()) {
			if err := atomicfile.Check(name); err != nil { // before the seconds that a large sheet takes
				return err
			}
			var whole bytes.Buffer
			_ = workbook.Write(&whole, format, table, target, nil) // a buffer cannot fail
			return atomicfile.Write(name, whole.Bytes())
		}
	}
	return UsageError(fmt.Sprintf("the sheet's name must end in .xlsx, .ods or .csv, and %q does not", name))
}

// expression joins arguments, so that 1/2 + 1/3 needs no quotes. Joined, 2 101 would read as 2101.
func expression(streams IO, args []string) (string, error) {
	if len(args) == 0 {
		return "", UsageError("give a number or an expression")
	}
	for i := 1; i < len(args); i++ {
		if strings.Trim(args[i-1]+args[i], "0123456789") == "" {
			return "", UsageError(args[i-1] + " and " + args[i] + " have no operator between them")
		}
	}
	text := strings.Join(args, " ")
	if len(text) > 2 && text[0] == '\'' && text[len(text)-1] == '\'' {
		text = text[1 : len(text)-1]
		fmt.Fprintf(streams.Err,
			"Read as %.60s. cmd.exe keeps single quotes and drops any ^ between them, so use double quotes.\n", text)
	}
	return text, nil
}

func mentionOtherReading(streams IO, text string) {
	if second, ok := fraction.OtherReading(text); ok {
		fmt.Fprint(streams.Err, words.OtherReading(second), "\n")
	}
}

var fractionProgram = Command{
	Name: "fraction", Arguments: "[-scale N] [-rounding MODE] EXPRESSION",
	Summary: "Work out an expression exactly, such as \"1/2 + 1/3\".",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		scale := number(flags, "scale", 0, 0, fraction.MaxScale,
			"print a decimal with `N` places instead of a fraction")
		mode := fraction.HalfUp
		flags.Func("rounding", "the `MODE` for -scale: up, down, ceiling, floor, "+
			"half-up (default), half-down, half-even or unnecessary", func(name string) (err error) {
			mode, err = fraction.ParseRounding(name)
			return err
		})
		return func(args []string) error {
			text, err := expression(streams, args)
			if err != nil {
				return err
			}
			value, err := fraction.Evaluate(text)
			if err != nil {
				return pointAt(text, err)
			}
			mentionOtherReading(streams, text)
			result := value.String()
			if scale.given {
				result, err = value.Decimal(scale.value, mode)
				if err != nil {
					return fmt.Errorf("%w to write it with %s", err, words.Plural(scale.value, "decimal place"))
				}
			} else if mode != fraction.HalfUp {
				fmt.Fprint(streams.Err, "-rounding does nothing without -scale\n")
			}
			_, err = fmt.Fprintln(streams.Out, result)
			return err
		}
	},
}

var primeProgram = Command{
	Name: "prime", Arguments: "[-algorithm one|two|three|early|fast] N",
	Summary: "Test whether a number, such as 23 or \"2^61-1\", is prime.",
	Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
		const fast prime.Algorithm = -1 // no trial division
		tests := append(option.List[prime.Algorithm]{{Key: "fast", Value: fast}}, primetext.Algorithms()...)
		chosen := choice(flags, "algorithm", "the test to use", tests)
		return func(args []string) error {
			text, err := expression(streams, args)
			if err != nil {
				return err
			}
			n, err := prime.ParseInteger(text)
			if err != nil {
				return pointAt(text, err)
			}
			mentionOtherReading(streams, text)
			if n.Sign() <= 0 {
				_, err = fmt.Fprintf(streams.Out, "%v is %v\n%s\n", n, prime.NotPrime, primetext.NotPositive)
				return err
			}
			evidence := prime.Check(n)
			if *chosen != fast {
				return divideByTrial(streams.Out, *chosen, evidence)
			}
			_, err = fmt.Fprintf(streams.Out, "%v is %v\n%s\n", n,
				evidence.Verdict, primetext.Evidence(evidence, prime.MaxDigits))
			return err
		}
	},
}

func divideByTrial(out io.Writer, algorithm prime.Algorithm, evidence prime.Evidence) error {
	run, err := algorithm.Run(evidence, nil)
	if err != nil {
		steps, exact := algorithm.Steps(evidence)
		return fmt.Errorf("%w, and algorithm %v needs %s%s; use -algorithm fast", err,
			algorithm, words.If(exact, "", "up to "), words.Folded(steps.String(), 40))
	}
	lines := []string{fmt.Sprintf("%v is %v", evidence.N, run.Verdict())}
	for _, printed := range run.Printed {
		if printed.Divisor != 0 {
			lines = append(lines, fmt.Sprintf("%d divides it.", printed.Divisor))
		}
	}
	lines = append(lines, fmt.Sprintf("Algorithm %v took %s.", algorithm, words.Plural(int(run.Steps), "step")))
	if run.Verdict() != evidence.Verdict {
		lines = append(lines, "That answer is wrong. "+primetext.Bug(evidence))
	}
	_, err = fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}
