package geom_test

import (
	"fmt"

	"github.com/boardwalk/boardwalk/geom"
)

func ExamplePoint() {
	from, to := geom.Point{X: 1, Y: 1}, geom.Point{X: 4, Y: 5}
	fmt.Println(to.Sub(from).Len(), from.Lerp(to, 0.5))
	// Output: 5 (2.5,3)
}
