package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Panel is one explanation. Its Body is drawn only while it is on show.
type Panel struct {
	Name  string // in the link, after show=
	Title string
	// Label is on its button, if the Title is too long, and Short is the same on a phone.
	Label, Short string
	Body         func() h.Node
	// Joins names an earlier panel whose button this one shares. A switch in the panels' headers chooses between them.
	Joins string
	// Spoiler says that it gives a strategy away, so hints=off removes it.
	Spoiler bool
	// Beside says that a wide screen shows it while no other is open.
	Beside bool
	// An Unlisted panel has no button, so only the page or a link opens it. An Empty one has no button while it is
	// closed.
	Unlisted, Empty bool
}

func (p Panel) label() string { return cmp.Or(p.Label, p.Title) }

// group lists the panels that share p's button.
func (p Panel) group(all []Panel) []Panel {
	leader := cmp.Or(p.Joins, p.Name)
	var group []Panel
	for _, other := range all {
		if other.Name == leader || other.Joins == leader {
			group = append(group, other)
		}
	}
	if group == nil {
		return []Panel{p}
	}
	return group
}

// button returns the panel's place in the dock, if it has one.
func (p Panel) button(v *visit.Visit, all []Panel) h.Node {
	group := p.group(all)
	open := slices.ContainsFunc(group, func(member Panel) bool { return v.Shows(member.Name) })
	if p.Unlisted || p.Empty && !open || p.Name != group[0].Name {
		return nil
	}
	short := cmp.Or(p.Short, p.label())
	button := h.El("button", "opener", h.Span("long", p.label()), h.Span("short", short))
	button.With("type", "button", "aria-expanded", strconv.FormatBool(open))
	// People who use speech input say the words that they see, so the button's name must hold them.
	if strings.Contains(strings.ToLower(p.Title), strings.ToLower(short)) {
		button.With("aria-label", p.Title)
	}
	return button.ClassIf(p.Spoiler, "hint").OnClick(p.Title, func() {
		if !open {
			v.ShowOnly(p.Name)
			return
		}
		for _, member := range group {
			v.Show(member.Name, false)
		}
	})
}

func (p Panel) head(v *visit.Visit, group []Panel) h.Node {
	var views option.List[string]
	for _, member := range group {
		views = append(views, option.Option[string]{Label: cmp.Or(member.Short, member.label()), Value: member.Name})
	}
	shut := Button("quiet close", "", func() {
		v.Show(p.Name, false)
		v.Host.Focus(group[0].Title)
	}).Add(Icon("M6 6l12 12M18 6L6 18"))
	return h.Div("panel-head",
		h.Tag("h2", "", p.Title),
		h.If(len(views) > 1, Choice("View of "+group[0].label(), views, p.Name, v.ShowOnly)),
		h.If(v.Shows(p.Name), Named("Close: "+p.Title, shut)))
}

func side(v *visit.Visit, open, all []Panel) h.Node {
	var titles []string
	pane := h.Div("side scroller")
	for _, p := range open {
		group := p.group(all)
		titles = append(titles, group[0].Title)
		pane.Add(h.El("section", "card panel", p.head(v, group), p.Body()).With("id", p.Name))
	}
	name := strings.Join(titles, ", ")
	return pane.With("tabindex", "0", "role", "group", "aria-label", name).
		WithIf(v.Shows(open[0].Name), h.Revealed, name).Keyed(name)
}
