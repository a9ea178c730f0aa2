package referee

import (
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

// Options are the fields that requests share.
type Options struct {
	Rules       renju.Rules      `json:"rules"`
	OnForbidden renju.Policy     `json:"on_forbidden"`
	DrawAfter   *int             `json:"draw_after" validate:"omitnil,min=1"`
	Notation    message.Notation `json:"notation"`
	Language    message.Language `json:"language"`
}

// Terms returns the options that govern a game.
func (o *Options) Terms() renju.Options {
	return renju.Options{Rules: o.Rules, OnForbidden: o.OnForbidden, DrawAfter: orZero(o.DrawAfter)}
}

func (o *Options) style() message.Style {
	return message.Style{Language: o.Language, Notation: o.Notation}
}

// orZero returns the value of an optional field.
func orZero[T any](field *T) (value T) {
	if field != nil {
		value = *field
	}
	return value
}
