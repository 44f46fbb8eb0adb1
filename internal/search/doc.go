// Package search answers movement questions over plain indices.
//
// A [Table] holds what each step costs, and a [Searcher] is the working memory of
// one query. One weighted search (weighted.go) serves every board and question.
// Where all steps cost the same, [Searcher.Path] first tries what is quicker: the
// straight line, a prepared atlas, a search by bit layers, or a jump search.
// Small areas (patch.go) and fields of one cost (tiles.go) have bit kernels too.
//
// Costs here are ticks: a cost of the user's, times the weight of the step's direction.
package search
