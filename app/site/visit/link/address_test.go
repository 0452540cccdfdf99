package link_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

func TestLinksSurviveMailAndProse(t *testing.T) {
	const clean = "/nim?piles=3,4,5&rule=misere&hints=off"
	for _, address := range []string{
		"/nim?piles=3,4,5&amp;rule=misere&amp;hints=off", "/nim?piles=3,4,5&amp;amp;rule=misere&#38;hints=off",
		clean + ".", clean + ").", clean + "],", clean + "%22.", clean + "%3E",
		clean + "?", clean + "...", clean + "%E2%80%A6", clean + "*", clean + "%5D",
		"/nim?hints=off&rule=misere&piles=3,4,5).", "/nim?piles=3,4,5#rule=misere&hints=off!",
		clean + "#rule", "/nim?piles=3,4,5&amp%3brule=misere&hints=off",
	} {
		if got := apptest.Open(t, address).NoAlert().Shell.Link(); got != clean {
			t.Errorf("%s opens as %s", address, got)
		}
	}
	for _, end := range []string{").", "%29", "%3E", "?", "!", "%22."} {
		apptest.Open(t, "/twentyone?moves=1,3"+end).NoAlert().Status("The total is 4")
		apptest.Open(t, "/nim?show=why"+end).Shows("Hint 1")
		apptest.Open(t, "/fractions?q=1/3&rounding=up"+end).NoAlert().Shows("0.333334")
	}
	for _, end := range []string{").", "!", "%3E", "%22."} {
		apptest.Open(t, "/pig"+end).Shows("Reach 100")
	}
	apptest.Open(t, "/primes?n=5!").Alert(`Cannot read "!"`)
	apptest.Open(t, "/fractions?q=1/(2*3)).").Exact("1/6")
	apptest.Open(t, "/fractions?q=0.333...").Alert("dots")
}

func TestAnyTextComesBackFromItsLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("a1 .,;:!?#&=+%/()[]\"'é\n"))).
			Draw(t, "text") + rapid.SampledFrom([]string{"", "&amp;"}).Draw(t, "end")
		_, query := link.Cut("/code" + link.Query{}.With("code", text).String())
		var got string
		link.Read(query).Text("code", &got, "")
		if got != text {
			t.Fatalf("%q came back as %q", text, got)
		}
	})
}

func TestABarePlus(t *testing.T) {
	apptest.Open(t, "/fractions?q=100+250").Exact("100250/1").Status("a space or a plus").
		Click("I meant 100+250").Exact("350/1").Hides("I meant")
	apptest.Open(t, "/primes?n=100+250").Click("I meant 100 250").
		Status("100,250 is not prime").Reload().Hides("I meant")
	apptest.Open(t, "/primes?n=100+250").Reload().Status("a space or a plus")
	apptest.Open(t, "/fractions?q=2+1/4").Exact("9/4").Hides("I meant") // both readings agree
	for _, sum := range []string{"(1/2)+(1/3)", "1/2+(1/3)", `\frac{1}{2}+\frac{1}{3}`, `0.5+\frac{1}{3}`} {
		apptest.Open(t, "/fractions?q="+sum).Exact("5/6")
	}
	apptest.Open(t, "/primes?n=2^61+101").NoAlert().Status("2,305,843,009,213,694,053")
	apptest.Open(t, "/fractions?q=2^999+100").NoAlert().Hides("I meant")
	apptest.Open(t, "/fractions?q=$\\frac12$+$\\frac13$").Exact("5/6").Hides("I meant")
	apptest.Open(t, "/primes?n=100+250+-+400").Status("a space or a plus")
}

func TestLongWorkIsNotDoneToReadALink(t *testing.T) {
	var text string
	l := link.Read("q=3^200000/7^110000*100+250")
	l.Expression("q", &text, "", func(text string) (fraction.Fraction, error) {
		t.Errorf("%s was worked out", text)
		return fraction.Fraction{}, nil
	})
	if l.BarePlus == nil {
		t.Error("no second reading is offered")
	}
}
