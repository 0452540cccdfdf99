//go:build !js

package e2e

import (
	"os"
	"testing"

	"github.com/retrograde-app/retrograde/logic/homework"
)

func TestHomeworkIsCheckedOnAPhone(t *testing.T) {
	t.Parallel()
	output, err := os.ReadFile("../../console/testdata/nim.out")
	if err != nil {
		t.Fatal(err)
	}
	p := openOnPhone(t, "/check")
	p.paste("Your output", string(output))
	p.tap("Check")
	p.verdict("right", "24 lines")
	p.paste("Your output", string(output)+"0:\n1:\n2:\n")
	p.tap("Check")
	p.verdict("wrong", "after the last move")
	p.query("?show=verdict")
}

func TestTheDriverDownloads(t *testing.T) {
	t.Parallel()
	if got := open(t, "/check?exercise=fraction&seed=5").
		download("Download the driver", homework.DriverFile); string(got) != homework.Driver(5) {
		t.Errorf("the driver is %.200q", got)
	}
}
