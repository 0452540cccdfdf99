package java

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/homework"
)

var plainName = regexp.MustCompile(`^` + identifier + `$`)

func (s source) place() string {
	return filepath.Join(strings.ReplaceAll(s.pkg, ".", "/"), s.class+".java")
}

// writeTo puts each file in its package's folder. Both names are Java's, so neither can lead outside dir.
func (p project) writeTo(dir string) error {
	for _, s := range p {
		if !plainName.MatchString(s.class) {
			continue
		}
		name := filepath.Join(dir, s.place())
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(name, []byte(s.text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// withDriver puts the driver for BigFraction first, in the same package.
func (p project) withDriver(seed int) project {
	driver := source{pkg: p[0].pkg, class: homework.Fraction.Driver(), text: homework.Driver(seed)}
	if driver.pkg != "" {
		driver.text = "package " + driver.pkg + "; " + driver.text
	}
	return append(project{driver}, p...)
}

// agrees reports whether two projects have the same file for every class that they share.
func (p project) agrees(other project) bool {
	texts := map[string]string{}
	for _, s := range p {
		texts[s.fullName()] = s.text
	}
	return !slices.ContainsFunc(other, func(s source) bool {
		text, shared := texts[s.fullName()]
		return shared && text != s.text
	})
}

var dottedName = regexp.MustCompile(identifier + `(?:\.` + identifier + `)*\.(?:` + identifier + `|\*)`)

// inOnePackage is for work whose package lines do not match, as when files come from several projects.
// Every line keeps its number. It returns nil if they all are in one already.
func (p project) inOnePackage() (joined project) {
	const shared = "submission"
	if !slices.ContainsFunc(p, func(s source) bool { return s.pkg != p[0].pkg }) {
		return nil
	}
	classes := map[string]bool{"*": true}
	for _, s := range p {
		for _, match := range declaration.FindAllStringSubmatch(s.text, -1) {
			classes[match[1]] = true
		}
	}
	// A class may be named with its package in an import, or anywhere in the code.
	redirect := func(name string) string {
		for _, s := range p {
			member, own := strings.CutPrefix(name, s.pkg+".")
			if class, _, _ := strings.Cut(member, "."); own && classes[class] {
				return shared + "." + member
			}
		}
		return name
	}
	for _, s := range p {
		if !slices.ContainsFunc(joined, func(taken source) bool { return taken.class == s.class }) {
			s.pkg, s.text = shared, "package "+shared+"; "+
				dottedName.ReplaceAllStringFunc(packageLine.ReplaceAllString(s.text, "$1"), redirect)
			joined = append(joined, s)
		}
	}
	return joined
}

// keepsItsReader reports whether the project may use Java 25's IO class. That class keeps the first System.in that it
// sees, so such a project needs a new JVM for each case.
func (p project) keepsItsReader() bool {
	return slices.ContainsFunc(p, func(s source) bool { return strings.Contains(s.text, "readln") })
}
