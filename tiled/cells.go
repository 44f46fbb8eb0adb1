package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/boardwalk/boardwalk/internal/editorfile"
)

const cellBytes = 4

// A cellDecoder keeps its buffers and decompressors from one chunk to the next.
type cellDecoder struct {
	packed, plain []byte
	zlib          io.Reader
	gzip          gzip.Reader
	zstd          *zstd.Decoder
}

func (d *cellDecoder) close() {
	if d.zstd != nil {
		d.zstd.Close()
	}
}

// decode fills dst, which the data must fit exactly.
func (d *cellDecoder) decode(dst []uint32, doc *cellsDoc, encoding, compression string) error {
	switch encoding = strings.ToLower(encoding); {
	case encoding == "base64":
		text := doc.Text
		if doc.JSON != nil {
			var unquoted string
			if json.Unmarshal(doc.JSON, &unquoted) != nil {
				return errors.New("the data is not a string, though its encoding is base64")
			}
			text = []byte(unquoted)
		}
		return d.decodeBase64(dst, text, strings.ToLower(compression))
	case encoding != "" && encoding != "csv":
		return fmt.Errorf("the encoding %.40q is not csv or base64", encoding)
	case doc.JSON != nil:
		return editorfile.Numbers(dst, doc.JSON)
	case encoding == "csv":
		return editorfile.Numbers(dst, doc.Text)
	}
	for i := range min(len(dst), len(doc.Tiles)) {
		dst[i] = doc.Tiles[i].GID
	}
	return editorfile.CheckCount(len(doc.Tiles), len(dst))
}

// decodeBase64 overwrites text.
func (d *cellDecoder) decodeBase64(dst []uint32, text []byte, compression string) error {
	text = slices.DeleteFunc(text, func(c byte) bool { return c <= ' ' })
	var err error
	if d.packed, err = base64.StdEncoding.AppendDecode(d.packed[:0], text); err != nil {
		return fmt.Errorf("the data is truncated or damaged: %w", err)
	}
	size := len(dst) * cellBytes
	plain, err := d.unpack(compression, size+1)
	switch {
	case len(plain) > size || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return fmt.Errorf("the data unpacks to more than the %d bytes of %d cells", size, len(dst))
	case errors.Is(err, errors.ErrUnsupported):
		return fmt.Errorf("the compression %.40q is not zlib, gzip or zstd", compression)
	case err != nil:
		return fmt.Errorf("the %s data is truncated or damaged: %w", compression, err)
	case len(plain) < size:
		return editorfile.CheckCount(len(plain)/cellBytes, len(dst))
	}
	for i := range dst {
		dst[i] = binary.LittleEndian.Uint32(plain[i*cellBytes:])
	}
	return nil
}

// unpack decompresses d.packed, and stops at limit bytes so that a bomb costs no more than a layer.
func (d *cellDecoder) unpack(compression string, limit int) ([]byte, error) {
	var stream io.Reader
	var err error
	switch packed := bytes.NewReader(d.packed); compression {
	case "":
		return d.packed, nil
	case "gzip":
		stream, err = &d.gzip, d.gzip.Reset(packed)
	case "zlib":
		if used, ok := d.zlib.(zlib.Resetter); ok {
			err = used.Reset(packed, nil)
		} else {
			d.zlib, err = zlib.NewReader(packed)
		}
		stream = d.zlib
	case "zstd":
		if d.zstd == nil {
			if d.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)); err != nil {
				return nil, err
			}
		}
		d.plain = resized(d.plain, limit)
		return d.zstd.DecodeAll(d.packed, d.plain[:0:limit])
	default:
		err = errors.ErrUnsupported
	}
	if err != nil {
		return nil, err
	}
	d.plain = resized(d.plain, limit+bytes.MinRead)
	plain := bytes.NewBuffer(d.plain[:0])
	_, err = plain.ReadFrom(io.LimitReader(stream, int64(limit)))
	return plain.Bytes(), err
}

// resized returns a slice of n items of any value, in the storage of s if they fit.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
