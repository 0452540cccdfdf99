module github.com/retrograde-app/retrograde

go 1.26.8

require pgregory.net/rapid v1.3.0
