package visit

// Downloads are files that are generated a part at a time, so that the page stays responsive.
type Downloads struct {
	host    Host
	writers []func() (file File, finished bool)
	next    Timer
}

// Add has write called until it has finished, and then saves the file.
func (d *Downloads) Add(write func() (file File, finished bool)) {
	d.writers = append(d.writers, write)
}

func (d *Downloads) effects(fx *Effects) {
	if len(d.writers) == 0 {
		return
	}
	fx.After(&d.next, 0, 0, func() {
		if file, finished := d.writers[0](); finished {
			d.writers = d.writers[1:]
			d.host.Save(file)
		}
	})
}
