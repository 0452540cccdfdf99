package console

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
	"github.com/retrograde-app/retrograde/app/grading/download"
)

// output is a file that a marking command may be asked to write.
type output struct {
	flag string
	name string // empty if the flag was not given
	// isOurs reports whether some contents are of the kind that the flag writes, and so may be replaced.
	isOurs func(data []byte) bool
}

// startsWith returns an isOurs for files that begin in one way.
func startsWith(opening string) func([]byte) bool {
	return func(data []byte) bool { return bytes.HasPrefix(data, []byte(opening)) }
}

// checkOutputs refuses, before any time is spent on marking, an output that cannot be written or would destroy
// something. It returns the sources without the outputs of an earlier run, which a wildcard may have picked up.
func checkOutputs(outputs []*output, sources []string, gradebook string) ([]string, error) {
	written := map[string]string{}
	for _, o := range outputs {
		if o.name == "" {
			continue
		}
		if err := atomicfile.Check(o.name); err != nil {
			return nil, err
		}
		place := placeOf(o.name)
		if other, taken := written[place]; taken {
			return nil, fmt.Errorf("-%s and -%s would both write %s", other, o.flag, o.name)
		}
		written[place] = o.flag

		isThis := func(input string) bool { return download.SameFile(input, o.name) }
		others := slices.DeleteFunc(slices.Clone(sources), isThis)
		held, err := os.ReadFile(o.name)
		switch isOurs := o.isOurs(held); {
		case os.IsNotExist(err):
		case isThis(gradebook) || len(others) == 0 || len(others) < len(sources) && !isOurs:
			return nil, fmt.Errorf("-%s would overwrite %s, which is also an input; give it another name",
				o.flag, o.name)
		case err != nil || len(held) > 0 && !isOurs:
			return nil, fmt.Errorf("-%s would overwrite %s, which is not a file that it wrote; "+
				"move that file, or give another name", o.flag, o.name)
		}
		sources = others
	}
	return sources, nil
}

// placeOf returns one spelling for all the paths that lead to a file, which need not exist.
func placeOf(name string) string {
	place, err := filepath.EvalSymlinks(name)
	if err != nil {
		folder, _ := filepath.EvalSymlinks(filepath.Dir(name)) // it has been shown to exist
		place = filepath.Join(folder, filepath.Base(name))
	}
	absolute, _ := filepath.Abs(place)
	return absolute
}

// write writes the file, unless its flag was not given.
func (o *output) write(contents func() ([]byte, error)) error {
	if o.name == "" {
		return nil
	}
	data, err := contents()
	if err != nil {
		return err
	}
	return atomicfile.Write(o.name, data)
}
