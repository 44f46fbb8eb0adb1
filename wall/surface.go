package wall

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardwalk/boardwalk/geom"
)

// A Surface is the line or arc that a run of walls stands for. Surfaces are
// comparable values, and the zero Surface is that of a bare edge.
//
// A surface is invalid if it has a zero normal, length or radius, or a number
// that is NaN or beyond ±1e100. [Walls] refuses it with an error. Measuring the
// zero Surface or an invalid one gives NaN.
type Surface struct {
	form form
	args [5]float64 // as given to the constructor, and saved

	valid  bool
	origin geom.Point // at parameter 0 if straight, else the centre
	normal geom.Point // if straight
	radius float64    // if round
	start  float64    // the angle at parameter 0, if round
	extent span       // of the parameter
}

type form uint8

const (
	bare form = iota
	line
	segment
	circle
	arc
)

var (
	formNames = []string{"none", "line", "segment", "circle", "arc"}
	formArgs  = []int{0, 4, 4, 3, 5}
	formNeeds = []string{"", "a normal that is not zero", "two different ends", "a radius above 0",
		"a radius above 0, and a second angle above the first by at most 2π"}
)

// maxNumber keeps the squares of lengths within range.
const maxNumber = 1e100

// Line returns the endless line through a point, square to a normal of any
// length. Its parameter is 0 at that point and grows along (−normal.Y, normal.X).
func Line(through, normal geom.Point) Surface {
	return newSurface(line, [5]float64{through.X, through.Y, normal.X, normal.Y})
}

// Segment returns a straight surface with ends. Its parameter is the distance
// from the first toward the second. With y down, its normal points to the left.
func Segment(from, to geom.Point) Surface {
	return newSurface(segment, [5]float64{from.X, from.Y, to.X, to.Y})
}

// Circle returns a whole circle. Its normal points outward, and its parameter is
// radius × angle, from −π to π, with the angle going from the x axis toward y.
func Circle(center geom.Point, radius float64) Surface {
	return newSurface(circle, [5]float64{center.X, center.Y, radius})
}

// Arc returns the part of a circle between two angles in radians, where
// from < to ≤ from + 2π. Its parameter is the distance along it from the first.
func Arc(center geom.Point, radius, from, to float64) Surface {
	return newSurface(arc, [5]float64{center.X, center.Y, radius, from, to})
}

func newSurface(f form, args [5]float64) Surface {
	s := Surface{form: f, args: args, origin: geom.Point{X: args[0], Y: args[1]}}
	second := geom.Point{X: args[2], Y: args[3]}
	switch f {
	case line:
		s.normal, _ = unit(second)
		s.extent = span{math.Inf(-1), math.Inf(1)}
	case segment:
		back, length := unit(s.origin.Sub(second))
		s.normal, s.extent = turn(back), span{0, length}
	case circle:
		s.radius = args[2]
		s.extent = span{-s.lap() / 2, s.lap() / 2}
	case arc:
		if angle := args[4] - args[3]; angle > 0 && angle <= fullTurn*(1+parallel) {
			s.radius, s.start, s.extent = args[2], args[3], span{0, float64(args[2] * angle)}
		}
	}
	s.valid = (s.round() || s.normal != geom.Point{}) && s.magnitude() <= maxNumber
	return s
}

func (s *Surface) round() bool  { return s.radius > 0 }
func (s *Surface) lap() float64 { return float64(fullTurn * s.radius) }

// magnitude returns the largest number that defines s, or NaN.
func (s *Surface) magnitude() (m float64) {
	for _, x := range s.args {
		m = max(m, math.Abs(x))
	}
	return m
}

func (s *Surface) check() error {
	if s.form != bare && !s.valid {
		return fmt.Errorf("surface %q needs %s, and numbers within ±%g", s, formNeeds[s.form], maxNumber)
	}
	return nil
}

// compare orders surfaces by their definitions, to break ties.
func (s *Surface) compare(t *Surface) int {
	return cmp.Or(cmp.Compare(s.form, t.form), slices.Compare(s.args[:], t.args[:]))
}

// level returns how far p is from the whole line or circle, along the normal.
func (s *Surface) level(p geom.Point) float64 {
	if s.round() {
		return p.Sub(s.origin).Len() - s.radius
	}
	return p.Sub(s.origin).Dot(s.normal)
}

func (s *Surface) normalAt(p geom.Point) geom.Point {
	if !s.round() {
		return s.normal
	}
	if outward, distance := unit(p.Sub(s.origin)); distance != 0 {
		return outward
	}
	return heading(s.start)
}

// covers reports whether a parameter is in a span, which may go round a circle.
func (s *Surface) covers(within span, param float64) bool {
	return within.has(s.nearest(param, within.middle()))
}

// nearest returns the parameter closest to near that names the same point as param.
func (s *Surface) nearest(param, near float64) float64 {
	if !s.round() || math.Abs(param-near) <= s.lap()/2 {
		return param
	}
	return near + math.Remainder(param-near, s.lap())
}

var nowhere = geom.Point{X: math.NaN(), Y: math.NaN()}

// Distance returns how far p is from the nearest point of s.
func (s Surface) Distance(p geom.Point) float64 {
	if s.valid && (s.form == line || s.form == circle) {
		return math.Abs(s.level(p))
	}
	param := s.Param(p)
	if s.extent.has(param) {
		return math.Abs(s.level(p))
	}
	return p.Sub(s.Point(min(max(param, s.extent.lo), s.extent.hi))).Len()
}

// Normal returns the unit normal of s abreast of p. At the centre of a circle,
// that is the normal at parameter 0.
func (s Surface) Normal(p geom.Point) geom.Point {
	if !s.valid || !p.IsFinite() {
		return nowhere
	}
	return s.normalAt(p)
}

// Param returns the distance along s that is abreast of p. It runs on past the
// ends of a segment or an arc.
func (s Surface) Param(p geom.Point) float64 {
	switch {
	case !s.valid || !p.IsFinite():
		return math.NaN()
	case s.round():
		return s.nearest(float64(s.radius*(angleOf(s.normalAt(p))-s.start)), s.extent.middle())
	}
	return p.Sub(s.origin).Dot(turn(s.normal))
}

// Point returns the point at a parameter: the inverse of Param.
func (s Surface) Point(param float64) geom.Point {
	switch {
	case !s.valid:
		return nowhere
	case s.round():
		return s.origin.Add(heading(s.start + param/s.radius).Scale(s.radius))
	}
	return s.origin.Add(turn(s.normal).Scale(param))
}

// String returns the name of the constructor and its numbers: "circle 0 0 5".
func (s Surface) String() string {
	text := formNames[s.form]
	for _, x := range s.args[:formArgs[s.form]] {
		text += " " + strconv.FormatFloat(x, 'g', -1, 64)
	}
	return text
}

// MarshalText returns the form that String does. The surface must not be invalid.
func (s Surface) MarshalText() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, failed(err)
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads the form that String returns, in any letter case and spacing.
func (s *Surface) UnmarshalText(text []byte) error {
	words := strings.Fields(strings.ToLower(string(text)))
	f := slices.IndexFunc(formNames, func(name string) bool { return len(words) > 0 && words[0] == name })
	if f < 0 || len(words) != 1+formArgs[f] {
		return fmt.Errorf("wall: surface %.128q is not none, line X Y NX NY, segment X Y X Y, circle X Y R or arc X Y R FROM TO", text)
	}
	var args [5]float64
	for i, word := range words[1:] {
		var err error
		if args[i], err = strconv.ParseFloat(word, 64); err != nil {
			return fmt.Errorf("wall: surface %.128q: number %d: %w", text, i+1, errors.Unwrap(err))
		}
	}
	read := newSurface(form(f), args)
	if err := read.check(); err != nil {
		return failed(err)
	}
	*s = read
	return nil
}

// A Junction is a way for two surfaces to meet.
type Junction uint8

// The junctions.
const (
	Apart  Junction = iota // one of them misses the point
	Corner                 // they meet at an angle
	Smooth                 // their normals agree to about 2.5°, or are as nearly opposite
)

// smoothCosine is the cosine of the widest angle that is not a corner.
const smoothCosine = 0.999

// Join returns how two surfaces meet at a point, which each must pass within
// tolerance of.
func Join(a, b Surface, at geom.Point, tolerance float64) Junction {
	switch {
	case !(a.Distance(at) <= tolerance && b.Distance(at) <= tolerance):
		return Apart
	case math.Abs(a.Normal(at).Dot(b.Normal(at))) > smoothCosine:
		return Smooth
	}
	return Corner
}

// String returns "apart", "corner" or "smooth".
func (j Junction) String() string { return name(j, "Junction", "apart", "corner", "smooth") }

func name[E ~uint8](e E, kind string, names ...string) string {
	if int(e) < len(names) {
		return names[e]
	}
	return fmt.Sprintf("%s(%d)", kind, uint8(e))
}
