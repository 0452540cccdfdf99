package console_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/retrograde-app/retrograde/app/console"
)

func run(input string, args ...string) (stdout, stderr string, code int) {
	var out, errs strings.Builder
	code = console.Run(console.Programs(), args, console.IO{In: strings.NewReader(input), Out: &out, Err: &errs})
	return out.String(), errs.String(), code
}

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// With a coin, every toss must score. With bust 2, a target of 2 needs any of 3 to 6, or a 1 and then no 2.
func TestOtherDice(t *testing.T) {
	for args, want := range map[string]string{
		"-sides 2 -bust 2 10": "exactly 1/1024.", "-bust 2 2": "exactly 29/36.",
		"-sides 4 -bust 5": "from 1 to 4, not 5",
	} {
		if stdout, stderr, _ := run("", strings.Fields("pig "+args)...); !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s: %s%s", args, stdout, stderr)
		}
	}
}

func TestTranscripts(t *testing.T) {
	for block := range strings.SplitSeq(read(t, "good.txt")+"\n"+read(t, "bad.txt"), "\n\n") {
		parts := map[string]string{}
		for line := range strings.SplitSeq(strings.TrimSuffix(block, "\n"), "\n") {
			mark, rest, _ := strings.Cut(line, " ")
			if !slices.Contains([]string{"$", "<", "!", "?", "#"}, mark) {
				mark, rest = "", line
			}
			parts[mark] += rest + "\n"
		}
		if parts["$"] == "" {
			continue
		}
		stdout, stderr, code := run(parts["<"], strings.Fields(parts["$"])...)
		if stdout != parts[""] || stderr != parts["!"] || fmt.Sprintln(code) != cmp.Or(parts["?"], "0\n") {
			t.Errorf("$ %sexit %d, printed:\n%sand complained:\n%s", parts["$"], code, stdout, stderr)
		}
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestCourseNimHoweverItIsSaved(t *testing.T) {
	plain, want := read(t, "nim.in"), read(t, "nim.out")
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	for name, input := range map[string]string{
		"as it is": plain, "CRLF": crlf, "CR": strings.ReplaceAll(plain, "\n", "\r"),
		"byte-order mark": "\uFEFF" + plain,
		"PowerShell":      inUTF16("\uFEFF"+crlf, binary.LittleEndian),
		"big-endian":      inUTF16("\uFEFF"+plain, binary.BigEndian),
		"UTF-16 unmarked": inUTF16(plain, binary.LittleEndian), "big-endian unmarked": inUTF16(crlf, binary.BigEndian),
		"blank lines": "\n" + strings.ReplaceAll(plain, "\n", "\n \n"),
		"tabs":        strings.ReplaceAll(plain, " ", "\t"), "commas": strings.ReplaceAll(plain, " ", ","),
		"no last newline": strings.TrimSpace(plain), "one line": strings.ReplaceAll(plain, "\n", " "),
	} {
		if stdout, stderr, code := run(input, "nim"); stdout != want || stderr != "" || code != 0 {
			t.Errorf("%s: exit %d, %q\n%s", name, code, stderr, stdout)
		}
	}
}

func TestCoursePig(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Pig.CSV")
	if stdout, _, _ := run("", "pig", "-sheet", file); stdout != read(t, "pig-100.txt") {
		t.Error(stdout)
	}
	if data, err := os.ReadFile(file); bytes.Count(data, []byte("\n")) != 107 {
		t.Errorf("the sheet has %d bytes, %v", len(data), err)
	}
}

func TestHelp(t *testing.T) {
	for _, program := range console.Programs() {
		if stdout, _, code := run("", program.Name, "-h"); code != 0 ||
			!strings.HasPrefix(stdout, "Usage: retrograde "+program.Name) {
			t.Errorf("%s -h: exit %d, %s", program.Name, code, stdout)
		}
	}
	if _, stderr, code := run("", "chess"); code != 2 || !strings.Contains(stderr, `no command "chess"`) {
		t.Errorf("exit %d, %s", code, stderr)
	}
}

// cmd.exe keeps single quotes, and eats a ^ outside double ones.
func TestTheHelpsExamplesWorkInCmd(t *testing.T) {
	quoted, singleQuoted := regexp.MustCompile(`"[^"]*"`), regexp.MustCompile(`\s'`)
	for _, program := range console.Programs() {
		if help, _, _ := run("", program.Name, "-h"); singleQuoted.MatchString(help) ||
			strings.Contains(quoted.ReplaceAllString(help, ""), "^") {
			t.Error(help)
		}
	}
}

// A second name for the old file shows whether it was written over, which a failure would leave half done.
func TestASheetIsRenamedIntoPlace(t *testing.T) {
	name, second := filepath.Join(t.TempDir(), "pig.csv"), filepath.Join(t.TempDir(), "second")
	if err := errors.Join(os.WriteFile(name, []byte("old"), 0o600), os.Link(name, second)); err != nil {
		t.Fatal(err)
	}
	_, stderr, code := run("", "pig", "-sheet", name, "3")
	written, _ := os.ReadFile(name)
	if old, _ := os.ReadFile(second); code != 0 || string(old) != "old" || !bytes.Contains(written, []byte("29/36")) {
		t.Errorf("exit %d, %s: the old file holds %q and the new one %q", code, stderr, old, written)
	}
}

func TestPrimeReadsAsFractionDoes(t *testing.T) {
	if stdout, stderr, _ := run("", "prime", "12 ÷ 4 / 3"); !strings.HasPrefix(stdout, "1 is not prime") ||
		!strings.Contains(stderr, "12 ÷ (4 / 3)") {
		t.Error(stdout, stderr)
	}
	if stdout, stderr, _ := run("", "prime", "(1,009)"); !strings.HasPrefix(stdout, "1009 is prime") {
		t.Error(stdout, stderr)
	}
}

// oneLine gives its text to the first read. A second means that the game asked for more before it answered.
type oneLine struct {
	text    string
	out     *strings.Builder
	answers string // what had been printed by the second read
}

func (r *oneLine) Read(buffer []byte) (int, error) {
	n := copy(buffer, r.text)
	r.text = ""
	if n > 0 {
		return n, nil
	}
	r.answers = cmp.Or(r.answers, r.out.String())
	return 0, io.EOF
}

func TestAShortFirstLineIsAnsweredAtOnce(t *testing.T) {
	in := &oneLine{text: "2\n", out: new(strings.Builder)}
	console.Run(console.Programs(), []string{"twentyone"}, console.IO{In: in, Out: in.out, Err: io.Discard})
	if !strings.Contains(in.answers, "You add 2") {
		t.Errorf("the game waited for more input after printing %q", in.answers)
	}
}

// endless repeats a text, as yes does.
type endless string

func (e endless) Read(buffer []byte) (int, error) {
	return copy(buffer, strings.Repeat(string(e), len(buffer)/len(e))), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for input, says := range map[endless]string{
		"y\n": "100 moves in a row", "9 9\n": "100 moves in a row",
		"1": "64 kB", "\x00": "64 kB", "\n": "in a row are blank",
	} {
		for game, start := range map[string]string{"nim": "1 2 3\n", "twentyone": ""} {
			var errs strings.Builder
			streams := console.IO{In: io.MultiReader(strings.NewReader(start), input), Out: io.Discard, Err: &errs}
			if code := console.Run(console.Programs(), []string{game}, streams); code != 1 ||
				!strings.Contains(errs.String(), says) {
				t.Errorf("%s on %q: exit %d, %.200s", game, input, code, errs.String())
			}
		}
	}
}

func TestASecondReadingGoesToStandardError(t *testing.T) {
	if stdout, stderr, _ := run("", "fraction", "0.2(5)"); stdout != "23/90\n" || !strings.Contains(stderr, "1/1") {
		t.Errorf("%s%s", stdout, stderr)
	}
}
