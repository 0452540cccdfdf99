package component

import (
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

var three = Take{Pile: 0, Count: 3}

func TestALongPressPreviewsOneMove(t *testing.T) {
	var h hand
	h.touch(three)()
	if h.tap(stone{0, 2}, three) || h.considered() != three || h.confirm() != three {
		t.Errorf("the press did not only try the move: %+v", h)
	}
	if !h.tap(stone{0, 2}, three) {
		t.Error("the next tap made no move")
	}
}

func TestAFingerThatHasGoneIsNoLongPress(t *testing.T) {
	for name, interrupt := range map[string]func(*hand){
		"left":          (*hand).leave,
		"tapped":        func(h *hand) { h.tap(stone{0, 2}, three) },
		"touched again": func(h *hand) { h.touch(three) },
	} {
		var h hand
		later := h.touch(three)
		interrupt(&h)
		later()
		if h.previewing {
			t.Errorf("a finger that %s began a preview", name)
		}
	}
}

func TestPreviewLastsUntilItIsSwitchedOff(t *testing.T) {
	var h hand
	h.togglePreview()
	h.touch(three)()
	if h.confirm() != three || h.tap(stone{0, 2}, three) {
		t.Errorf("%+v", h)
	}
}

func TestArrowKeysSkipEmptyPiles(t *testing.T) {
	for key, want := range map[string]stone{
		"ArrowDown": {2, 1}, "ArrowUp": {2, 1}, "ArrowRight": {0, 4}, "ArrowLeft": {0, 3}, "Home": {0, 0},
	} {
		var h hand
		if !h.arrow([][]int{{0, 1, 2, 3, 4}, nil, {0, 1}}, stone{0, 4}, key) || h.focus != want {
			t.Errorf("%s went to %v, want %v", key, h.focus, want)
		}
	}
}

func TestANewPositionDropsTheMoveThatWasTried(t *testing.T) {
	start, _ := nim.New(game.Normal, 5, 4, 2)
	piles := &NimPiles{Position: start, OnMove: func(nim.Move) {}}
	piles.OnInit()
	piles.hand.togglePreview()
	piles.hand.tap(stone{0, 2}, three)
	if piles.follow() || piles.instruction(piles.board()) != "Take 3 from pile 0, leaving 2, 4, 2" {
		t.Error(piles.instruction(piles.board()))
	}
	piles.Played = []nim.Move{{Pile: 1, Count: 1}}
	piles.Position, _ = start.Play(piles.Played[0])
	if !piles.follow() || piles.instruction(piles.board()) != "Pick a stone to try it." {
		t.Error(piles.instruction(piles.board()))
	}
}

func TestPreviewEndsWithItsGame(t *testing.T) {
	start, _ := nim.New(game.Normal, 2)
	for name, change := range map[string]func(*NimPiles){
		"a new game":  func(n *NimPiles) { n.Game++ },
		"other piles": func(n *NimPiles) { n.Position, _ = nim.New(game.Normal, 3, 4) },
		"the last move": func(n *NimPiles) {
			n.Played = []nim.Move{{Count: 2}}
			n.Position, _ = start.Play(n.Played[0])
		},
	} {
		piles := &NimPiles{Position: start, OnMove: func(nim.Move) {}}
		piles.OnInit()
		piles.hand.togglePreview()
		change(piles)
		piles.follow()
		if piles.hand.previewing {
			t.Errorf("the preview outlived %s", name)
		}
	}
}
