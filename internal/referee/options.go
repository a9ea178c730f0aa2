package referee

import (
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/pkg/renju"
)

// Options are the fields that requests share. The tag "-" spares validator a visit to a field that has no rule.
type Options struct {
	Rules       renju.Rules      `json:"rules" validate:"-"`
	OnForbidden renju.Policy     `json:"on_forbidden" validate:"-"`
	DrawAfter   *int             `json:"draw_after" validate:"omitnil,min=1"`
	Notation    message.Notation `json:"notation" validate:"-"`
	Language    message.Language `json:"language" validate:"-"`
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
