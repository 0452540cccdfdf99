package play

import (
	"reflect"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// MustBeComplete panics if a game's descriptor lacks a required field. That is a programming error, so it should
// fail the first test that opens the game, long before a student needs the field.
func MustBeComplete[Descriptor any](d *Descriptor) {
	if missing := missingFrom(reflect.ValueOf(d).Elem()); missing != nil {
		panic("a game’s descriptor lacks " + words.List(missing, "and"))
	}
}

func missingFrom(descriptor reflect.Value) (names []string) {
	for i := range descriptor.NumField() {
		switch field := descriptor.Type().Field(i); {
		case field.Anonymous:
			names = append(names, missingFrom(descriptor.Field(i))...)
		case descriptor.Field(i).IsZero() && field.Tag.Get("play") != "optional":
			names = append(names, field.Name)
		}
	}
	return names
}
