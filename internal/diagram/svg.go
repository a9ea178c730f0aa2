package diagram

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image/color"
)

// SVG draws the figure. The result refers to no other file and holds no script. It is painted
// with attributes alone, so it looks the same under any Content-Security-Policy.
func SVG(f *Figure) []byte {
	p, svg := f.Layout(), new(bytes.Buffer)
	frame := p.Frame
	width := cmp.Or(f.Width, frame.Dx()*3/4)
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="%d %d %d %d"`+
		` font-family="system-ui,sans-serif" text-anchor="middle">`+"\n<title>",
		width, p.Height(width), frame.Min.X, frame.Min.Y, frame.Dx(), frame.Dy())
	_ = xml.EscapeText(svg, []byte(p.Title)) // a buffer takes every write
	fmt.Fprintf(svg, "</title>\n"+`<rect x="%d" y="%d" width="%d" height="%d" rx="12" fill="%s"/>`+"\n",
		frame.Min.X, frame.Min.Y, frame.Dx(), frame.Dy(), paint(p.Ground))
	for i := range p.Parts {
		part := &p.Parts[i]
		if part.Box != (Box{}) {
			writeBox(svg, part)
		}
		if part.Label.Text != "" {
			writeLabel(svg, part.Centre, part.Label)
		}
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

func writeBox(svg *bytes.Buffer, part *Part) {
	at, box, size := part.Centre, part.Box, part.Box.Size
	if size == (Vector{2 * box.Radius, 2 * box.Radius}) {
		fmt.Fprintf(svg, `<circle cx="%g" cy="%g" r="%g"`, at.X, at.Y, box.Radius)
	} else {
		fmt.Fprintf(svg, `<rect x="%g" y="%g" width="%g" height="%g"`, at.X-size.X/2, at.Y-size.Y/2, size.X, size.Y)
		writeIf(svg, box.Radius > 0, ` rx="%g"`, box.Radius)
		writeIf(svg, box.Degrees != 0, ` transform="rotate(%g %g %g)"`, box.Degrees, at.X, at.Y)
	}
	writeIf(svg, part.Class != "", ` class="%s"`, part.Class)
	fmt.Fprintf(svg, ` fill="%s"`, paint(box.Fill))
	writeIf(svg, box.Fill.A < 0xFF, ` fill-opacity="%.2f"`, float64(box.Fill.A)/0xFF)
	writeIf(svg, box.Line.Width > 0, ` stroke="%s" stroke-width="%g"`, paint(box.Line.Color), box.Line.Width)
	writeIf(svg, box.Line.Dash > 0, ` stroke-dasharray="%g"`, box.Line.Dash)
	svg.WriteString("/>\n")
}

// writeLabel lowers the baseline by hand, since many converters ignore dominant-baseline.
func writeLabel(svg *bytes.Buffer, at Vector, label Label) {
	fmt.Fprintf(svg, `<text x="%g" y="%.0f" fill="%s" font-size="%g"`, at.X, at.Y+label.Baseline(), paint(label.Color), label.Size)
	writeIf(svg, label.Bold, ` font-weight="bold"`)
	fmt.Fprintf(svg, ">%s</text>\n", label.Text)
}

func writeIf(svg *bytes.Buffer, wanted bool, format string, args ...any) {
	if wanted {
		fmt.Fprintf(svg, format, args...)
	}
}

func paint(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
