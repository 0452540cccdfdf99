package web

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

var errBadWasm = errors.New("the compiler's WebAssembly is not laid out as expected")

// joinData rewrites a WebAssembly module's data as one segment.
//
// Go's linker skips runs of zeros by cutting the data into 100,000 segments.
// That shrinks the raw file, but each segment's address is noise to a
// compressor, while zeros cost it nothing. The program's memory is the same either way.
func joinData(module []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	in := wasmReader{rest: module}
	out := slices.Clone(in.bytes(headerSize))
	for len(in.rest) > 0 {
		id := in.number()
		body := in.bytes(in.number())
		if id == dataSection {
			memory, err := initialMemory(body)
			if err != nil {
				return nil, err
			}
			// One segment, for memory 0, at "i32.const 0; end".
			body = append(binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, in.err
}

const opI32Const, opEnd = 0x41, 0x0b

func initialMemory(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for range in.number() {
		kind, open, address, end := in.number(), in.number(), in.number(), in.number()
		data := in.bytes(in.number())
		if in.err != nil || kind != 0 || open != opI32Const || end != opEnd {
			return nil, errBadWasm
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

// wasmReader reads LEB128 numbers and runs of bytes. It remembers an error, and then reads nothing.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > math.MaxInt32 {
		r.rest, r.err = nil, errBadWasm
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *wasmReader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.rest, r.err = nil, errBadWasm
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}
