package editorfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// DecodeJSON is json.Unmarshal with a line and column in its errors.
func DecodeJSON[T any](text []byte, dst *T) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal(text, dst); {
	case errors.As(err, &syntax):
		return errorAt(text, int(syntax.Offset)-1, err)
	case errors.As(err, &mismatch):
		return errorAt(text, int(mismatch.Offset)-1, reword(text, mismatch))
	default:
		return err
	}
}

// DecodeJSONPart is json.Unmarshal for a part of a file. Its errors give no place,
// since the part's offsets are not the file's.
func DecodeJSONPart[T any](text []byte, dst *T) error {
	err := json.Unmarshal(text, dst)
	if mismatch := (*json.UnmarshalTypeError)(nil); errors.As(err, &mismatch) {
		return reword(text, mismatch)
	}
	return err
}

// reword describes a mismatch in the file's terms, not Go's.
func reword(text []byte, mismatch *json.UnmarshalTypeError) error {
	what := "a value"
	if mismatch.Field != "" {
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
		what = spelling(text[:min(int(mismatch.Offset), len(text))], `"`+field+`"`)
	}
	return fmt.Errorf("%s needs %s, not the %.40s here", what, kindOf(mismatch.Type), mismatch.Value)
}

// spelling returns a key in the letter case that it last has in text.
func spelling(text []byte, key string) string {
	for i := len(text) - len(key); i >= 0; i-- {
		if found := text[i:][:len(key)]; found[0] == '"' && bytes.EqualFold(found, []byte(key)) {
			return string(found)
		}
	}
	return key
}

func kindOf(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return "a whole number"
	case zero.CanUint():
		return fmt.Sprintf("a whole number from 0 to %d", uint64(1)<<t.Bits()-1)
	case zero.CanFloat():
		return "a number"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.String:
		return "a string"
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return "an array"
	}
	return "an object"
}
