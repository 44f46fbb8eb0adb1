package draw

import "image/color"

// An Ink is how something looks: a colour, and a glyph that stands for it in text.
type Ink struct {
	// Color tints a cell by its alpha. Lines, marks and labels are opaque.
	Color color.NRGBA
	// Glyph replaces a cell's character in text. Zero leaves it as it was.
	Glyph rune
}

// The inks of the usual things. Any other Ink serves as well.
var (
	Floor = Ink{rgb(0xefe8d8), '.'}
	Rock  = Ink{rgb(0x2a3447), '#'}
	Water = Ink{rgb(0x7ab8d9), '~'}
	Wall  = Ink{rgb(0xe8963c), 0}
	Route = Ink{rgb(0xe5484d), '*'}
	Start = Ink{rgb(0x12876f), 'S'}
	Goal  = Ink{rgb(0xd02f44), 'G'}
	Note  = Ink{rgb(0x27303f), 0}
	Reach = Ink{color.NRGBA{0x2b, 0x7f, 0xe8, 0x60}, 'o'}
	Light = Ink{color.NRGBA{0xff, 0xc2, 0x33, 0x58}, 0}
	Fog   = Ink{color.NRGBA{0x12, 0x1b, 0x32, 0xa8}, ' '}
)

var (
	background = rgb(0x171e2c)
	white      = rgb(0xffffff)
	gridShade  = color.NRGBA{0x10, 0x14, 0x20, 0x30}
	linkGray   = rgb(0x66738c)

	groundRamp = ramp{Floor.Color, rgb(0xcddba4), rgb(0x9fc286), rgb(0x74a672), rgb(0x8fa05f), rgb(0xb09b5c), rgb(0xb3854f), rgb(0xa06d48), rgb(0x875744)}
	heatRamp   = ramp{rgb(0xfff1b8), rgb(0xffc477), rgb(0xf58f6c), rgb(0xd66a8c), rgb(0x9467b8), rgb(0x5a6fc0)}
)

// Ground returns the ink of a text map's cell: Floor for a cost of 1, deeper
// colours and a digit up to 9, and '+' beyond. A negative cost is Rock.
func Ground(cost int) Ink {
	switch {
	case cost < 0:
		return Rock
	case cost == 1:
		return Floor
	case cost > len(groundRamp):
		return Ink{groundRamp.at(1), '+'}
	}
	return Ink{groundRamp[max(cost-1, 0)], '0' + rune(cost)}
}

// A ramp is a gradient through evenly spaced colours.
type ramp []color.NRGBA

// at returns the colour a fraction t of the way along r.
func (r ramp) at(t float64) color.NRGBA {
	position := int(t * float64((len(r)-1)<<8))
	top := r[min(position>>8+1, len(r)-1)]
	top.A = uint8(position)
	return tint(r[position>>8], top)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func opaque(c color.NRGBA) color.NRGBA {
	c.A = 0xff
	return c
}

// tint lays top over an opaque colour.
func tint(under, top color.NRGBA) color.NRGBA {
	mix := func(a, b uint8) uint8 {
		return uint8((int(a)*(0xff-int(top.A)) + int(b)*int(top.A) + 0x7f) / 0xff)
	}
	return color.NRGBA{mix(under.R, top.R), mix(under.G, top.G), mix(under.B, top.B), 0xff}
}

// legible returns a colour that can be read on c.
func legible(c color.NRGBA) color.NRGBA {
	if luma := 3*int(c.R) + 6*int(c.G) + int(c.B); luma > 10*0x88 {
		return Note.Color
	}
	return white
}
