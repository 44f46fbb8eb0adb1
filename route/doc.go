// Package route answers a game's movement questions: paths, areas, distance
// fields, turns and checks, on any board.
//
// Compile the costs of moving once, with [Enter], [Step] or [Over], and tell the
// [Movement] what changes with [Movement.Update]. What differs from one query to
// the next, such as where the units stand, goes in [Rules]. Every question obeys
// the same costs and rules, so a path, an area, a field and a check never disagree.
//
// Answers are optimal, and the library picks the algorithm. They depend only on the
// present costs, the rules and the query: not on earlier queries or the machine.
//
// A step costs what it takes to enter a cell. The start is free and no rule binds
// it, since the mover already stands there. Totals are float64 only so that a
// diagonal can cost √2: the arithmetic is exact, in integers.
package route
