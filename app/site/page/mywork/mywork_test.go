package mywork_test

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func handIn(tab *apptest.Tab) string {
	return strings.TrimPrefix(tab.Click("Hand in").Control("Copy the hand-in").Get("data-link"), apptest.Origin)
}

func TestWorkMovesFromAPhoneToALaptop(t *testing.T) {
	phone := apptest.Open(t, "/learn/nim").Click("Take 5 from pile 0").
		Beside("/code").Set("Your code", "phone").Beside("/work")
	address := handIn(phone.Click("Hand in").Alert("name first").Set("Your name", "Ada"))
	phone.Shows("your name (Ada), Nim lesson and Python function is_prime").Click("Save it as a file")
	if !strings.HasPrefix(address, "/work#") || !strings.Contains(string(phone.Browser.Saved[0].Data), address) {
		t.Fatal(address)
	}
	phone.Set("Your name", "Ada L").Hides("Your hand-in")

	laptop := apptest.Open(t, "/code").Set("Your code", "laptop")
	before := maps.Clone(laptop.Device.Texts)
	laptop.Beside(address[:len(address)-9]).Alert("cut short").Hides("Add it")
	offer := laptop.Beside(address+".").Shows("The work of Ada", "1 of 12 steps solved")
	if !maps.Equal(before, laptop.Device.Texts) {
		t.Error("only looking changed the work")
	}
	offer.Click("Add it to my work").At("/work").Reads("Your name", "Ada").Shows("1 of 12 steps solved")
	laptop.Beside("/code").Reads("Your code", "laptop").Click("Versions").In(".versions", "phone")
}

func TestAHandInOfTheFirstFormatOpensWhole(t *testing.T) {
	address, err := os.ReadFile("testdata/hand-in-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	apptest.Open(t, strings.TrimSpace(string(address))).NoAlert().
		Shows("Zoë O’Neill", "1 of 12 steps solved, 1 shown",
			"return turn >= 21", "1 of 4 stages solved", "level 2 of 6, 3 of 3")
}

func TestEveryVersionMovesAndTheRightOneIsHandedIn(t *testing.T) {
	const right = "def is_prime(n): return n > 1 and all(n % i for i in range(2, isqrt(n) + 1))"
	laptop := apptest.Open(t, "/code").Set("Your code", right).Click("Check").Set("Your code", "draft").
		Click("Examples", "One", "My work").Set("Your name", "Ada")
	phone := apptest.Open(t, "/code").Click("Check").Beside(handIn(laptop)).Click("Add it to my work", "Hand in")
	phone.In(".versions", right, "Right").Beside("/code").Reads("Your code", "draft")
}

func TestAHandInOfTheSecondFormatOpensWhole(t *testing.T) {
	address, err := os.ReadFile("testdata/hand-in-2.txt")
	if err != nil {
		t.Fatal(err)
	}
	apptest.Open(t, strings.TrimSpace(string(address))).NoAlert().
		Shows("Zoë", "1 of 12 steps solved", "Scored, your own", "turn >= 21", "1 other version", "1 of 1 at the first")
}
