// Package geom holds the points and rectangles of the continuous plane that
// layouts and walls share.
//
// Every product is rounded before it is used. No processor can then fuse it
// with an addition, so results agree bit for bit on every architecture.
package geom
