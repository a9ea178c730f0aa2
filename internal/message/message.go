// Package message writes the sentences that players read. Each language has its
// phrases in a file of its own.
//
// A message holds none of a caller's text, and no character that JSON would escape.
package message

import "strings"

// A Style is how a message is written. The zero Style is English, with points like h8.
type Style struct {
	Language Language
	Notation Notation
}

// A phrase is a sentence, or part of one, with slots in braces: "{player} passes.". A
// language need not use every slot.
type phrase string

// A joiner separates the items of a list. The last separator may differ from the others.
type joiner struct{ between, beforeLast string }

// A page is a message as it is being written.
type page []byte

func (p *page) add(words string) { *p = append(*p, words...) }

// say adds a phrase, and calls fill to add what stands in each slot.
func (p *page) say(words phrase, fill func(slot string)) {
	for rest := string(words); ; {
		open := strings.IndexByte(rest, '{')
		if open < 0 {
			p.add(rest)
			return
		}
		end := strings.IndexByte(rest, '}')
		p.add(rest[:open])
		fill(rest[open+1 : end])
		rest = rest[end+1:]
	}
}

// list calls item to add each of n items.
func (p *page) list(j joiner, n int, item func(i int)) {
	for i := range n {
		switch i {
		case 0:
		case n - 1:
			p.add(j.beforeLast)
		default:
			p.add(j.between)
		}
		item(i)
	}
}
