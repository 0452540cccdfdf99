package console

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/retrograde-app/retrograde/app/internal/transcript"
)

// numbers reads standard input as UTF-8, unless a byte-order mark says otherwise.
func (streams IO) numbers() *transcript.Reader {
	return transcript.NewReader(
		transform.NewReader(&prompt{in: streams.In}, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
}

// prompt is a reader that pads a short first line, such as "1\n", with a NUL that is ignored. Otherwise BOMOverride
// would block until it had three bytes, and the game would seem to hang.
type prompt struct {
	in    io.Reader
	begun bool
}

func (p *prompt) Read(buffer []byte) (int, error) {
	n, err := p.in.Read(buffer)
	if !p.begun && n == 2 && buffer[1] == '\n' && len(buffer) > n {
		buffer[n] = 0
		n++
	}
	p.begun = true
	return n, err
}
