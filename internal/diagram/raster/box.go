package raster

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/renjud/renjud/internal/diagram"
)

// A polygon is its corners, in pixels.
type polygon []diagram.Vector

// stampOf draws a box on a clear image, with its centre in the middle of the pixel 0,0.
func stampOf(box diagram.Box, scale float64) *image.RGBA {
	outer := edge(box, scale, box.Line.Width/2)
	var bounds image.Rectangle
	for _, at := range outer {
		x, y := int(math.Floor(at.X)), int(math.Floor(at.Y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	stamp := image.NewRGBA(bounds)
	fill(stamp, box.Fill, edge(box, scale, 0))
	if box.Line.Width > 0 {
		fill(stamp, box.Line.Color, band(outer, edge(box, scale, -box.Line.Width/2), box.Line.Dash*scale)...)
	}
	return stamp
}

// edge returns the outline of a box, moved outwards by so much. It has the same number of corners for any amount.
func edge(box diagram.Box, scale, outwards float64) (edge polygon) {
	// With so many steps to a quarter turn, a curve is out by less than a tenth of a pixel.
	steps := int(math.Ceil(2 * math.Sqrt(box.Radius*scale)))
	radius, inner := box.Radius+outwards, diagram.Vector{X: box.Size.X/2 - box.Radius, Y: box.Size.Y/2 - box.Radius}
	sinTurn, cosTurn := math.Sincos(box.Degrees * math.Pi / 180)
	for quarter, side := range [...]diagram.Vector{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/float64(max(steps, 1))) * math.Pi / 2)
			x, y := scale*(side.X*inner.X+radius*cos), scale*(side.Y*inner.Y+radius*sin)
			edge = append(edge, diagram.Vector{X: 0.5 + x*cosTurn - y*sinTurn, Y: 0.5 + x*sinTurn + y*cosTurn})
		}
	}
	return edge
}

// band returns the pieces of what lies between two edges, with gaps if a dash has a length.
func band(outer, inner polygon, dash float64) (pieces []polygon) {
	along := func(a, b diagram.Vector, share float64) diagram.Vector {
		return diagram.Vector{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
	}
	if dash == 0 {
		dash = math.Inf(1)
	}
	left, drawing := dash, true // of the present dash or gap
	for i := range outer {
		next := (i + 1) % len(outer)
		a, b := along(outer[i], inner[i], 0.5), along(outer[next], inner[next], 0.5)
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		for done := 0.0; done < length; {
			step := min(left, length-done)
			if from, to := done/length, (done+step)/length; drawing {
				pieces = append(pieces, polygon{
					along(outer[i], outer[next], from), along(outer[i], outer[next], to),
					along(inner[i], inner[next], to), along(inner[i], inner[next], from),
				})
			}
			if done, left = done+step, left-step; left > 0 {
				break
			}
			left, drawing = dash, !drawing
		}
	}
	return pieces
}

func fill(dst *image.RGBA, paint color.NRGBA, polygons ...polygon) {
	pen := vector.NewRasterizer(dst.Rect.Dx(), dst.Rect.Dy())
	for _, corners := range polygons {
		to := pen.MoveTo
		for _, at := range corners {
			to(float32(at.X)-float32(dst.Rect.Min.X), float32(at.Y)-float32(dst.Rect.Min.Y))
			to = pen.LineTo
		}
		pen.ClosePath()
	}
	pen.Draw(dst, dst.Rect, image.NewUniform(paint), image.Point{})
}
