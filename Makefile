ADDR ?= 127.0.0.1:8000
LINT_VERSION := v2.15.0
# It takes minutes to build, so it is kept outside the clone.
LINT_DIR := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/retrograde/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint
WASM := GOOS=js GOARCH=wasm

.PHONY: run test lint bench build dist

run:
	@go build -o .cache/retrograde .
	@exec .cache/retrograde serve -addr $(ADDR)

# Tests that need another program say so and are skipped without it, or fail if CI=true.
# They run in their packages' own folders, where go test shows what they print.
LOUD := app/python/interpreter app/grading/java app/internal/sheet/workbook app/site/e2e
test:
	go test $$(go list ./... | grep -v $(addprefix -e ,$(LOUD:=$$)))
	for folder in $(LOUD); do (cd $$folder && go test -timeout 30m) || exit; done

lint: $(LINT)
	@unformatted=$$(gofmt -l server.go app logic web); test -z "$$unformatted" || { echo "Not formatted: $$unformatted"; exit 1; }
	go vet ./...
	$(WASM) go vet ./...
	$(LINT) run ./...
	$(WASM) $(LINT) run ./...

$(LINT):
	GOBIN=$(LINT_DIR) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: build
	go test -run '^$$' -bench . ./logic/... ./app/python
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./app/console/... ./app/grading/... ./web
	cd app/site/e2e && go test -tags bundled -run '^$$' -bench . -benchtime 1x -timeout 30m

build:
	go run ./web/cmd/bundle
	CGO_ENABLED=0 go build -tags bundled -trimpath -ldflags='-s -w' -o bin/retrograde .

dist: build
	go run ./web/cmd/dist
