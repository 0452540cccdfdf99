package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Piles returns what the console prints before a move: a line for each pile.
func Piles(p nim.Position) string {
	var out strings.Builder
	for pile, size := range p.Piles() {
		out.WriteString(strconv.Itoa(pile) + ":" + strings.Repeat("*", size) + "\n")
	}
	return out.String()
}

// Input returns what to type to play the moves from start.
func Input(start nim.Position, moves []nim.Move) string {
	var in strings.Builder
	in.WriteString(strings.Trim(fmt.Sprint(start.Piles()), "[]") + "\n")
	for _, m := range moves {
		in.WriteString(strconv.Itoa(m.Pile) + " " + strconv.Itoa(m.Count) + "\n")
	}
	return in.String()
}

// ReadStart reads the sizes of count piles.
func (r *Reader) ReadStart(count int, rule game.Rule, limits nim.Limits) (nim.Position, error) {
	piles := make([]int, count)
	for i := range piles {
		var err error
		piles[i], err = r.Int()
		if errors.Is(err, io.EOF) {
			return nim.Position{}, fmt.Errorf("the input ended after %d of the %d pile sizes", i, count)
		} else if err != nil {
			return nim.Position{}, r.located(err)
		}
	}
	if err := limits.Check(piles); err != nil {
		return nim.Position{}, r.located(err)
	}
	return nim.New(rule, piles...)
}

// ErrHalfAMove reports input that ends between a pile and its count.
var ErrHalfAMove = errors.New("the input ended in the middle of a move, after its pile number")

// ReadMove reads until it finds a move that is legal at p, and calls complain for each one
// that is not. It returns io.EOF if the input ends between moves.
func (r *Reader) ReadMove(p nim.Position, complain func(error)) (nim.Move, nim.Position, error) {
	for range MaxRefusals {
		var m nim.Move
		var err error
		m.Pile, err = r.Int()
		if err == nil {
			m.Count, err = r.Int()
			if errors.Is(err, io.EOF) {
				err = ErrHalfAMove
			}
		}
		if _, badWord := errors.AsType[*WordError](err); err != nil && !badWord {
			return m, p, err
		}
		if err == nil {
			var next nim.Position
			next, err = p.Play(m)
			if err == nil {
				return m, next, nil
			}
		}
		complain(r.located(err))
	}
	return nim.Move{}, p, ErrHopeless
}

func (r *Reader) located(err error) error { return fmt.Errorf("line %d: %w", r.line, err) }

// Replay reads pasted input into a record, skipping illegal moves as the console does. If it can
// read a start position, ok is true, and err describes the first thing that was skipped, if any.
//
// The count of numbers on the first line is normally the number of piles. That fails if the
// text has one number on each line, or a whole game on one line. Then Replay assumes the
// course's three piles, unless the first line holds exactly expectedPiles numbers.
func Replay(
	text string, expectedPiles int, rule game.Rule,
) (record game.Record[nim.Position, nim.Move], ok bool, err error) {
	r := NewReader(strings.NewReader(text))
	start, err := r.ReadStart(countPiles(text, expectedPiles), rule, nim.BoardLimits())
	if err != nil {
		return record, false, err
	}
	if start.Stones() == 0 {
		return record, false, errors.New("the piles hold no stones")
	}
	var skipped error
	var moves []nim.Move
	for p := start; ; {
		var m nim.Move
		m, p, err = r.ReadMove(p, func(err error) { skipped = cmp.Or(skipped, err) })
		if err != nil {
			break
		}
		moves = append(moves, m)
	}
	if !errors.Is(err, io.EOF) {
		skipped = cmp.Or(skipped, err)
	}
	record, err = game.NewRecord(start).Play(moves...)
	return record, true, cmp.Or(skipped, err)
}

func countPiles(text string, expected int) int {
	const usual = 3
	r := NewReader(strings.NewReader(text))
	if _, err := r.Int(); err != nil {
		return usual
	}
	count := 1 + len(r.pending)
	r.pending = nil
	_, err := r.Int()
	onlyLine := errors.Is(err, io.EOF)
	numberToALine := !onlyLine && count == 1 && len(r.pending) == 0
	wholeGame := onlyLine && count > usual && (count-usual)%2 == 0
	if numberToALine || wholeGame && count != expected {
		return usual
	}
	return count
}
