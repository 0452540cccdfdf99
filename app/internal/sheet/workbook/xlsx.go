package workbook

import (
	"fmt"
	"io"
	"iter"
)

func writeXLSX(w io.Writer, rows iter.Seq[row]) error {
	const (
		schemas  = "http://schemas.openxmlformats.org/"
		main     = schemas + "spreadsheetml/2006/main"
		relation = schemas + "officeDocument/2006/relationships"
		kind     = "application/vnd.openxmlformats-officedocument.spreadsheetml."
	)
	relate := func(role, target string) string {
		return `<Relationships xmlns="` + schemas + `package/2006/relationships">` +
			`<Relationship Id="rId1" Type="` + relation + "/" + role + `" Target="` + target + `"/></Relationships>`
	}
	const text = `<c r="%c%d" t="inlineStr"><is><t>%s</t></is></c>`

	a := newArchive(w)
	a.begin("[Content_Types].xml", `<Types xmlns="`+schemas+`package/2006/content-types">`+
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`+
		`<Default Extension="xml" ContentType="application/xml"/>`+
		`<Override PartName="/xl/workbook.xml" ContentType="`+kind+`sheet.main+xml"/>`+
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="`+kind+`worksheet+xml"/></Types>`)
	a.begin("_rels/.rels", relate("officeDocument", "xl/workbook.xml"))
	a.begin("xl/_rels/workbook.xml.rels", relate("worksheet", "worksheets/sheet1.xml"))
	a.begin("xl/workbook.xml", `<workbook xmlns="`+main+`" xmlns:r="`+relation+
		`"><sheets><sheet name="Pig" sheetId="1" r:id="rId1"/></sheets></workbook>`)
	a.begin("xl/worksheets/sheet1.xml", `<worksheet xmlns="`+main+`"><cols>`+
		`<col min="1" max="1" width="13" customWidth="1"/><col min="2" max="2" width="24" customWidth="1"/>`+
		`<col min="3" max="3" width="90" customWidth="1"/>`+
		`</cols><sheetData><row r="1">`)
	for i, heading := range headings {
		a.write(fmt.Sprintf(text, 'A'+i, 1, heading))
	}
	a.write("</row>")
	for r := range rows {
		formula := ""
		if r.feeds != nil {
			formula = "<f>" + r.formula("B%d:B%d", ",") + "</f>"
		}
		a.write(fmt.Sprintf(`<row r="%d"><c r="A%[1]d"><v>%d</v></c><c r="B%[1]d">%[3]s<v>%s</v></c>`,
			r.number, r.total, formula, r.value()))
		a.write(fmt.Sprintf(text+"</row>", 'C', r.number, r.chance))
	}
	a.write("</sheetData></worksheet>")
	return a.close()
}
