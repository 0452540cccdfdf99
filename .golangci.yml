version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, lll, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions:
        # Prompts and messages; there is nowhere to report their failure.
        - fmt.Fprint
        - fmt.Fprintf
        - os.RemoveAll # of scratch folders
        - (net.Listener).Close
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: UK
      ignore-rules: [color, center, behavior, dialog, artifact, capitalize, normalize] # names from the web, Python and the standard library
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
