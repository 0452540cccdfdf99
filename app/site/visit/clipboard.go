package visit

import "time"

// Clipboard copies text for buttons, and remembers for a moment how that went.
type Clipboard struct {
	host    Host
	changed func()

	button  string
	worked  bool
	count   int
	showing Timer
}

// Copy puts text on the clipboard for a button.
func (c *Clipboard) Copy(button, text string) {
	c.host.Copy(text, func(worked bool) {
		c.button = button
		c.worked = worked
		c.count++
		c.changed()
	})
}

// Copied reports whether a button has just tried to copy, and whether that worked.
func (c *Clipboard) Copied(button string) (tried, worked bool) { return c.button == button, c.worked }

func (c *Clipboard) effects(fx *Effects) {
	if c.button != "" {
		fx.After(&c.showing, c.count, 2*time.Second, func() { c.button = "" })
	}
}
