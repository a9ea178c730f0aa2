package raster

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/renjud/renjud/internal/diagram"
)

// fonts are by whether they are bold.
var fonts = map[bool]*opentype.Font{false: must(opentype.Parse(gomedium.TTF)), true: must(opentype.Parse(gobold.TTF))}

// must is for what can fail only if a font in the binary is damaged.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type style struct {
	size float64
	bold bool
}

func (c *canvas) write(label diagram.Label, at image.Point) {
	s := style{label.Size, label.Bold}
	if c.faces[s] == nil {
		const pixelsToAnInch = 72 // which makes a point a pixel
		c.faces[s] = must(opentype.NewFace(fonts[s.bold], &opentype.FaceOptions{Size: s.size * c.scale, DPI: pixelsToAnInch}))
	}
	d := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(label.Color), Face: c.faces[s]}
	d.Dot = fixed.P(at.X-(d.MeasureString(label.Text)/2).Floor(), at.Y+int(label.Baseline()*c.scale)+1)
	d.DrawString(label.Text)
}
