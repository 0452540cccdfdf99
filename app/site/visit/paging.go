package visit

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Paging remembers the page number of one long list: the last in which the student turned a page.
type Paging struct {
	list     string
	page     int
	question *string // the page's own parameters at the time
}

// Page returns the page of a list that the student turned to, if any.
func (p *Paging) Page(list string) (page int, turned bool) { return p.page, p.list == list }

// TurnTo turns a list to a page, counted from 0.
func (p *Paging) TurnTo(list string, page int) { *p = Paging{list: list, page: page} }

func (p *Paging) link(l *link.Link) {
	text := ""
	if p.list != "" {
		text = p.list + "-" + strconv.Itoa(p.page+1)
	}
	l.Word("page", &text, "")
	if !l.Reading() || text == "" {
		return
	}
	list, number, _ := strings.Cut(text, "-")
	page, ok := link.Number{Low: 1, High: 1 << 20}.Parse(number)
	if !ok || list == "" {
		l.Reject("page", "a list’s name and a page number, as in moves-2")
		return
	}
	p.TurnTo(list, page-1)
}

// follow forgets the page number once the page's own parameters have changed, since the list is then a different one.
func (p *Paging) follow(declare func(*link.Link)) {
	if p.list == "" {
		return
	}
	question := link.Write(declare).String()
	if p.question == nil {
		p.question = &question
	} else if *p.question != question {
		*p = Paging{}
	}
}
