package tiled_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/boardwalk/boardwalk/square"
	"github.com/boardwalk/boardwalk/tiled"
)

// The maps of these tests are 3×3 cells of 32 pixels.

func objects(name string, objects ...string) string {
	return `<objectgroup name="` + name + `"><object ` + strings.Join(objects, "</object><object ") + "</object></objectgroup>"
}

func tiles(name, cells string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + cells + "</data></layer>"
}

func tileset(tiles ...string) string {
	text := `<tileset firstgid="1" tilewidth="32" tileheight="32">`
	for id, tile := range tiles {
		text += fmt.Sprintf(`<tile id="%d" %s</tile>`, id, tile)
	}
	return text + "</tileset>"
}

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

func terrainOf(attributes, body string, walls tiled.Walls) (*tiled.Terrain[square.Coord], error) {
	return must(must(load(tmx(`width="3" height="3" `+attributes, body))).Squares(square.Four)).Terrain(walls, -1)
}

// drawn returns the rows of a terrain, and then its edges.
func drawn(t *tiled.Terrain[square.Coord]) string {
	var text string
	for c := range t.Open.Board().All() {
		text += map[bool]string{true: ".", false: "#"}[t.Open.Has(c)] + strings.Repeat(" ", c.X/2)
	}
	var edges []string
	for a, b := range t.Edges.All() {
		edges = append(edges, fmt.Sprintf("%d%d|%d%d", a.X, a.Y, b.X, b.Y))
	}
	slices.Sort(edges)
	return strings.TrimSpace(text + strings.Join(edges, " "))
}

const (
	first  = `x="0" y="0" width="32" height="32">`
	second = `x="32" y="0" width="32" height="32">`
	third  = `x="64" y="0" width="32" height="32">`

	leftFence = `><objectgroup><object x="0" y="0" width="2" height="32"/></objectgroup>`
)

func TestShapes(t *testing.T) {
	const flipX, flipDiagonal = "2147483649", "536870913"
	for _, c := range []struct{ attributes, body, want string }{
		{"", objects("Walls", `x="16" y="16" width="32" height="64">`), "#.. #.. ..."},
		{"", objects("Walls", `x="4" y="4" width="88" height="88"><ellipse/>`), ".#. ### .#."},
		{"", objects("Walls", `x="0" y="32" width="96" height="32"><capsule/>`), "... ### ..."},
		{"", objects("Walls", `x="0" y="0"><polygon points="0,0 100,0 0,100"/>`), "### ##. #.."},
		{"", objects("Walls", `x="96" y="0" width="96" height="32" rotation="90">`), "..# ..# ..#"},
		{"", objects("Walls", `x="32" y="0"><polyline points="0,0 0,64 32,64"/>`), "... ... ... 00|10 01|11 11|12"},
		{"", objects("Walls", `x="0" y="30" width="64" height="4">`), "... ... ... 00|01 10|11"},
		{"", objects("Walls", `x="40" y="40"><point/>`, `x="8" y="8" name="wall"><point/>`), "#.. ... ..."},
		{"", `<group name="Collisions" offsetx="32">` + objects("A", first) + `</group>`, ".#. ... ..."},
		{`orientation="isometric" tilewidth="64"`, objects("Walls", `x="32" y="0" width="64" height="32">`), ".## ... ..."},
		{"", tileset(">") + objects("Walls", `gid="1" x="32" y="96" width="32" height="64">`), "... .#. .#."},
		{"", tileset(">") + objects("Walls", `gid="1" x="0" y="0" width="32" height="64" rotation="90">`), "##. ... ..."},
		{"", tileset(leftFence) + tiles("A", "0,0,0,0,1,0,0,0,0"), "... ... ... 01|11"},
		{"", tileset(leftFence) + tiles("A", "0,0,0,0,"+flipX+",0,0,0,0"), "... ... ... 11|21"},
		{"", tileset(leftFence) + tiles("A", "0,0,0,0,"+flipDiagonal+",0,0,0,0"), "... ... ... 10|11"},
		{"", tileset(leftFence) + objects("A", `gid="`+flipX+`" x="0" y="64" width="64" height="64">`), "... ... ... 10|20 11|21"},
		{"", tileset(">"+property("ge_collide_down", "true")) + tiles("A", "0,0,0,0,1,0,0,0,0"), "... ... ... 11|12"},
		{`orientation="isometric" tilewidth="64"`, `<tileset firstgid="1" tilewidth="64" tileheight="96"><grid orientation="isometric" width="64" height="32"/>
			<tile id="0"><objectgroup><object width="32" height="32"/></objectgroup></tile></tileset>` + tiles("A", "0,0,0,0,0,1,0,0,0"), "... ..# ..."},
	} {
		equal(t, c.body, drawn(must(terrainOf(c.attributes, c.body, tiled.Walls{}))), c.want)
	}
}

func TestShapesOnHexesAndDiamonds(t *testing.T) {
	for _, attributes := range []string{`staggeraxis="y" staggerindex="odd"`, `staggeraxis="x" staggerindex="even"`} {
		body := tileset(`><objectgroup><object x="8" y="8" width="16" height="16"/></objectgroup>`) + tiles("A", "0,0,0,1")
		hexes := must(must(load(tmx(`orientation="hexagonal" hexsidelength="16" `+attributes, body))).Hexes())
		diamonds := must(must(load(tmx(`orientation="staggered" `+attributes, body))).Squares(square.Four))
		checkOnlyWall(t, hexes)
		checkOnlyWall(t, diamonds)
	}
}

func checkOnlyWall[C comparable](t *testing.T, grid *tiled.Grid[C]) {
	want, _ := grid.Cell(1, 1)
	equal(t, "walls", slices.Collect(must(grid.Terrain(tiled.Walls{}, -1)).Open.Not().All()), []C{want})
}

func TestWhichMarkingWins(t *testing.T) {
	const row = "1,2,3,0,0,0,0,0,0"
	solid, open := ">"+property("solid", "true"), ">"+property("solid", "false")
	floors := tileset(solid) + `<group name="Up">` + tiles("Main", "1,0,0,0,0,0,0,0,0") + `</group><group name="Down">` + tiles("Main", "0,0,1,0,0,0,0,0,0") + "</group>"
	for _, c := range []struct {
		body       string
		walls      tiled.Walls
		want, told string
	}{
		{body: tileset(open, `type="ladder">`) + tiles("Collision", row), want: "..#", told: `what is named "ladder" in the layer "Collision"`},
		{body: tileset(solid) + tiles("Walls", row), want: "#..", told: `the rest of the layer "Walls"`},
		{body: tiles("Walls", row) + objects("Collision", second), want: ".#.", told: `the rest of the layer "Walls"`},
		{body: tiles("Walls", "1,0,0,0,0,0,0,0,0") + tiles("Obstacles", "0,0,1,0,0,0,0,0,0"), want: "#.#"},
		{body: tiles("Walls", "1,1,0,0,0,0,0,0,0") + tiles("Walls 2", "0,1,1,0,0,0,0,0,0"), want: "###"},
		{body: tiles("Wall shadows", row) + tiles("No collision", row), want: "..."},
		{body: objects("Obstacles", `name="wall" `+first, `name="player" `+second, `name="zombie" `+third), want: "#..", told: `"zombie"`},
		{body: objects("Collision", `name="table" `+first, `name="door" `+second, `type="Ladder" `+third), want: "##.", told: `"Ladder"`},
		{body: objects("Things", first+property("collides", "yes"), `type="Wall" `+second, third), want: "##.", told: `the object layer "Things"`},
		{body: objects("Ground", first) + tiles("Platforms", "0,1,0,0,0,0,0,0,0") + objects("Coins", third), want: "##.", told: "a guess"},
		{body: objects("Water", first) + objects("Walls", second), want: ".#.", told: `the object layer "Water"`},
		{body: tileset(`><properties><property name="body" type="class">`+property("solid", "true")+`</property></properties>`) + tiles("A", row), want: "#.."},

		{body: tileset(solid) + tiles("A", row), walls: tiled.Walls{Layers: []string{"a"}}, want: "###"},
		{body: tiles("A", row) + objects("B", first), walls: tiled.Walls{Layers: []string{"A", "B"}, GIDs: []tiled.GID{3}}, want: "#.#"},
		{body: tileset(solid, ">"+property("deep", "1"), ">"+property("deep", "0")) + tiles("A", row), walls: tiled.Walls{Properties: []string{"Deep"}}, want: ".#."},
		{body: tileset(`type="Lava">`) + tiles("A", row) + objects("B", `name="lava" `+third), walls: tiled.Walls{Names: []string{"lava"}}, want: "#.#"},
		{body: objects("A", first, `type="Gate" `+second), walls: tiled.Walls{Layers: []string{"A"}, Except: []string{"gate"}}, want: "#.."},
		{body: floors, want: "#.#"},
		{body: floors, walls: tiled.Walls{Only: []string{"Down"}}, want: "..#"},
		{body: floors, walls: tiled.Walls{Only: []string{"Up/Main"}}, want: "#.."},
	} {
		terrain := must(terrainOf("", c.body, c.walls))
		equal(t, c.body, drawn(terrain), c.want+" ... ...")
		if told := fmt.Sprint(terrain.Candidates, terrain.Warnings); !strings.Contains(told, c.told) {
			t.Errorf("%s: told %s, want %s", c.body, told, c.told)
		}
	}
}

// So many corners are counted before they are drawn, which takes a second survey.
func TestAShapeAfterMillionsOfCornersIsDrawn(t *testing.T) {
	speck := `><objectgroup><object x="1" y="1"><polyline points="` + strings.Repeat("0,0 1,1 ", 1<<13) + `0,0"/></object></objectgroup>`
	specks := slices.Repeat([]string{`gid="1" x="0" y="32" width="32" height="32">`}, 300)
	terrain := must(terrainOf("", tileset(speck)+objects("Walls", append(specks, third)...), tiled.Walls{}))
	equal(t, "walls", drawn(terrain), "..# ... ...")
	equal(t, "warnings", terrain.Warnings, []string{`Shapes that are too small or too far out to block a cell or an edge: 300 in the object layer "Walls".`})
}

func TestShapesThatDoNotStopSight(t *testing.T) {
	terrain := must(terrainOf("", objects("Walls", first, second+property("opaque", "false"))+objects("Fog", third+property("opaque", "true")), tiled.Walls{}))
	equal(t, "opaque", []any{drawn(terrain), terrain.Opaque.Len(), terrain.Opaque.Has(square.Coord{X: 1})}, []any{"##. ... ...", 2, false})
}

func TestOnlyACostThatIsUsedCanFail(t *testing.T) {
	body := tileset(">"+property("cost", "1.5"), `type="wall">`+property("cost", "never"))
	if _, err := terrainOf("", body+tiles("A", "1,2,0,0,0,0,0,0,0"), tiled.Walls{}); !errors.Is(err, tiled.ErrCost) {
		t.Error(err)
	}
	for walls, want := range map[*tiled.Walls][]int{{CostScale: 2}: {3, -1, 2}, {NoCosts: true}: {1, -1, 1}, {GIDs: []tiled.GID{1, 2}}: {-1, -1, 1}} {
		equal(t, "costs", must(terrainOf("", body+tiles("A", "1,2,0,0,0,0,0,0,0"), *walls)).Costs.Values()[:3], want)
	}
}

func TestAMissingFileFailsOnlyWhatDependsOnIt(t *testing.T) {
	const gone = `<tileset firstgid="1" source="gone.tsx"/>`
	ground := tiles("Ground", "1,1,1,1,1,1,1,1,1")
	for _, c := range []struct {
		body  string
		walls tiled.Walls
		fails bool
	}{
		{gone + ground + objects("Walls", first), tiled.Walls{}, false},
		{gone + ground, tiled.Walls{GIDs: []tiled.GID{2}}, false},
		{gone, tiled.Walls{}, false},
		{objects("Walls", first) + objects("Things", `template="gone.tx">`), tiled.Walls{}, false},
		{gone + ground, tiled.Walls{}, true},
		{gone + ground + objects("Walls", first), tiled.Walls{Properties: []string{"solid"}}, true},
		{objects("Walls", first, `template="gone.tx">`), tiled.Walls{}, true},
	} {
		terrain, err := terrainOf("", c.body, c.walls)
		told := fmt.Sprint(err)
		if err == nil {
			told = fmt.Sprint(terrain.Warnings)
		}
		if (err != nil) != c.fails || !strings.Contains(told, `"gone.t`) {
			t.Errorf("%s: got %s", c.body, told)
		}
	}
}

func TestClassesTakeDefaultsFromTheNearestProject(t *testing.T) {
	project := func(value string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`{"propertyTypes": [{"name": "Mood", "type": "enum", "values": ["sad"]},
			{"name": "Rock", "members": [{"name": "weight", "type": "int", "value": ` + value + `}, {"name": "hue", "type": "string", "value": "grey"}]}]}`)}
	}
	files := fstest.MapFS{
		"far.tiled-project": project("1"), "game/near.tiled-project": project("2"),
		"game/maps/a.tmx": {Data: []byte(tmx("", tileset(`type="Rock">`)+objects("A", `type="Rock">`+property("hue", "red"))))},
	}
	m := must(tiled.Load(files, "game/maps/a.tmx"))
	tile, _ := m.Tile(1)
	own := m.ObjectLayers[0].Objects[0].Properties
	equal(t, "values", []string{tile.Properties["weight"].Value, own["weight"].Value, own["hue"].Value}, []string{"2", "2", "red"})

	files["game/near.tiled-project"] = project("}")
	if warnings := must(tiled.Load(files, "game/maps/a.tmx")).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "line 2") {
		t.Error(warnings)
	}
}

func TestAURLIsKept(t *testing.T) {
	const url = "https://example.com/a//b.ogg"
	m := must(load(tmx("", `<properties><property name="site" type="file" value="`+url+`"/></properties>`)))
	equal(t, "site", m.Properties["site"].Value, url)
}

func BenchmarkManyLargeObjects(b *testing.B) {
	for name, shape := range map[string]string{"rectangles": `>`, "turned": `rotation="10">`, "ellipses": `><ellipse/>`} {
		many := slices.Repeat([]string{`x="64" y="64" width="30000" height="30000" ` + shape}, 10_000)
		grid := must(must(load(tmx(`width="1024" height="1024"`, objects("Walls", many...)))).Squares(square.Four))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(grid.Terrain(tiled.Walls{}, -1))
			}
		})
	}
}
