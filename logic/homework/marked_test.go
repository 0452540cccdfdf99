package homework

import "testing"

func TestAWrongValueIsNotAFaultOfFormat(t *testing.T) {
	for output, want := range map[string]bool{
		"1 / 2\n": true, "The answer is\n1/2\n": true,
		"11/2\n": false, "-1/2\n": false, "1/23\n": false,
	} {
		if failure := compare("a half", "1/2", Run{Output: output}); failure == nil || failure.FormatOnly != want {
			t.Errorf("%q: got %+v, want FormatOnly %v", output, failure, want)
		}
	}
}
