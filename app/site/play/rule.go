package play

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// RuleField is the box in which a rule is typed. It says just what is wrong with one that it refuses.
func RuleField(v *visit.Visit, rule takeaway.Rule, set func(takeaway.Rule)) h.Node {
	field := ui.Field{
		Label: "You may take", Value: words.If(rule.IsTable(), "by Python", rule.String()),
		Attributes: []string{"type", "text", "class", "wide", "autocapitalize", "off", "autocomplete", "off"},
		Instant:    true,
		Tidy: func(text string) string {
			typed, _ := takeaway.Parse(text)
			return typed.String()
		},
		Explain: func(text string) string {
			_, err := takeaway.Parse(text)
			return words.Sentence(err)
		},
	}
	field.Read = func(text string) func() {
		typed, err := takeaway.Parse(text)
		typed.Split = rule.Split
		switch {
		case text == field.Value:
			return func() {}
		case err != nil:
			return nil
		}
		return func() { set(typed) }
	}
	return field.View(v)
}

// RuleBar is the RuleField with the switch that lets piles split.
func RuleBar(v *visit.Visit, rule takeaway.Rule, set func(takeaway.Rule)) h.Node {
	return h.Div("rule-bar", RuleField(v, rule, set), ui.Switch("Middle too", rule.Split, func(on bool) {
		rule.Split = on
		set(rule)
	}))
}
