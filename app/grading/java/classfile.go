package java

import (
	"encoding/binary"
	"errors"
	"strings"
)

// reference is a class, or a member of one, that a compiled class names.
type reference struct {
	class string // as in java.lang.String
	// member and its descriptor are empty if only the class is named.
	member, descriptor string
}

// The tags of the constants that hold names, from section 4.4 of the Java Virtual Machine Specification.
const (
	textTag, classTag                       = 1, 7
	fieldTag, methodTag, interfaceMethodTag = 9, 10, 11
	longTag, doubleTag                      = 5, 6
)

// constantSizes gives the bytes that follow each tag. For a text, they hold its length.
var constantSizes = map[byte]int{
	1: 2, 3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2,
}

// constant is an entry of a class file's constant pool.
type constant struct {
	tag  byte
	data []byte
}

// index returns the nth of the indexes of other constants that this one holds.
func (c constant) index(n int) int { return int(binary.BigEndian.Uint16(c.data[2*n:])) }

var errUnknownClassFile = errors.New("its compiled form is of an unknown kind")

// references lists all that a class file made by javac refers to. Code can reach nothing else, except by reflection.
func references(file []byte) (found []reference, err error) {
	pool, err := constantPool(file)
	text := func(index int) string { return string(pool[index].data) }
	class := func(c constant) string { return strings.ReplaceAll(text(c.index(0)), "/", ".") }
	var classes []reference
	for _, c := range pool {
		switch c.tag {
		case classTag:
			classes = append(classes, reference{class: class(c)})
		case fieldTag, methodTag, interfaceMethodTag:
			member := pool[c.index(1)]
			found = append(found, reference{class(pool[c.index(0)]), text(member.index(0)), text(member.index(1))})
		}
	}
	return append(found, classes...), err
}

func constantPool(file []byte) ([]constant, error) {
	const header = 10 // the magic number, the version, and the number of constants
	if len(file) < header {
		return nil, errUnknownClassFile
	}
	pool, rest := make([]constant, binary.BigEndian.Uint16(file[header-2:])), file[header:]
	for i := 1; i < len(pool); i++ {
		if len(rest) < 3 || constantSizes[rest[0]] == 0 {
			return nil, errUnknownClassFile
		}
		tag, start, end := rest[0], 1, 1+constantSizes[rest[0]]
		if tag == textTag {
			start, end = end, end+int(binary.BigEndian.Uint16(rest[1:]))
		}
		if end > len(rest) {
			return nil, errUnknownClassFile
		}
		pool[i], rest = constant{tag, rest[start:end]}, rest[end:]
		if tag == longTag || tag == doubleTag { // these take two places
			i++
		}
	}
	return pool, nil
}
