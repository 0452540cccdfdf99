package apptest

import (
	"maps"
	"strings"
)

// Device is a browser's storage, which its tabs share.
type Device struct {
	Texts map[string]string
	Base  string // of the site that it opens
	// Full refuses to write, and Blocked to read too.
	Full, Blocked bool
	opened        uint64
}

// NewDevice returns a Device with nothing stored.
func NewDevice() *Device { return &Device{Texts: map[string]string{}, Base: "/"} }

// Open opens an address in a new tab, which has its own random seed.
func (d *Device) Open(t T, address string) *Tab {
	d.opened++
	return open(t, address, 1+d.opened, d).Release()
}

// Read returns the texts whose keys start with a prefix.
func (d *Device) Read(prefix string) map[string]string {
	if d.Blocked {
		return nil
	}
	texts := maps.Clone(d.Texts)
	maps.DeleteFunc(texts, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return texts
}

// Write stores a text, if it can.
func (d *Device) Write(key, text string) bool {
	if d.Full || d.Blocked {
		return false
	}
	d.Texts[key] = text
	return true
}

// Remove removes a key.
func (d *Device) Remove(key string) { delete(d.Texts, key) }
