package workbook

import (
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
)

func writeODS(w io.Writer, rows iter.Seq[row]) error {
	const (
		space  = "urn:oasis:names:tc:opendocument:xmlns:"
		text   = `<table:table-cell office:value-type="string"><text:p>%s</text:p></table:table-cell>`
		number = `<table:table-cell%s office:value-type="float" office:value="%s"><text:p>%[2]s</text:p>` +
			`</table:table-cell>`
	)
	a := newArchive(w)
	a.store("mimetype", sheet.ODS.MediaType())
	a.begin("META-INF/manifest.xml",
		`<manifest:manifest xmlns:manifest="`+space+`manifest:1.0" manifest:version="1.2">`+
			`<manifest:file-entry manifest:full-path="/" manifest:media-type="`+sheet.ODS.MediaType()+`"/>`+
			`<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>`+
			`</manifest:manifest>`)
	a.begin("content.xml", `<office:document-content xmlns:office="`+space+
		`office:1.0" xmlns:table="`+space+`table:1.0" xmlns:text="`+space+
		`text:1.0" xmlns:style="`+space+`style:1.0" xmlns:of="`+space+
		`of:1.2" office:version="1.2"><office:automatic-styles>`+
		`<style:style style:name="wide" style:family="table-column">`+
		`<style:table-column-properties style:column-width="4.5cm"/></style:style>`+
		`</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="Pig">`+
		`<table:table-column table:style-name="wide" table:number-columns-repeated="3"/><table:table-row>`)
	for _, heading := range headings {
		a.write(fmt.Sprintf(text, heading))
	}
	a.write("</table:table-row>")
	for r := range rows {
		formula := ""
		if r.feeds != nil {
			formula = ` table:formula="of:=` + r.formula("[.B%d:.B%d]", ";") + `"`
		}
		a.write("<table:table-row>" + fmt.Sprintf(number, "",
			strconv.Itoa(r.total)) + fmt.Sprintf(number, formula, r.value()))
		a.write(fmt.Sprintf(text, r.chance) + "</table:table-row>")
	}
	a.write("</table:table></office:spreadsheet></office:body></office:document-content>")
	return a.close()
}
