package main

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/renjud/renjud/internal/wire"
)

// checkTags is a [wire.Check] that knows just the rules that requests use. validator,
// which the server has for this, would double the module's size.
func checkTags(request any) []wire.Finding {
	return checkStruct(nil, "", reflect.ValueOf(request).Elem())
}

func checkStruct(findings []wire.Finding, pointer string, value reflect.Value) []wire.Finding {
	for _, f := range checkedFields(value.Type()) {
		field := value.FieldByIndex(f.index)
		if rule, bound := f.brokenBy(field); rule != "" {
			findings = append(findings, wire.Finding{Pointer: pointer + "/" + f.name, Rule: rule, Bound: bound, Value: valueOf(field)})
		}
		for i := 0; f.dive && i < field.Len(); i++ {
			findings = checkStruct(findings, pointer+"/"+f.name+"/"+strconv.Itoa(i), field.Index(i))
		}
	}
	return findings
}

func valueOf(field reflect.Value) any {
	if field.IsNil() {
		return nil
	}
	return field.Elem().Interface()
}

// A checkedField is a pointer, or with dive a list of structs, and the rules of its validate tag.
type checkedField struct {
	name           string
	index          []int
	required, dive bool
	least, most    *int64
}

func (f *checkedField) brokenBy(field reflect.Value) (rule, bound string) {
	switch {
	case field.IsNil() && f.required:
		return "required", ""
	case field.IsNil():
	case f.least != nil && field.Elem().Int() < *f.least:
		return "min", strconv.FormatInt(*f.least, 10)
	case f.most != nil && field.Elem().Int() > *f.most:
		return "max", strconv.FormatInt(*f.most, 10)
	}
	return "", ""
}

// fieldsByType needs no lock, since a module has one thread.
var fieldsByType = map[reflect.Type][]checkedField{}

func checkedFields(t reflect.Type) []checkedField {
	fields, known := fieldsByType[t]
	if known {
		return fields
	}
	for _, field := range reflect.VisibleFields(t) {
		if tag := field.Tag.Get("validate"); tag != "" {
			fields = append(fields, parseTag(field, tag))
		}
	}
	fieldsByType[t] = fields
	return fields
}

// parseTag panics on a rule that it does not know, so that the tests notice a new one.
func parseTag(field reflect.StructField, tag string) checkedField {
	f := checkedField{name: field.Tag.Get("json"), index: field.Index}
	for rule := range strings.SplitSeq(tag, ",") {
		switch rule {
		case "required":
			f.required = true
		case "dive":
			f.dive = true
		case "min=1":
			f.least = new(int64(1))
		case "node_cap":
			f.most = new(int64(maxNodes))
		case "omitnil", "structonly": // as is done for every field
		default:
			panic("no check for the rule " + rule)
		}
	}
	return f
}
