// Package atlas is the prepared index for square boards whose open cells all
// cost the same. Its answers are always optimal.
//
// A shortest route need only bend round the corners of walls, so the index is
// about those. It has four layers, each built on the one before:
//
//   - The terrain finds the corners in view of a cell. Joining each corner to
//     those it sees gives a subgoal graph (Uras, Koenig and Hernández). The
//     ends of stairs count as corners, and each stair as an edge.
//   - The hierarchy ranks the corners and adds shortcuts, so that between any
//     two some shortest route climbs in rank and then descends (Geisberger,
//     Sanders, Schultes and Delling).
//   - A corner's label lists the hubs where such a climb may end, with their
//     costs. The best route passes the best hub that two labels share (Abraham,
//     Delling, Goldberg and Werneck).
//   - A block of 8×8 cells lists the corners in view of it, each with just the
//     part of its label that those cells need.
//
// With all four, a query reads two blocks and searches nothing. Where memory or
// time runs short there are no blocks, and only the highest corners may have
// labels: a query then looks round from each end and climbs to those.
package atlas
