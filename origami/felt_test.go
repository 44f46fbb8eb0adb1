package origami_test

import (
	"encoding/json"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/origami"
)

const (
	modulus = "0x800000000000011000000000000000000000000000000000000000000000001"
	largest = "0x800000000000011000000000000000000000000000000000000000000000000"
)

func TestParseFelt(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0x0", "42": "0x2a", "042": "0x2a", "+42": "0x2a", "0X002A": "0x2a", "\ufeff42\r\n": "0x2a",
		"SEED": "0x53454544", "'SEED'": "0x53454544", "'42'": "0x3432", "' a'": "0x2061", "''": "0x0",
		strings.Repeat("z", 31): "0x" + strings.Repeat("7a", 31),
		largest:                 largest,
		"3618502788666131213697322783095070105623107215331596699973092056135872020480": largest,
	} {
		if got, err := origami.ParseFelt(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBadFelts(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty", modulus: "modulus", "-1": "modulus", "0x" + strings.Repeat("f", 70): "modulus",
		"0x": "not decimal", "0xg": "not decimal", "0x-0": "not decimal", "12ab": "not decimal", "1_000": "not decimal",
		"'": "single quotes", "'SEED": "single quotes", `"SEED"`: "single quotes", "café": "not ASCII",
		strings.Repeat("z", 32): "limit of 31", strings.Repeat("9", 1<<20): "limit of 256",
	} {
		wantError(t, errOf(origami.ParseFelt(text)), want)
	}
	wantError(t, errOf(origami.NewFelt(big.NewInt(-1))), "felt -0x1 is not from 0")
}

func errOf[T any](_ T, err error) error { return err }

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "origami: ") || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestFeltAsTiles(t *testing.T) {
	if got := slices.Collect(room.All()); !slices.Equal(got, []int{109, 110, 111, 126, 127, 128}) || room.Len() != 6 {
		t.Errorf("got %v, and a length of %d", got, room.Len())
	}
	if !room.Has(128) || room.Has(129) || room.Has(-1) || room.Has(128+256) {
		t.Error("Has disagrees")
	}
}

func TestFeltAsJSON(t *testing.T) {
	f := seed
	if err := json.Unmarshal([]byte(`"`+modulus+`"`), &f); err == nil || f != seed {
		t.Errorf("a bad felt gave %v, %v", f, err)
	}
	if text := must(json.Marshal(room)); json.Unmarshal(text, &f) != nil || f != room {
		t.Errorf("%s came back as %v", text, f)
	}
}

func FuzzParseFelt(f *testing.F) {
	for _, text := range []string{"42", "0x2a", "SEED", "'it's '", modulus, largest} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := origami.ParseFelt(text)
		if err != nil {
			return
		}
		forms := []string{parsed.String(), parsed.Decimal()}
		if short, ok := parsed.ShortString(); ok {
			forms = append(forms, "'"+short+"'")
		}
		for _, form := range forms {
			if again, err := origami.ParseFelt(form); err != nil || again != parsed {
				t.Errorf("%q printed as %q, which gave %v, %v", text, form, again, err)
			}
		}
	})
}
