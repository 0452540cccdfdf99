package check

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// exercise is how the page presents one file of the homework.
type exercise struct {
	homework.Exercise
	subject string
	// statement says what program to write, without hints on how.
	statement []string
	// prepare draws the instructions for running the program to get its output.
	prepare func(*model) h.Node
	paste   string
}

var exercises = option.List[*exercise]{
	{Key: "nim", Label: homework.Nim.String(), Value: &exercise{
		Exercise: homework.Nim, subject: "nim", prepare: (*model).nimInput, paste: "Paste all that it prints",
		statement: []string{
			"Write a program that lets two people play Nim. " +
				"It reads the sizes of three piles, and then moves: a pile, numbered from 0, and how many to take.",
			"Before each move it prints a line for each pile: its number, a colon, and an asterisk for each object. " +
				"A pile 0 of five is 0:*****.",
			"It prints no prompt, and nothing after the move that empties the last pile.",
		},
	}},
	{Key: "fraction", Label: homework.Fraction.String(), Value: &exercise{
		Exercise: homework.Fraction, subject: "fractions", prepare: (*model).driver,
		paste: "Paste all that the driver prints",
		statement: []string{
			"Write a class for exact fractions of BigIntegers. A fraction never changes, is in lowest terms, " +
				"and has a positive denominator. Its toString is always numerator/denominator, as in 0/1.",
			"It has the constants ZERO and ONE, and constructors from two BigIntegers, " +
				"two longs, a String such as \"6/-8\", and another BigFraction.",
			"Its methods are getNum, getDen, negate, add, subtract, multiply, " +
				"divide, and asBigDecimal(int scale, RoundingMode mode).",
		},
	}},
	{Key: "pig", Label: homework.Pig.String(), Value: &exercise{
		Exercise: homework.Pig, subject: "pig", prepare: (*model).pigMain,
		paste: "Paste the sentence, or all that the driver prints",
		statement: []string{
			"In a turn of Pig you roll a die until you stop. " +
				"A 2 to 6 adds to your total, and a 1 ends the turn with nothing.",
			"Write public static BigFraction probabilityOfRolling(int target): " +
				"the exact chance that a turn reaches at least the target.",
			"Your main prints it for 100, with six places rounded half-up: “The probability in Pig of " +
				"rolling at least 100 on a single turn is approximately DECIMAL and exactly FRACTION.”",
		},
	}},
}

func code(text string) h.Node { return h.Tag("code", "", text).Verbatim() }

func (m *model) nimInput() h.Node {
	input := homework.NimInput(m.seed)
	return ui.Stack(
		h.El("p", "", h.Text("Write "), code(homework.Nim.String()),
			h.Text(" as The exercise says, and run it with this input.")),
		h.Div("given",
			ui.Scroller("listing", "The input", h.Tag("pre", "", input).Verbatim()),
			ui.Stack(
				ui.Copy(m.visit, "small", "Copy the input", func() string { return input }),
				ui.Button("small", "Another game", m.nextSeed),
				h.A("button quiet", m.ownTranscript(), h.Text("Transcript")),
				h.If(m.seed != 0, ui.Button("quiet", "The course’s sample", func() { m.seed = 0 })))))
}

// ownTranscript returns the link to the transcript of the game of Nim that was last played in this browser tab.
func (m *model) ownTranscript() string {
	game := m.visit.Resume("nim", "nim", nil)
	return game + words.If(strings.ContainsAny(game, "?#"), "&", "?") + "show=transcript"
}

func (m *model) driver() h.Node {
	class := homework.Fraction.Driver()
	return ui.Stack(
		h.El("p", "", h.Text("The driver is a small program that tries out your class. Save it beside "),
			code("BigFraction.java"), h.Text(", and run it in your IDE, or type:")),
		h.Tag("pre", "listing", "javac -d . *.java\njava "+class).Verbatim(),
		h.El("p", "muted", h.Text("If your class starts with "), code("package hw;"),
			h.Text(" put that line in the driver too, and run "), code("hw."+class), h.Text(".")),
		ui.Row(m.download(homework.Driver)))
}

func (m *model) download(driver func(seed int) string) h.Node {
	return ui.Button("small", "Download the driver", func() {
		m.visit.Host.Save(visit.File{
			Name: m.exercise.Driver() + ".java", MediaType: "text/x-java", Data: []byte(driver(m.seed)),
		})
	})
}

func (m *model) pigMain() h.Node {
	return ui.Stack(
		h.El("p", "", h.Text("Run "), code(homework.Pig.String()),
			h.Text(". It prints one sentence. It uses your BigFraction, so check that first.")),
		m.pigDriver())
}

func (m *model) pigDriver() h.Node {
	return ui.Stack(
		h.El("p", "muted",
			h.Text("To find the smallest target that goes wrong, save the driver beside your classes, and run "),
			code(homework.Pig.Driver()), h.Text(" instead.")),
		ui.Row(m.download(homework.PigDriver)))
}
