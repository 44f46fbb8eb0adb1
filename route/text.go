package route

import (
	"fmt"
	"slices"
	"strings"
)

// A wording holds the text of each value of an enumeration.
type wording[T ~uint8] struct {
	what  string
	words []string
}

var (
	statuses    = wording[Status]{"status", []string{"unreachable", "reached", "closest", "gave up", "invalid"}}
	cornerRules = wording[CornerRule]{"corner rule", []string{"strict", "loose", "free"}}
	reasons     = wording[Reason]{"reason", []string{
		"bad query", "legal", "off the board", "not adjacent", "forbidden", "halted", "over budget", "cannot stop",
	}}
)

func (w wording[T]) name(v T) string {
	if int(v) >= len(w.words) {
		return fmt.Sprint(uint8(v))
	}
	return w.words[v]
}

func (w wording[T]) marshal(v T) ([]byte, error) {
	if int(v) >= len(w.words) {
		return nil, w.refuse(w.name(v))
	}
	return []byte(w.words[v]), nil
}

func (w wording[T]) unmarshal(v *T, text []byte) error {
	i := slices.Index(w.words, strings.ToLower(string(text)))
	if i < 0 {
		return w.refuse(string(text))
	}
	*v = T(i)
	return nil
}

func (w wording[T]) refuse(text string) error {
	last := len(w.words) - 1
	return fmt.Errorf("route: %s %.40q is not %s or %s", w.what, text, strings.Join(w.words[:last], ", "), w.words[last])
}

// String returns words such as "reached" or "gave up".
func (s Status) String() string { return statuses.name(s) }

// MarshalText returns the form that String does.
func (s Status) MarshalText() ([]byte, error) { return statuses.marshal(s) }

// UnmarshalText reads the form that String returns, in any letter case.
func (s *Status) UnmarshalText(text []byte) error { return statuses.unmarshal(s, text) }

// String returns words such as "legal" or "over budget".
func (r Reason) String() string { return reasons.name(r) }

// MarshalText returns the form that String does.
func (r Reason) MarshalText() ([]byte, error) { return reasons.marshal(r) }

// UnmarshalText reads the form that String returns, in any letter case.
func (r *Reason) UnmarshalText(text []byte) error { return reasons.unmarshal(r, text) }

// String returns "strict", "loose" or "free".
func (r CornerRule) String() string { return cornerRules.name(r) }

// MarshalText returns the form that String does.
func (r CornerRule) MarshalText() ([]byte, error) { return cornerRules.marshal(r) }

// UnmarshalText reads the form that String returns, in any letter case.
func (r *CornerRule) UnmarshalText(text []byte) error { return cornerRules.unmarshal(r, text) }
