package console

import "github.com/retrograde-app/retrograde/app/console/atomicfile"

// checkWritable finds a file that cannot be written, before time is spent on marking. An empty name is skipped.
func checkWritable(names ...string) error {
	for _, name := range names {
		if name == "" {
			continue
		}
		if err := atomicfile.Check(name); err != nil {
			return err
		}
	}
	return nil
}

// writeIfNamed writes a file, unless its name is empty because its flag was not given.
func writeIfNamed(name string, contents func() ([]byte, error)) error {
	if name == "" {
		return nil
	}
	data, err := contents()
	if err != nil {
		return err
	}
	return atomicfile.Write(name, data)
}
