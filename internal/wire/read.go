package wire

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json/jsontext"
)

// Read decodes a small body into request, a pointer to a struct, and checks it. A field
// that the body leaves out keeps the value that it had.
func Read(body []byte, request any, check Check) error {
	doc := document(body)
	err := read(doc, request, check, Check.whole)
	if err != nil { // only now, so that a good request is parsed once
		return cmp.Or(checkSyntax(keepOn, doc), err)
	}
	return nil
}

// ReadLarge is [Read] for a body that may be large.
func ReadLarge(yield Yield, body []byte, request any, check Check) error {
	doc := document(body)
	if err := checkSyntax(yield, doc); err != nil {
		return err
	}
	return read(doc, request, check, Check.whole)
}

// read decodes a request and has it judged. Of several faults it returns the one that
// was written first, and a missing field only if there is no other.
func read(doc []byte, request any, check Check, judge func(Check, any) error) error {
	err := decode(doc, request)
	if err == nil {
		err = judge(check, request)
	}
	if err != nil {
		return cmp.Or(firstFault(doc, reflect.TypeOf(request).Elem(), check), err)
	}
	return nil
}

// firstFault reads an object's members one by one, each as a request of its own.
func firstFault(doc []byte, request reflect.Type, check Check) error {
	dec := jsontext.NewDecoder(bytes.NewBuffer(doc))
	if open, _ := dec.ReadToken(); open.Kind() != '{' { // what cannot be read is for checkSyntax to report
		return nil
	}
	for dec.PeekKind() == '"' {
		name, _ := dec.ReadValue()
		name = name.Clone()
		value, _ := dec.ReadValue()
		if err := readMember(name, value, reflect.New(request).Interface(), check); err != nil {
			return err
		}
	}
	return nil
}

// readMember sets one field of a request, and checks what the request has so far.
func readMember(name, value jsontext.Value, request any, check Check) error {
	if err := decode(fmt.Appendf(nil, "{%s:%s}", name, value), request); err != nil {
		return err
	}
	return check.part(request)
}
