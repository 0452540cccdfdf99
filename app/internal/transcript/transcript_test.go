package transcript_test

import (
	"fmt"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/transcript"
	"github.com/retrograde-app/retrograde/logic/game"
)

func TestReplayFindsThePiles(t *testing.T) {
	for text, want := range map[string]string{
		"5 4 2\n2 1": "[5 4 2] [{2 1}]", "3 4\n0 1": "[3 4] [{0 1}]",
		"7\n0 2\n": "[7] [{0 2}]", "1 3 5 7\n3 7": "[1 3 5 7] [{3 7}]",
		"5 4 2 2 1 0 3": "[5 4 2] [{2 1} {0 3}]", "5\n4\n2\n2\n1": "[5 4 2] [{2 1}]",
		"3 4": "[3 4] []", "1 3 5 7": "[1 3 5 7] []",
	} {
		record, ok, err := transcript.Replay(text, 3, game.Normal)
		if !ok || err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := fmt.Sprint(record.Position(0).Piles(), record.Played()); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	for _, seed := range []string{
		"5 4 2\n2 1\n0 3\n", "\xff\xfe5\x00", "1,000", "0 0 0", "1\n0 1\n0 1", "5 4 2\n2", "101 1 1", "a", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		record, ok, err := transcript.Replay(text, 3, game.Normal)
		if !ok {
			if err == nil {
				t.Error("no game and no reason")
			}
			return
		}
		input := transcript.Input(record.Position(0), record.Played())
		again, ok, err := transcript.Replay(input, len(record.Current().Piles()), game.Normal)
		if !ok || err != nil || transcript.Input(again.Position(0), again.Played()) != input {
			t.Errorf("%q did not replay: %v", input, err)
		}
	})
}
