package editorfile

import (
	"encoding/json"
	"errors"
	"fmt"
)

// DecodeJSON is json.Unmarshal with a line and column in its errors.
func DecodeJSON[T any](text []byte, dst *T) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal(text, dst); {
	case errors.As(err, &syntax):
		return errorAt(text, int(syntax.Offset)-1, err)
	case errors.As(err, &mismatch):
		return errorAt(text, int(mismatch.Offset)-1, fmt.Errorf("field %q cannot be the %.40s here", mismatch.Field, mismatch.Value))
	default:
		return err
	}
}
