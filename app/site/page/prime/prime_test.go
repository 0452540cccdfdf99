package prime_test

import (
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
)

func TestVerdicts(t *testing.T) {
	tab := apptest.Open(t, "/primes?n=2^32+1").Status("641 × 6700417").
		Set("Number", "10^99+289").Status("is probably prime")
	tab.Set("Number", "7.5").Alert("Only positive whole numbers").
		Hides("is probably").Set("Number", "").Reload().Shows("Type a whole number")
	apptest.Open(t, "/primes?n=45&show=pairs,growth").
		Count("aria-label=Pairs of divisors: 1 times 45; 3 times 15; 5 times 9", 1)
}

func TestTheStepIsInTheLinkAndStartsAgainForANewQuestion(t *testing.T) {
	tab := apptest.Open(t, "/primes?n=45&algorithm=two").
		Click("Step", "Step", "Step").At("/primes?n=45&algorithm=two&step=3")
	tab = tab.Reload().In("aria-current=step", "i = 3").Click("Play").
		Wait(time.Minute).In("samp", "not prime | not prime")
	tab.Set("Number", "47").At("/primes?n=47&algorithm=two").Click("Step", "Three").At("/primes?n=47&algorithm=three")
}

func TestOnlyAFinishedNumberScores(t *testing.T) {
	tab := apptest.Open(t, "/primes").Enter("Number", "15").Enter("Number", "25").Shows("Found 0 of 2")
	tab.Enter("Number", "1").Shows("You found one!", "Found 1 of 2").Type("Number", "2").Reload().Shows("Found 1 of 2")
	tab.Click("This is one").Reload().Shows("Found 2 of 2: 1 and 2")
}

func TestCancellingALongRunKeepsTheFinishedOnes(t *testing.T) {
	tab := apptest.Open(t, "/primes?n=999999937").In(".race", "15,811 counted", "999,999,937 by formula")
	tab.Hold().Click("Run the long ones too").Runs("lap").
		In(".race", "15,811 counted").Click("Cancel: Running One").Runs()
	if strings.Count(tab.Text(".race"), "15,811 counted") != 3 {
		t.Error(tab.Text(".race"))
	}
}

func TestANewNumberShowsNoOldCounts(t *testing.T) {
	tab := apptest.Open(t, "/primes?n=1000003").In(".race", "500 counted").Hold().
		Set("Number", "2000003").In(".race", "2,000,003 by formula").Hides("500 counted")
	tab.Workers.Finish(func(job.Request) bool { return true })
	tab.In(".race", "2,000,003 counted")
}

func TestTheListingsUseTheCoursesVariable(t *testing.T) {
	for address, want := range map[string]string{"algorithm=one": "6", "algorithm=two": "3", "algorithm=three": "3"} {
		apptest.Open(t, "/primes?n=45&"+address).In(".variables", "numberOfDivisors–").Click("To the end").
			In(".variables", "numberOfDivisors"+want).In(".code", "otherwise:").Hides("stop")
	}
}

func TestARootIsCalledExactOnlyForASquare(t *testing.T) {
	apptest.Open(t, "/primes?n=2^65&show=pairs").Shows("√n lies between 6,074,000,999 and 6,074,001,000")
}

func TestZeroAndNegativeNumbersAreNotPrime(t *testing.T) {
	apptest.Open(t, "/primes?n=0&show=race").NoAlert().
		Status("0 is not prime", "greater than 1").Set("Number", "-7").Status("−7 is not prime")
}

func TestASecondReadingIsOffered(t *testing.T) {
	apptest.Open(t, "/primes?n=12%20:%204%20/%203").NoAlert().Status("1 is not prime").
		Click("I meant 12 : (4 / 3)").NoAlert().Status("9 is not prime")
}
