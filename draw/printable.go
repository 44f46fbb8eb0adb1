package draw

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const maxLabelWidth = 12

// printableRune replaces what could control a terminal or break an XML document.
func printableRune(r rune) rune {
	const joiner = '\u200d' // holds an emoji together
	if ' ' <= r && r <= '~' || unicode.IsGraphic(r) || r == joiner {
		return r
	}
	return unicode.ReplacementChar
}

func printable(text string) string { return strings.Map(printableRune, text) }

// shorten cuts text to maxLabelWidth columns.
func shorten(text string) string {
	if uniseg.StringWidth(text) <= maxLabelWidth {
		return text
	}
	clusters := uniseg.NewGraphemes(text)
	for width := 0; width < maxLabelWidth && clusters.Next(); {
		width += clusters.Width()
	}
	end, _ := clusters.Positions()
	return text[:end] + "…"
}
