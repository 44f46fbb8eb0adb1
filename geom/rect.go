package geom

// A Rect holds the points with Min.X ≤ X < Max.X and Min.Y ≤ Y < Max.Y.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Has reports whether p lies in r.
func (r Rect) Has(p Point) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Empty reports whether r holds no points, as when a bound is NaN.
func (r Rect) Empty() bool { return !r.Has(r.Min) }

// Size returns the width and height of r.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// String returns r in the form "(0,0)-(640,480)".
func (r Rect) String() string { return r.Min.String() + "-" + r.Max.String() }
