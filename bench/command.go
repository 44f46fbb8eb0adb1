package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Each command is timed as a shell runs it, from the start of its process to the
// last byte of its output, on a generated cave. The words in capitals are filled in.
var commandLines = []struct{ name, args, want string }{
	{"path", "path MAP --from FIRST --to LAST --json", `"reached"`},
	{"path-text", "path MAP --from FIRST --to LAST", "Reached"},
	{"area", "area MAP --from FIRST --budget 6 --json", ",6]"},
	{"field", "field MAP --to LAST --json", "[FIRST,"},
	{"field-text", "field MAP --to LAST", "can reach a goal"},
	{"field-png", "field MAP --to LAST -o MAP.png", "can reach a goal"},
	{"sight", "sight MAP --from FIRST --radius 20 --json", "[FIRST]"},
	{"scen", "scen MAP MAP.scen --json", `"queries":100,"wrong":0`},
	{"gen", "gen cave --size SIDExSIDE --seed 1", "#."},
	{"info", "info MAP --json", `"#":`},
	{"show", "show MAP", "SIDE×SIDE squares"},
}

func init() {
	add := func(name, args, want string, side int) {
		register(row{name: "command/" + name, trials: func(inputs) ([]trial, error) { return commandTrials(args, want, side) }})
	}
	for _, c := range commandLines {
		for _, side := range []int{32, 1024} {
			add(fmt.Sprintf("%s-%d", c.name, side), c.args, c.want, side)
		}
	}
	add("origami", "origami cave --size 17x14 --seed CAVE --json", "0x72047f833fdf1fe70f87", 32)
	add("demo", "demo", "Reached", 32)
}

// buildCommand builds the command into the user's cache, where the next run finds it up to date.
var buildCommand = sync.OnceValues(func() (program string, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	program = filepath.Join(cache, "boardwalk-bench", "boardwalk.exe")
	_, err = outputOf("go", "build", "-C", "..", "-o", program, "./cmd/boardwalk")
	return program, err
})

func outputOf(program string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w: %s", cmd, err, &complaint)
	}
	return out, nil
}

// writeCommandInputs writes a cave beside the program, with a scenario of one
// query many times over, and returns what fills in a command line.
func writeCommandInputs(program string, side int) (*strings.Replacer, error) {
	cave, err := outputOf(program, "gen", "cave", "--size", fmt.Sprintf("%dx%d", side, side), "--seed", "1")
	if err != nil {
		return nil, err
	}
	name := filepath.Join(filepath.Dir(program), fmt.Sprintf("cave%d.txt", side))
	if err := os.WriteFile(name, cave, 0o666); err != nil {
		return nil, err
	}
	cell := func(offset int) string { return fmt.Sprintf("%d,%d", offset%(side+1), offset/(side+1)) }
	first, last := cell(bytes.IndexByte(cave, '.')), cell(bytes.LastIndexByte(cave, '.'))
	answer, err := outputOf(program, "path", name, "--from", first, "--to", last, "--json")
	if err != nil {
		return nil, err
	}
	steps := bytes.Count(answer, []byte("],["))
	query := strings.ReplaceAll(fmt.Sprintf("0 cave %d %d %s %s %d\n", side, side, first, last, steps), ",", " ")
	err = os.WriteFile(name+".scen", []byte("version 1\n"+strings.Repeat(query, 100)), 0o666)
	return strings.NewReplacer("MAP", name, "FIRST", first, "LAST", last, "SIDE", fmt.Sprint(side)), err
}

func commandTrials(line, want string, side int) ([]trial, error) {
	program, err := buildCommand()
	if err != nil {
		return nil, err
	}
	fill, err := writeCommandInputs(program, side)
	if err != nil {
		return nil, err
	}
	args := strings.Fields(line)
	for i := range args {
		args[i] = fill.Replace(args[i])
	}
	var out []byte
	return []trial{{
		name: line,
		ours: timed(1, func() { out, err = outputOf(program, args...) }),
		check: func() error {
			if want := fill.Replace(want); err == nil && !bytes.Contains(out, []byte(want)) {
				return fmt.Errorf("the output lacks %s: %.200s", want, out)
			}
			return err
		},
	}}, nil
}
