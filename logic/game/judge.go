package game

// Solved is a position in a game without chance, where the players alternate
// and perfect play is known.
type Solved[P, M any] interface {
	Position[P, M]
	// Winning reports whether the player to move can force a win, or has won.
	Winning() bool
	// WinningMoves lists the moves that leave the opponent losing.
	WinningMoves() []M
}

// Leader returns the player who wins from p if both play perfectly.
func Leader[P Solved[P, M], M any](p P) Player {
	if p.Winning() {
		return p.Turn()
	}
	return p.Turn().Other()
}

// Verdict is what a move did to its player's prospects.
type Verdict int

// The verdicts.
const (
	KeptWin Verdict = iota
	ThrewWin
	AlreadyLost
)

// Judge returns the verdict on the move from before to after.
func Judge[P Solved[P, M], M any](before, after P) Verdict {
	switch {
	case !before.Winning():
		return AlreadyLost
	case after.Winning():
		return ThrewWin
	default:
		return KeptWin
	}
}

// TurningPoint returns the index of the last move that threw away a win.
// From there on the lead never changed. It returns false if no move did.
func TurningPoint[P Solved[P, M], M any](r Record[P, M]) (int, bool) {
	for n := r.Len() - 1; n >= 0; n-- {
		if Judge(r.Position(n), r.Position(n+1)) == ThrewWin {
			return n, true
		}
	}
	return 0, false
}
