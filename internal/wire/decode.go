package wire

import (
	"encoding"
	"errors"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

// decoding tells the library of the types whose forms or errors are the API's own.
var decoding = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.JoinUnmarshalers(
	field(object[referee.Position](`{"moves":"h8 i9"} or {"board":"…"}`)),
	field(object[referee.Setup](`{"black":"h8 j10","white":"i9"}`)),
	field(decodeMoves),
	field(decodeCandidates),
	field(optional(decodeStones)),
	field(optional(decodeBoard)),
	field(optional(by(readCandidate))),
	field(by(readPoint)),
	field(optional(by(readInteger))),
	field(optional(by(readFlag))),
	field(by(readFlag)),
	field(by(readText)),
	field(optional(by(readFile))),
	field(object[PlayerNames](`{"black":"…","white":"…"}`)),
	field(array[referee.Extra](`an array, like ["forbidden","board","proof"]`)),
	field(array[referee.Action](`an array of actions, like [{"type":"move","point":"h8"}]`)),
	json.UnmarshalFromFunc(startObject[referee.Action]),
	field(optional(func(dec *jsontext.Decoder, into *renju.Rules) error { return decodeName(dec, into) })),
	field(optional(func(dec *jsontext.Decoder, into *renju.Policy) error { return decodeName(dec, into) })),
	field(decodeName),
)))

// decode sets the fields of request that doc gives, each as a whole. The others keep
// their values, which thus serve as defaults.
func decode(doc []byte, request any) error {
	if jsontext.Value(doc).Kind() != '{' {
		return notA(doc, anObject(reflect.TypeOf(request).Elem()))
	}
	err := json.Unmarshal(doc, request, decoding)
	if err == nil {
		return nil
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	if err = semantic.Err; errors.Is(err, json.ErrUnknownName) {
		err = unknownField(semantic.JSONPointer.LastToken(), fieldNames(semantic.GoType))
	}
	return referee.Under(shorten(semantic.JSONPointer), err)
}

// shorten clips each name in a pointer.
func shorten(pointer jsontext.Pointer) string {
	var short jsontext.Pointer
	for name := range pointer.Tokens() {
		short = short.AppendToken(text.Echo(name))
	}
	return string(short)
}

// A decoder reads the next value. It may leave that to the library, by returning errors.ErrUnsupported.
type decoder[T any] = func(dec *jsontext.Decoder, into T) error

// field registers a decoder. Null means that a field is left out, so it changes nothing.
func field[T any](decode decoder[T]) *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(dec *jsontext.Decoder, into T) error {
		if dec.PeekKind() == 'n' {
			if parent, _ := dec.StackIndex(dec.StackDepth()); parent == '{' {
				return dec.SkipValue()
			}
		}
		return decode(dec, into)
	})
}

// optional decodes into a new value, since the old one may be a default that others share.
func optional[T any](decode decoder[*T]) decoder[**T] {
	return func(dec *jsontext.Decoder, into **T) error {
		*into = new(T)
		return decode(dec, *into)
	}
}

// by makes a decoder of a function that needs only a value's text.
func by[T any](read func(jsontext.Value) (T, error)) decoder[*T] {
	return func(dec *jsontext.Decoder, into *T) error { return decodeBy(dec, into, read) }
}

func decodeBy[T any](dec *jsontext.Decoder, into *T, read func(jsontext.Value) (T, error)) error {
	value, err := dec.ReadValue()
	if err == nil {
		*into, err = read(value)
	}
	return err
}

// object is for an optional struct. Someone who gives a string in its place is shown the example.
func object[T any](example string) decoder[**T] {
	return optional(func(dec *jsontext.Decoder, into *T) error {
		if dec.PeekKind() == '"' {
			return refuse(dec, "an object, like "+example)
		}
		return startObject(dec, into)
	})
}

func startObject[T any](dec *jsontext.Decoder, _ *T) error {
	if dec.PeekKind() == '{' {
		return errors.ErrUnsupported
	}
	return refuse(dec, anObject(reflect.TypeFor[T]()))
}

func array[T any](wanted string) decoder[*[]T] {
	return func(dec *jsontext.Decoder, into *[]T) error {
		if dec.PeekKind() != '[' {
			return refuse(dec, wanted)
		}
		*into = nil
		return errors.ErrUnsupported
	}
}

// eachElement calls read for each element of the array that comes next. A problem is
// pointed at the value that was read last, which the library would not do by itself.
func eachElement(dec *jsontext.Decoder, read func() error) error {
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != ']' {
		err = read()
	}
	if problem, ok := err.(*referee.Problem); ok { //nolint:errorlint // one that is wrapped has its pointer
		return &json.SemanticError{JSONPointer: dec.StackPointer(), Err: problem}
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return err
}

// decodeName reads a value of an enumeration. Anything but a string is no name
// either, and gets the same advice.
func decodeName(dec *jsontext.Decoder, into encoding.TextUnmarshaler) error {
	name, err := dec.ReadValue()
	if err != nil {
		return err
	}
	if name.Kind() == '"' {
		name = unquote(name)
	}
	if err := into.UnmarshalText(name); err != nil {
		return referee.Problemf(referee.InvalidValue, "%v", err)
	}
	return nil
}

// refuse reads the next value, which is of the wrong kind, and returns its problem.
func refuse(dec *jsontext.Decoder, wanted string) error {
	value, err := dec.ReadValue()
	if err != nil {
		return err
	}
	return notA(value, wanted)
}
