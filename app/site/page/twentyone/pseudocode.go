package twentyone

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// codeLine is a line of the listing. One that only gives it shape, such as "otherwise:", never runs.
type codeLine struct {
	line twentyone.Line
	text string
}

const shape twentyone.Line = -1

var theGame = []codeLine{
	{twentyone.Greet, "greet the user"},
	{twentyone.StartAtZero, "running_total ← 0"},
	{twentyone.RepeatTurns, "repeat:"},
	{twentyone.CallComputerMove, "  make a computer move"},
	{twentyone.IfComputerWon, "  if running_total = goal:"},
	{twentyone.SayComputerWins, "    say “I win”, leave the loop"},
	{twentyone.CallUserMove, "  make a user move"},
	{twentyone.IfUserWon, "  if running_total = goal:"},
	{twentyone.SayUserWins, "    say “You win”, leave the loop"},
	{twentyone.SayGoodbye, "say goodbye"},
}

// computerMove keeps the strategy secret when hints are off.
func computerMove(p twentyone.Program, secret bool) []codeLine {
	choice := []codeLine{
		{twentyone.Choose, "next_move ← (goal − running_total) mod (max_move + 1)"},
		{twentyone.IfNoWinningMove, "if next_move = 0:"},
		{twentyone.SettleForOne, "  next_move ← 1"},
	}
	if p.AlwaysOne {
		choice = []codeLine{{twentyone.Choose, "next_move ← 1"}}
	} else if secret {
		choice[0].text = "next_move ← a secret strategy"
	}
	return append(choice,
		codeLine{twentyone.AddComputerMove, "add next_move to running_total"},
		codeLine{twentyone.AnnounceComputerMove, "announce it"})
}

func userMove(p twentyone.Program) []codeLine {
	return []codeLine{
		{twentyone.RepeatAsking, "repeat:"},
		{twentyone.Read, "  ask for and read next_move"},
		{twentyone.IfOutOfRange, fmt.Sprintf("  if next_move < %d or next_move > max_move:", p.Least())},
		{twentyone.SayOutOfRange, "    say “out of range”"},
		{twentyone.IfPastGoal, "  otherwise if running_total + next_move > goal:"},
		{twentyone.SayPastGoal, "    say “past the goal”"},
		{shape, "  otherwise:"},
		{twentyone.AddUserMove, "    add next_move to running_total"},
		{twentyone.AnnounceUserMove, "    announce it, leave the loop"},
	}
}

func isTest(text string) bool {
	return strings.HasPrefix(strings.TrimPrefix(strings.TrimSpace(text), "otherwise "), "if ")
}

// printedBy returns what a line prints, if anything.
func printedBy(p twentyone.Program, f twentyone.Frame) string {
	switch f.Line {
	case twentyone.Greet:
		return fmt.Sprintf("Welcome to the game of %d.", p.Goal)
	case twentyone.AnnounceComputerMove:
		return fmt.Sprintf("I add %d. The total is %d.", f.NextMove, f.RunningTotal)
	case twentyone.AnnounceUserMove:
		return fmt.Sprintf("You add %d. The total is %d.", f.NextMove, f.RunningTotal)
	case twentyone.SayOutOfRange:
		return fmt.Sprintf("%d is out of range.", f.NextMove)
	case twentyone.SayPastGoal:
		return fmt.Sprintf("Adding %d goes past the goal.", f.NextMove)
	case twentyone.SayComputerWins:
		return "I win!"
	case twentyone.SayUserWins:
		return "You win!"
	case twentyone.SayGoodbye:
		return "Goodbye."
	default:
		return ""
	}
}
