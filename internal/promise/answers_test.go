package promise

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/boardwalk/boardwalk/board"
	"github.com/boardwalk/boardwalk/route"
	"github.com/boardwalk/boardwalk/square"
)

func checkJSON[T any](t *testing.T, answer T, want string) {
	t.Helper()
	if got, err := json.Marshal(answer); err != nil || string(got) != want {
		t.Errorf("got %s, %v, want %s", got, err, want)
	}
	var back T
	if err := json.Unmarshal([]byte(want), &back); err != nil || !reflect.DeepEqual(back, answer) {
		t.Errorf("%s came back as %v, %v", want, back, err)
	}
}

func TestAnswersAsJSON(t *testing.T) {
	walk := must(route.Over(board.NewSet(must(board.Squares(3, 1, square.Four))).Not()))
	from, to := square.Coord{}, square.Coord{X: 1}
	checkJSON(t, walk.Path(from, to), `{"status":"reached","cost":1,"cells":["0,0","1,0"]}`)
	checkJSON(t, walk.Check([]square.Coord{from, to}, 0), `{"reason":"over budget","cells":["0,0"],"cost":0}`)
	checkJSON(t, walk.Turns(from, to, 3, 3), `{"status":"reached","turns":[{"cells":["0,0","1,0"],"cost":1}],"left":2}`)
	checkJSON(t, route.Loose, `"loose"`)

	if text, err := json.Marshal(route.Invalid + 1); err == nil {
		t.Errorf("an unknown status gave %s", text)
	}
	const want = `route: corner rule "rather" is not strict, loose or free`
	if err := new(route.CornerRule).UnmarshalText([]byte("rather")); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestFieldCountsOnlyOpenCellsThatReachAGoal(t *testing.T) {
	b := must(board.Squares(5, 1, square.Four))
	walk := must(route.Over(board.NewSet(b, square.Coord{X: 2}).Not())) // G . # . .
	if built, zero := walk.Field(board.NewSet(b, square.Coord{})).Len(), new(route.Field[square.Coord]).Len(); built != 2 || zero != 0 {
		t.Errorf("got %d and %d cells, want 2 and 0", built, zero)
	}
}
