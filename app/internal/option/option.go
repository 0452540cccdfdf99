// Package option describes a choice among named values, once, for use in links, command-line
// flags and controls on the page.
package option

import (
	"slices"
	"strings"
)

// Option is one thing to choose.
type Option[T comparable] struct {
	Key   string // in a link or a flag
	Label string // on the screen
	Note  string // what it does, if the label does not say
	Value T
}

// List is the options of one choice. The first is the default.
type List[T comparable] []Option[T]

// Usual returns the default value.
func (l List[T]) Usual() T { return l[0].Value }

// Of returns the option for a value, or the zero Option if there is none.
func (l List[T]) Of(value T) Option[T] {
	if i := slices.IndexFunc(l, func(o Option[T]) bool { return o.Value == value }); i >= 0 {
		return l[i]
	}
	return Option[T]{}
}

// Find returns the value for a key, ignoring case. For an unknown key it returns the default value and false.
func (l List[T]) Find(key string) (T, bool) {
	for _, o := range l {
		if strings.EqualFold(o.Key, key) {
			return o.Value, true
		}
	}
	return l.Usual(), false
}

// Keys lists the keys in order.
func (l List[T]) Keys() []string {
	keys := make([]string, len(l))
	for i, o := range l {
		keys[i] = o.Key
	}
	return keys
}
