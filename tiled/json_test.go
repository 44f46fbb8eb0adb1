package tiled_test

import (
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/tiled"
)

func TestJSONErrorsUseTheFilesWords(t *testing.T) {
	for text, want := range map[string]string{
		`{"tilewidth": "16"}`:                          `line 1, column 18: "tilewidth" needs a whole number, not the string here`,
		`{"layers": [{"chunks": [{"width": 1.5}]}]}`:   `: "width" needs a whole number, not the number 1.5 here`,
		`{"layers": [{"visible": 1}]}`:                 `: "visible" needs true or false, not the number here`,
		`{"layers": {}}`:                               `: "layers" needs an array, not the object here`,
		`{"layers": [{"objects": [{"gid": -1}]}]}`:     `: "gid" needs a whole number from 0 to 4294967295, not the number -1 here`,
		`{"tilesets": [{"tiles": [{"id": "first"}]}]}`: `a tileset's tiles: "id" needs a whole number, not the string here`,
	} {
		if _, err := tiled.Read(strings.NewReader(text), "map.tmj"); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
