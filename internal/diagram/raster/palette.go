package raster

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// A shade is a colour, to five bits of red, of green and of blue.
type shade uint16

const shades = 1 << 15

// shadeOf takes a pixel's four bytes, red lowest.
func shadeOf(pixel uint32) shade { return shade(pixel>>3&0x1F | pixel>>6&0x3E0 | pixel>>9&0x7C00) }

// paletted returns an opaque image in its 256 commonest shades. Each is shown by the colour that
// has its longest run of pixels, so flat areas stay exact and only smoothed edges are rounded.
func paletted(full *image.RGBA) *image.Paletted {
	type tally struct {
		pixels, longest int32
		pixel           uint32
	}
	tallies, used := make([]tally, shades), []shade(nil)
	eachRun(full.Pix, func(_, length int, pixel uint32) {
		t := &tallies[shadeOf(pixel)]
		if t.pixels == 0 {
			used = append(used, shadeOf(pixel))
		}
		if t.pixels += int32(length); int32(length) > t.longest {
			t.longest, t.pixel = int32(length), pixel
		}
	})
	slices.SortStableFunc(used, func(a, b shade) int { return cmp.Compare(tallies[b].pixels, tallies[a].pixels) })

	small, index := image.NewPaletted(full.Rect, nil), make([]uint8, shades)
	for i, s := range used {
		pixel := tallies[s].pixel
		if c := (color.RGBA{uint8(pixel), uint8(pixel >> 8), uint8(pixel >> 16), 0xFF}); i < 256 {
			small.Palette, index[s] = append(small.Palette, c), uint8(i)
		} else {
			index[s] = uint8(small.Palette.Index(c))
		}
	}
	eachRun(full.Pix, func(start, length int, pixel uint32) {
		run, i := small.Pix[start:start+length], index[shadeOf(pixel)]
		for n := range run {
			run[n] = i
		}
	})
	return small
}

// eachRun visits all the pixels, in runs of equal ones.
func eachRun(pix []byte, visit func(start, length int, pixel uint32)) {
	for start, end := 0, 0; start < len(pix); start = end {
		pixel := binary.LittleEndian.Uint32(pix[start:])
		rest, pair := pix[start+4:], uint64(pixel)<<32|uint64(pixel)
		for len(rest) >= 8 && binary.LittleEndian.Uint64(rest) == pair {
			rest = rest[8:]
		}
		end = len(pix) - len(rest)
		visit(start/4, (end-start)/4, pixel)
	}
}
