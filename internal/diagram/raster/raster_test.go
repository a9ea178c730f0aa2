package raster

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

const (
	doubleThree = "moves=f8a1g8b1h6a2h7b3&move=h8"
	manyShapes  = "black=e8f8i9j10g9g10g11h7h6h5&white=g12h4&to_move=black&move=h8"
)

// longGame has 200 moves, with no three stones in a row.
var longGame = func() string {
	var stones [2][]renju.Point
	for p := range (renju.Board{}).Stones(renju.NoColor).All() {
		x, y := p.XY()
		stones[(x/2+y)%2] = append(stones[(x/2+y)%2], p)
	}
	var moves strings.Builder
	for i := range 200 {
		moves.WriteString(stones[i%2][i/2].String())
	}
	return "moves=" + moves.String()
}()

func figureOf(tb testing.TB, query string) *diagram.Figure {
	tb.Helper()
	figure, err := wire.Diagram(query)
	require.NoError(tb, err)
	return figure
}

func goOn() error { return nil }

func drawn(t *testing.T, query string) image.Image {
	t.Helper()
	file, err := PNG(figureOf(t, query), goOn)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	return picture
}

// At a width of 648 a pixel is one of the picture's units, and the lines begin at 44.
func colorNear(picture image.Image, point string, dx, dy int) color.NRGBA {
	x, y := renju.MustParsePoint(point).XY()
	return color.NRGBAModel.Convert(picture.At(44+40*x+dx, 44+40*y+dy)).(color.NRGBA)
}

func TestPartsAreWhereTheLayoutPutsThem(t *testing.T) {
	picture := drawn(t, doubleThree+"&width=648")
	for name, c := range map[string]struct {
		point  string
		dx, dy int
		want   color.NRGBA
	}{
		"the ground":          {"m13", 20, 20, color.NRGBA{0xec, 0xca, 0x8f, 0xff}},
		"a black stone":       {"f8", -11, 0, color.NRGBA{0x1b, 0x1d, 0x21, 0xff}},
		"a white stone":       {"a1", 0, 11, color.NRGBA{0xfb, 0xfa, 0xf6, 0xff}},
		"the ring of a move":  {"h8", -16, 0, color.NRGBA{0xf2, 0x6b, 0x0f, 0xff}},
		"the line of a three": {"f8", 20, 21, color.NRGBA{0x0a, 0x5f, 0xc2, 0xff}},
		"a flag":              {"h8", 20, -28, color.NRGBA{0xb3, 0x14, 0x1c, 0xff}},
	} {
		assert.Equal(t, c.want, colorNear(picture, c.point, c.dx, c.dy), name)
	}
}

// inkIn counts the pixels of a rectangle that are nearer to black than to white.
func inkIn(picture image.Image, area image.Rectangle) (dark int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if red, _, _, _ := picture.At(x, y).RGBA(); red < math.MaxUint16/2 {
				dark++
			}
		}
	}
	return dark
}

func TestNumbersAndDashesAreDrawn(t *testing.T) {
	onH8 := image.Rect(314, 314, 334, 334)
	assert.Zero(t, inkIn(drawn(t, "moves=a1h8a2&show=&theme=print&width=648"), onH8))
	assert.InDelta(t, 30, inkIn(drawn(t, "moves=a1h8a2&theme=print&width=648"), onH8), 20)

	// This strip lies along the upper edge of a capsule round row 8.
	edge := image.Rect(250, 302, 350, 303)
	assert.Equal(t, 100, inkIn(drawn(t, "black=e8f8g8i8&to_move=black&move=h8&theme=print&width=648"), edge), "a five")
	assert.InDelta(t, 50, inkIn(drawn(t, "black=e8f8g8h8j8&to_move=black&move=i8&theme=print&width=648"), edge), 6, "an overline")
}

func TestPrintHasOnlyGreys(t *testing.T) {
	for _, c := range drawn(t, manyShapes+"&theme=print").(*image.Paletted).Palette {
		red, green, blue, _ := c.RGBA()
		require.Equal(t, []uint32{red, red}, []uint32{green, blue})
	}
}

func TestRareColoursGetTheNearestOfThePalette(t *testing.T) {
	full := image.NewRGBA(image.Rect(0, 0, 300, 2))
	for x := range 300 {
		full.Set(x, 0, color.RGBA{uint8(x % 20 * 8), uint8(x / 20 * 8), 0, 0xFF})
		full.Set(x, 1, color.RGBA{201, 202, 203, 0xFF})
	}
	small := paletted(full)
	assert.Len(t, small.Palette, 256)
	assert.Equal(t, full.At(0, 1), small.At(0, 1))
	assert.Equal(t, color.RGBA{0, 96, 0, 0xFF}, small.At(280, 0))
}

func TestItKeepsToItsSizeAndItsMemory(t *testing.T) {
	for _, width := range []int{160, defaultWidth, 1600} {
		for _, query := range []string{manyShapes, longGame} {
			figure := figureOf(t, fmt.Sprint(query, "&width=", width))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			file, err := PNG(figure, goOn)
			runtime.ReadMemStats(&after)
			require.NoError(t, err)
			assert.Less(t, int64(after.TotalAlloc-before.TotalAlloc), Memory(figure), width)
			if width == defaultWidth {
				assert.Less(t, len(file), 100_000)
			}
		}
	}
}

func TestItStopsWhenItsCallerDoes(t *testing.T) {
	gone, steps := errors.New("gone"), 0
	_, err := PNG(figureOf(t, longGame), func() error {
		if steps++; steps > 100 {
			return gone
		}
		return nil
	})
	assert.Equal(t, gone, err)
}

func BenchmarkPNG(b *testing.B) {
	for _, c := range []struct{ name, query string }{{"double three", doubleThree}, {"200 moves", longGame}, {"200 moves at 1600", longGame + "&width=1600"}} {
		b.Run(c.name, func(b *testing.B) {
			var file []byte
			for figure := figureOf(b, c.query); b.Loop(); {
				file, _ = PNG(figure, goOn)
			}
			b.ReportMetric(float64(len(file))/1000, "KB")
		})
	}
}
