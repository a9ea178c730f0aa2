// Package raster draws figures as PNG. It stands apart from package diagram to keep its
// fonts out of the WebAssembly module.
package raster

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"

	"github.com/renjud/renjud/internal/diagram"
)

const defaultWidth = 720

// Memory returns the most bytes that [PNG] holds for a figure: its pixels in full colour and
// in a palette's, the largest box, the file, and the compressor's tables.
func Memory(f *diagram.Figure) int64 {
	width := int64(cmp.Or(f.Width, defaultWidth))
	return 8*width*width + 3<<20
}

// PNG draws the figure. It calls yield between its steps, and fails only if that does.
func PNG(f *diagram.Figure, yield func() error) ([]byte, error) {
	picture, width := f.Layout(), cmp.Or(f.Width, defaultWidth)
	if err := yield(); err != nil {
		return nil, err
	}
	c := canvas{
		RGBA:  image.NewRGBA(image.Rect(0, 0, width, picture.Height(width))),
		scale: float64(width) / float64(picture.Frame.Dx()), origin: picture.Frame.Min, faces: map[style]font.Face{},
	}
	// The corners stay square, since a chat app may put any colour behind them.
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(picture.Ground), image.Point{}, draw.Src)
	for i := range picture.Parts {
		if err := yield(); err != nil {
			return nil, err
		}
		c.draw(&picture.Parts[i])
	}

	// A byte a pixel makes the file far smaller, and quicker to write.
	small := paletted(c.RGBA)
	if err := yield(); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, small)
	return file.Bytes(), err
}

// A canvas is a picture being drawn.
type canvas struct {
	*image.RGBA
	origin image.Point // of the picture's frame
	scale  float64     // pixels to one of its units
	faces  map[style]font.Face

	// The last box is kept, since the next is mostly its like.
	box   diagram.Box
	stamp *image.RGBA
}

// draw centres a part on a pixel, which keeps thin lines sharp.
func (c *canvas) draw(part *diagram.Part) {
	at := image.Pt(int((part.Centre.X-float64(c.origin.X))*c.scale), int((part.Centre.Y-float64(c.origin.Y))*c.scale))
	if part.Box != (diagram.Box{}) {
		if part.Box != c.box {
			c.box, c.stamp = part.Box, stampOf(part.Box, c.scale)
		}
		draw.Draw(c.RGBA, c.stamp.Rect.Add(at), c.stamp, c.stamp.Rect.Min, draw.Over)
	}
	if part.Label.Text != "" {
		c.write(part.Label, at)
	}
}
