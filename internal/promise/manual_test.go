package promise

import (
	"go/build"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	goBlock     = regexp.MustCompile("(?ms)^[ \t]*```go[ \t]*\n(.*?)^[ \t]*```")
	code        = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	link        = regexp.MustCompile(`(?m)\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"|^\[[^]]+\]: +(\S+)`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	indentation = regexp.MustCompile(`(?m)^[ \t]+`)
)

// files lists the files with an extension, outside the directories that the go command ignores.
func files(extension string) (names []string) {
	check(filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch base := filepath.Base(name); {
		case err != nil || name == filepath.Clean(root):
			return err
		case entry.IsDir() && (base == "testdata" || base[0] == '.' || base[0] == '_'):
			return fs.SkipDir
		case filepath.Ext(name) == extension:
			names = append(names, name)
		}
		return nil
	}))
	return names
}

func TestGoBlocksAreCompiled(t *testing.T) {
	var sources []string
	for _, name := range files(".go") {
		if must(build.Default.MatchFile(filepath.Split(name))) {
			sources = append(sources, "\n"+indentation.ReplaceAllString(readText(name), ""))
		}
	}
	blocks := 0
	for _, page := range files(".md") {
		text := readText(page)
		for _, at := range goBlock.FindAllStringSubmatchIndex(text, -1) {
			blocks++
			block := "\n" + indentation.ReplaceAllString(text[at[2]:at[3]], "")
			if !slices.ContainsFunc(sources, func(source string) bool { return strings.Contains(source, block) }) {
				t.Errorf("%s:%d: no compiled file has these lines:%s", page, 1+strings.Count(text[:at[2]], "\n"), block)
			}
		}
	}
	if blocks == 0 {
		t.Error("found no Go blocks")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	links := 0
	for _, page := range files(".md") {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(readText(page), ""), -1) {
			to := must(url.Parse(strings.Join(match[1:], "")))
			if to.IsAbs() {
				continue
			}
			links++
			target := page
			if to.Path != "" {
				target = filepath.Join(filepath.Dir(page), to.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, to, err)
			} else if to.Fragment != "" && filepath.Ext(target) == ".md" && !slices.Contains(anchors(target), to.Fragment) {
				t.Errorf("%s links to %s, but the headings there are %q", page, to, anchors(target))
			}
		}
	}
	if links == 0 {
		t.Error("found no relative links")
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(readText(page), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}
