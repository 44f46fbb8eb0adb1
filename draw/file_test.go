package draw

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteFileGoesByExtension(t *testing.T) {
	dir := t.TempDir()
	for name, start := range map[string]string{"a.svg": "<svg ", "b.PNG": "\x89PNG", "c.txt": "* hall"} {
		name = filepath.Join(dir, name)
		if err := rooms().WriteFile(name); err != nil {
			t.Fatal(err)
		}
		if !strings.HasPrefix(string(must(os.ReadFile(name))), start) {
			t.Errorf("%s does not start with %q", name, start)
		}
	}
	if files := must(os.ReadDir(dir)); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old.png")
	if err := errors.Join(os.WriteFile(old, []byte("old"), 0o666), os.Mkdir(filepath.Join(dir, "folder.png"), 0o777)); err != nil {
		t.Fatal(err)
	}
	huge := rooms()
	huge.CellSize = 1e6
	if err := huge.WriteFile(old); err == nil || string(must(os.ReadFile(old))) != "old" {
		t.Errorf("the old file did not survive: %v", err)
	}
	for _, name := range []string{"map.jpg", "folder.png", "missing/map.png"} {
		if err := rooms().WriteFile(filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), filepath.Base(name)) {
			t.Errorf("writing %s gives %v", name, err)
		}
	}
	if err := rooms().WriteFile(filepath.Join(dir, "missing", "map.png")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v hides its cause", err)
	}
	if files := must(os.ReadDir(dir)); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link.txt")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link)); err != nil {
		t.Skip(err)
	}
	mode := must(os.Stat(target)).Mode()
	if err := rooms().WriteFile(link); err != nil {
		t.Fatal(err)
	}
	if info := must(os.Stat(target)); info.Mode() != mode || info.Size() == 0 {
		t.Errorf("the target has mode %v and %d bytes", info.Mode(), info.Size())
	}
}

func TestAWritersErrorIsReported(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	s := rooms()
	for _, err := range []error{s.WriteText(w), s.WriteSVG(w), s.WritePNG(w)} {
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("the error is %v", err)
		}
	}
}
