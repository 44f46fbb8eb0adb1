// Package promise holds only tests: of what the documentation promises about the
// library as a whole, and no single package can check.
package promise
