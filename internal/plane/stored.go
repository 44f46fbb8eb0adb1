package plane

import (
	"encoding/binary"
	"errors"
	"image"
)

// AppendWords appends the window's words, little-endian.
func (p *Plane) AppendWords(data []byte) []byte {
	for _, w := range p.Words {
		data = binary.LittleEndian.AppendUint64(data, w)
	}
	return data
}

// Append appends p's stored form, which depends only on its points: the least
// window as four little-endian int32, then that window's words.
func (p *Plane) Append(data []byte) []byte {
	var tight Plane
	tight.Crop(p, p.Tight())
	w := tight.Window
	for _, n := range [...]int{w.Min.X, w.Min.Y, w.Max.X, w.Max.Y} {
		data = binary.LittleEndian.AppendUint32(data, uint32(n))
	}
	return tight.AppendWords(data)
}

// Errors of Read.
var (
	errShort   = errors.New("the bits are cut short")
	ErrOutside = errors.New("some bits lie off the board")
)

// Read sets p from the stored form at the start of data and returns what follows.
// The stored window must lie in limit.
func (p *Plane) Read(data []byte, limit image.Rectangle) (rest []byte, err error) {
	var n [4]int32
	size, err := binary.Decode(data, binary.LittleEndian, &n)
	if err != nil {
		return nil, errShort
	}
	data = data[size:]
	window := image.Rect(int(n[0]), int(n[1]), int(n[2]), int(n[3]))
	if !window.In(limit) {
		return nil, ErrOutside
	}
	if !window.Empty() && len(data)/8 < window.Dx()*window.Dy() {
		return nil, errShort
	}
	p.Reset(window)
	for i := range p.Words {
		p.Words[i] = binary.LittleEndian.Uint64(data[8*i:])
	}
	return data[8*len(p.Words):], nil
}
