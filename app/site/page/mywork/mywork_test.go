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
	laptop.Beside("/code").Reads("Your code", "laptop").Click("Back to mine").Reads("Your code", "phone")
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
