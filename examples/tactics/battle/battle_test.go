package battle_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/boardwalk/boardwalk/examples/tactics/battle"
	"github.com/boardwalk/boardwalk/hex"
	"github.com/boardwalk/boardwalk/tiled"
)

func start(t *testing.T, m *tiled.Map, err error) *battle.Battle {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	b, err := battle.New(m)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// drawn starts a battle on odd-r rows of grass (.), forest (*), water (~) and
// units by their initials: blue in upper case, red in lower.
func drawn(t *testing.T, rows ...string) *battle.Battle {
	t.Helper()
	var cells, objects string
	for row, line := range rows {
		for col, char := range strings.Fields(line) {
			cells += fmt.Sprint(max(strings.Index(".*~", char), 0)+1, ",")
			kind, isUnit := map[string]string{"k": "knight", "a": "archer", "s": "scout"}[strings.ToLower(char)]
			if !isUnit {
				continue
			}
			side := "blue"
			if char == strings.ToLower(char) {
				side = "red"
			}
			objects += fmt.Sprintf(`<object type=%q x="%d" y="%d"><properties><property name="side" value=%q/></properties></object>`,
				kind, col*56+row%2*28+28, row*48+32, side)
		}
	}
	m, err := tiled.Read(strings.NewReader(fmt.Sprintf(
		`<map orientation="hexagonal" width="%d" height="%d" tilewidth="56" tileheight="64" hexsidelength="32">
		<tileset firstgid="1" source="land.tsx"/><layer><data encoding="csv">%s</data></layer><objectgroup>%s</objectgroup></map>`,
		len(strings.Fields(rows[0])), len(rows), cells, objects)), "../assets/drawn.tmx")
	return start(t, m, err)
}

// at returns a cell of the first row.
func at(col int) hex.Coord { return hex.Coord{Q: col} }

func TestReach(t *testing.T) {
	for _, c := range []struct {
		name string
		rows []string
		want string // the first row, with o where the first unit can go
	}{
		{"forest costs 2", []string{"K * . . . ."}, "oooo--"},
		{"water is closed", []string{"K . ~ . . ."}, "oo----"},
		{"friends are passed", []string{"K A . . . ."}, "o-ooo-"},
		{"enemies are not", []string{"K k . . . ."}, "o-----"},
		{"zones end a move", []string{"S . . . . .", "~ ~ k ~ ~ ~"}, "ooo---"},
		{"a zone can be left", []string{". . S . . .", "~ k ~ ~ ~ ~"}, "-ooooo"},
	} {
		b := drawn(t, c.rows...)
		reach, got := b.Reach(b.Units[0]), []byte("------")
		for col := range got {
			if reach.Has(at(col)) {
				got[col] = 'o'
			}
		}
		if string(got) != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAHiddenEnemyStopsAMove(t *testing.T) {
	b := drawn(t, "S * . . k .")
	scout := b.Units[0]
	if b.Spotted(battle.Blue).Len() != 0 || !b.Move(scout, at(5)) {
		t.Fatal("the fog gives the enemy away")
	}
	if scout.At != at(3) || !b.Spotted(battle.Blue).Has(at(4)) {
		t.Errorf("the scout is at %v and sees %v", scout.At, b.Spotted(battle.Blue))
	}
	if b.Visible[battle.Blue].Has(at(0)) || !b.Explored[battle.Blue].Has(at(0)) {
		t.Error("the cell behind the forest should be remembered, and not seen")
	}
	if b.Move(scout, at(2)) {
		t.Error("the scout moved twice")
	}
}

func TestAttacks(t *testing.T) {
	b := drawn(t, "a * A ~ ~ s S")
	hidden, archer, scout := b.Units[0], b.Units[1], b.Units[2]
	if b.Attack(archer, hidden.At) || b.Attack(scout, at(6)) {
		t.Error("an attack went through a forest, or out of turn")
	}
	if !b.Attack(archer, scout.At) || b.Attack(archer, scout.At) || scout.Health != 3 {
		t.Errorf("one shot over water should leave 3 health, not %d", scout.Health)
	}
	b.EndTurn()
	b.EndTurn()
	if !b.Attack(archer, scout.At) || b.UnitAt(at(5)) != nil {
		t.Error("the second shot should kill")
	}
}

func TestTheOpponentFinishesABattle(t *testing.T) {
	m, err := tiled.Load(os.DirFS("../assets"), "ford.tmx")
	for _, passive := range []bool{false, true} {
		b := start(t, m, err)
		var players [2]battle.Opponent
		for step := 0; ; step++ {
			if winner, over := b.Winner(); over {
				if passive && winner != battle.Red {
					t.Error("blue won without playing")
				}
				break
			}
			if step == 1000 || b.Army(battle.Blue).Or(b.Army(battle.Red)).Len() != len(b.Units) {
				t.Fatalf("at step %d there is no end, or units share a cell", step)
			}
			if passive && b.Turn == battle.Blue {
				b.EndTurn()
			}
			players[b.Turn].Step(b)
		}
	}
}
