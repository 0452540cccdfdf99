// Package sheet names the kinds of spreadsheet file, and writes CSV files that are safe to open in one.
package sheet

// Format is a kind of file.
type Format int

// The formats.
const (
	XLSX Format = iota
	ODS
	CSV
)

// Formats lists all three.
func Formats() []Format { return []Format{XLSX, ODS, CSV} }

// Extension returns the format's file ending, with its dot.
func (f Format) Extension() string { return [...]string{".xlsx", ".ods", ".csv"}[f] }

// MediaType returns the format's media type.
func (f Format) MediaType() string {
	return [...]string{
		"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
		"application/vnd.oasis.opendocument.spreadsheet",
		"text/csv",
	}[f]
}
