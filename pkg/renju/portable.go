//go:build !amd64 || purego

package renju

// These two have a faster twin in vector_amd64.go.

func (b *Board) readPlain(text string) bool { return b.readByWords(text) }
func (b *Board) suspects() PointSet         { return b.scanSuspects() }
