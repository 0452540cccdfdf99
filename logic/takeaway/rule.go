// Package takeaway solves any game in which a rule says how many stones may be taken from one pile.
// Whoever cannot move loses.
package takeaway

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/logic/prime"
)

// MaxPile is the largest pile that can be solved, and so also the largest move.
const MaxPile = 100_000

// MaxTable is the most pile sizes that a table may have.
const MaxTable = 100

type kind int

const (
	listed kind = iota
	anyNumber
	squares
	primes
	half
	table
)

var names = []string{anyNumber: "any", squares: "squares", primes: "primes", half: "half", table: "table"}

// Rule says what may be taken from a pile. It is immutable.
type Rule struct {
	kind   kind
	counts []int   // of a list, in rising order
	rows   [][]int // of a table, from the pile of 1
	// Split lets the stones be neighbours anywhere in the row, so that the pile may fall into two.
	Split bool
}

// Parse reads a list such as "1, 3, 4" or "1-3", one of any, squares, primes and half, or what String wrote.
func Parse(text string) (Rule, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if at := slices.Index(names[:table], text); at > 0 {
		return Rule{kind: kind(at)}, nil
	}
	rest, isTable := strings.CutPrefix(text, names[table]+"/")
	if !isTable {
		counts, err := parseList(text)
		return Rule{counts: counts}, err
	}
	var rows [][]int
	for row := range strings.SplitSeq(rest, "/") {
		counts, err := parseList(row)
		if err != nil && row != "0" {
			return Rule{}, err
		}
		rows = append(rows, counts)
	}
	return Table(rows)
}

var spellings = strings.NewReplacer("–", "-", "—", "-", "−", "-", "to", "-", "..", "-", "or", ",", "and", ",")

func parseList(text string) ([]int, error) {
	if strings.Trim(text, "{}[]() ,;") == "" {
		return nil, errors.New("the rule is empty: say what may be taken, such as 1, 3, 4")
	}
	parts := strings.Split(spellings.Replace(strings.Trim(text, "{}[]().")), "-")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	allowed := make([]bool, MaxPile+1)
	isGap := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for item := range strings.FieldsFuncSeq(strings.Join(parts, "-"), isGap) {
		lowText, highText, isRange := strings.Cut(item, "-")
		if !isRange {
			highText = lowText
		}
		low, lowErr := strconv.Atoi(lowText)
		high, highErr := strconv.Atoi(highText)
		switch {
		case errors.Is(highErr, strconv.ErrRange) || high > MaxPile:
			return nil, fmt.Errorf("a move can take at most %d stones", MaxPile)
		case lowErr != nil || highErr != nil:
			return nil, fmt.Errorf(
				"“%.20s” is no number or range: write 1, 3, 4 or 1-3, or any, squares, primes or half", item)
		case low < 1:
			return nil, errors.New("a move cannot take 0 stones, or the game would never end")
		case low > high:
			return nil, fmt.Errorf("the range %s runs backwards", item)
		}
		for count := low; count <= high; count++ {
			allowed[count] = true
		}
	}
	var counts []int
	for count, is := range allowed {
		if is {
			counts = append(counts, count)
		}
	}
	if counts == nil {
		return nil, errors.New("the rule has no number in it")
	}
	return counts, nil
}

// Table returns the rule that allows rows[0] from a pile of 1, rows[1] from a pile of 2, and so on.
// A count that is larger than its pile is left out.
func Table(rows [][]int) (Rule, error) {
	if len(rows) != MaxTable {
		return Rule{}, fmt.Errorf("a table needs a row for each pile from 1 to %d, but this has %d", MaxTable,
			len(rows))
	}
	r := Rule{kind: table}
	for i, row := range rows {
		row = slices.Compact(slices.Sorted(slices.Values(row)))
		if len(row) > 0 && row[0] < 1 {
			return Rule{}, fmt.Errorf("a move cannot take %d stones, as this rule allows from a pile of %d", row[0],
				i+1)
		}
		r.rows = append(r.rows, upTo(row, i+1))
	}
	if len(slices.Concat(r.rows...)) == 0 {
		return Rule{}, errors.New("the rule is empty: it allows no move from any pile")
	}
	return r, nil
}

func upTo(rising []int, most int) []int {
	end, _ := slices.BinarySearch(rising, most+1)
	return rising[:end]
}

// String writes the rule as Parse reads it. It leaves out Split.
func (r Rule) String() string {
	if r.kind == listed {
		return writeList(r.counts)
	}
	text := names[r.kind]
	for _, row := range r.rows {
		text += "/" + writeList(row)
	}
	return text
}

func writeList(counts []int) string {
	var items []string
	for from, to := 0, 0; from < len(counts); from = to + 1 {
		for to = from; to+1 < len(counts) && counts[to+1] == counts[to]+1; {
			to++
		}
		if to-from < 2 {
			to = from
			items = append(items, strconv.Itoa(counts[from]))
		} else {
			items = append(items, strconv.Itoa(counts[from])+"-"+strconv.Itoa(counts[to]))
		}
	}
	if items == nil {
		return "0"
	}
	return strings.Join(items, ",")
}

// List returns the moves of a rule that is a list, in rising order. For any other rule it returns nothing.
func (r Rule) List() []int { return slices.Clone(r.counts) }

// IsTable reports whether the rule is a table. It then says nothing of piles past MaxTable.
func (r Rule) IsTable() bool { return r.kind == table }

// candidates lists, in rising order, every count that the rule allows from some pile up to a size.
func (r Rule) candidates(largest int) (counts []int) {
	if r.kind == listed {
		return r.counts
	}
	for n := 1; n <= largest; n++ {
		switch {
		case r.kind == squares:
			counts = append(counts, n*n)
		case r.kind != primes || len(prime.Factorise(uint64(n))) == 1:
			counts = append(counts, n)
		}
	}
	return counts
}
