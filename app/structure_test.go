package app_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// sources parses the product's Go files, by their folder below the module's root.
func sources(t *testing.T) map[string][]*ast.File {
	return parse(t, token.NewFileSet(), func(name string) bool {
		return !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/e2e/")
	})
}

func parse(t *testing.T, positions *token.FileSet, wanted func(name string) bool) map[string][]*ast.File {
	folders := map[string][]*ast.File{}
	err := filepath.WalkDir("..", func(name string, _ fs.DirEntry, err error) error {
		name = filepath.ToSlash(name)
		if err != nil || !strings.HasSuffix(name, ".go") || !wanted(name) {
			return err
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		folder := strings.TrimPrefix(path.Dir(name), "../")
		folders[folder] = append(folders[folder], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return folders
}

func within(folder string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return strings.HasPrefix(folder+"/", parent+"/") })
}

// layers runs from the top down. A package imports only from its own layer and those below.
var layers = []string{
	"web", "app/wasm", "app/site/browser", "app/internal/apptest", "app/site/markup", "app/site/catalogue",
	"app/site/shell", "app/site/page", "app/site/lesson", "app/site/play", "app/site/ui", "app/site/visit",
	"app/console", "app/grading", "app/site/visit/link", "app/python", "app/work", "app/component",
	"app/internal",
	"logic",
}

// layer returns the place in layers of the closest folder that holds a package.
func layer(folder string) int {
	for ; folder != "."; folder = path.Dir(folder) {
		if at := slices.Index(layers, folder); at >= 0 {
			return at
		}
	}
	return -1
}

func subject(folder string) string {
	below, _ := strings.CutPrefix(folder, "app/site/page/")
	name, _, _ := strings.Cut(below, "/")
	return name
}

const module = "github.com/retrograde-app/retrograde/"

func mayImport(folder, imported string) bool {
	own, internal := strings.CutPrefix(imported, module)
	switch {
	case strings.Contains(imported, "/go-app/") || imported == "syscall/js":
		return within(folder,
			"app/site/browser", "app/site/markup", "app/site/ui/h", "app/wasm", "app/component", "app/internal/field",
			"app/internal/spelling", "app/internal/apptest")
	case !internal || folder == "..":
		return true
	case strings.HasPrefix(folder, "app/site/page/") && strings.HasPrefix(own, "app/site/page/"):
		return subject(folder) == subject(own)
	}
	return layer(own) >= layer(folder)
}

func TestImportsRunOneWay(t *testing.T) {
	for folder, files := range sources(t) {
		for _, file := range files {
			for _, spec := range file.Imports {
				if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(folder, imported) {
					t.Errorf("%s imports %s", folder, imported)
				}
			}
		}
	}
}

// linkedBy returns every package that a program for the browser imports, directly or not.
func linkedBy(t *testing.T, program string) map[string]bool {
	browser, linked := build.Default, map[string]bool{}
	browser.GOOS, browser.GOARCH = "js", "wasm"
	folders := parse(t, token.NewFileSet(), func(name string) bool {
		built, _ := browser.MatchFile(path.Split(name)) // parse reports a file that cannot be read
		return built && !strings.HasSuffix(name, "_test.go")
	})
	var link func(folder string)
	link = func(folder string) {
		linked[folder] = true
		for _, file := range folders[folder] {
			for _, spec := range file.Imports {
				if imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module); !linked[imported] {
					link(imported)
				}
			}
		}
	}
	link(program)
	return linked
}

func TestThePagesDoWithoutTheLargestPackages(t *testing.T) {
	for _, large := range []string{"regexp", "net/http", "golang.org/x/text/unicode/norm", "go.starlark.net/starlark"} {
		if linkedBy(t, "app/wasm")[large] {
			t.Errorf("the site links %s", large)
		}
	}
}

func TestTheFirstProgramLinksNoOtherPage(t *testing.T) {
	var pages []string
	for folder := range linkedBy(t, "app/wasm/first") {
		if name, isPage := strings.CutPrefix(folder, "app/site/page/"); isPage {
			pages = append(pages, name)
		}
		if within(folder, "app/grading", "app/python", "app/internal/sheet/workbook", "rsc.io/qr", "archive/zip") {
			t.Errorf("the first program links %s", folder)
		}
	}
	slices.Sort(pages)
	if want := []string{"home", "nim", "pig/dice", "pig/turn", "twentyone"}; !slices.Equal(pages, want) {
		t.Errorf("the first program links the pages %q, want %q", pages, want)
	}
}

// written returns the variable that an assignment to e changes.
func written(e ast.Expr) *ast.Ident {
	switch e := e.(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return written(e.X)
	case *ast.IndexExpr:
		return written(e.X)
	}
	return nil
}

func TestNoPackageVariableIsWritten(t *testing.T) {
	for folder, files := range sources(t) {
		for _, file := range files {
			check := func(targets ...ast.Expr) {
				for _, target := range targets {
					// The parser resolves a local name. One from another file of the package stays unresolved.
					if name := written(target); name != nil && name.Name != "_" &&
						(name.Obj == nil || file.Scope.Lookup(name.Name) == name.Obj) {
						t.Errorf("%s writes the package variable %s", folder, name.Name)
					}
				}
			}
			ast.Inspect(file, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.AssignStmt:
					check(n.Lhs...)
				case *ast.IncDecStmt:
					check(n.X)
				}
				return true
			})
		}
	}
}

// header returns the statement before an if's or a switch's condition, and all that it tests.
func header(n ast.Node) (before ast.Stmt, tested []ast.Expr) {
	switch n := n.(type) {
	case *ast.IfStmt:
		return n.Init, []ast.Expr{n.Cond}
	case *ast.SwitchStmt:
		if n.Tag != nil {
			return n.Init, []ast.Expr{n.Tag}
		}
		for _, clause := range n.Body.List {
			tested = append(tested, clause.(*ast.CaseClause).List...)
		}
		return n.Init, tested
	}
	return nil, nil
}

func declaresOnlyWhatIsTested(before ast.Stmt, tested []ast.Expr) bool {
	declaration, ok := before.(*ast.AssignStmt)
	if !ok || declaration.Tok != token.DEFINE {
		return false
	}
	names := map[string]bool{}
	for _, test := range tested {
		for n := range ast.Preorder(test) {
			if name, ok := n.(*ast.Ident); ok && name.Obj != nil && name.Obj.Decl == declaration {
				names[name.Name] = true
			}
		}
	}
	return len(names) >= len(declaration.Rhs) // one of a call's results is enough
}

func TestAHeaderDeclaresOnlyWhatItTests(t *testing.T) {
	positions := token.NewFileSet()
	for _, files := range parse(t, positions, func(string) bool { return true }) {
		for _, file := range files {
			for n := range ast.Preorder(file) {
				if before, tested := header(n); before != nil && !declaresOnlyWhatIsTested(before, tested) {
					t.Errorf("%v: give this action a line of its own", positions.Position(before.Pos()))
				}
			}
		}
	}
}
