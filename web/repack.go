package web

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

var errBadWasm = errors.New("the compiler's WebAssembly is not laid out as expected")

// joinData rewrites a WebAssembly module's data as one segment.
//
// Go's linker skips runs of zeros by cutting the data into 100,000 segments.
// That shrinks the raw file, but each segment's address is noise to a
// compressor, while zeros cost it nothing. The program's memory is the same either way.
func joinData(module []byte) ([]byte, error) {
	return rewrite(module, dataSection, func(body []byte) ([]byte, error) {
		memory, err := initialMemory(body)
		// One segment, for memory 0, at "i32.const 0; end".
		return append(binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory))), memory...), err
	})
}

// capMemory stops a module's memory from growing past a size. Go sets no limit,
// and a phone that runs out closes the whole tab rather than one worker.
func capMemory(module []byte, size int) ([]byte, error) {
	const pageSize, withMaximum = 64 << 10, 1
	return rewrite(module, memorySection, func(body []byte) ([]byte, error) {
		in := wasmReader{rest: body}
		if count, flags := in.number(), in.number(); count != 1 || flags != 0 {
			return nil, errBadWasm
		}
		limits := binary.AppendUvarint([]byte{1, withMaximum}, uint64(in.number()))
		return binary.AppendUvarint(limits, uint64(size/pageSize)), in.err
	})
}

const memorySection, dataSection, dataCountSection = 5, 11, 12

// rewrite changes the body of one of a module's sections.
func rewrite(module []byte, section byte, change func(body []byte) ([]byte, error)) ([]byte, error) {
	const header = "\x00asm\x01\x00\x00\x00"
	sections, isWasm := bytes.CutPrefix(module, []byte(header))
	if !isWasm {
		return nil, errBadWasm
	}
	in, out := wasmReader{rest: sections}, []byte(header)
	for len(in.rest) > 0 {
		id := in.bytes(1)[0]
		body := in.bytes(in.number())
		if id == dataCountSection { // such a module's code refers to segments by their numbers
			return nil, errBadWasm
		}
		if id == section {
			var err error
			body, err = change(body)
			if err != nil {
				return nil, err
			}
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out, in.err
}

const opI32Const, opEnd = 0x41, 0x0b

func initialMemory(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	const mostData = 64 << 20 // many times the largest program
	var memory []byte
	for range in.number() {
		kind, open, address, end := in.number(), in.number(), in.number(), in.number()
		data := in.bytes(in.number())
		if in.err != nil || kind != 0 || open != opI32Const || end != opEnd || address > mostData {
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
