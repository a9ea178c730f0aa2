package main

import (
	"unicode/utf8"
	"unsafe"
)

// JavaScript writes a request into request, which has room for a character over the
// limit, calls answer, and finds the result through reply.
var (
	request [maxRequestBytes + utf8.UTFMax]byte
	output  []byte
	reply   struct{ address, length uint32 }
)

//go:wasmexport requestAddress
func requestAddress() unsafe.Pointer { return unsafe.Pointer(&request) }

//go:wasmexport requestCapacity
func requestCapacity() uint32 { return uint32(len(request)) }

//go:wasmexport replyAddress
func replyAddress() unsafe.Pointer { return unsafe.Pointer(&reply) }

// answer reports whether the reply is an answer, and not a problem.
//
//go:wasmexport answer
func answer(route, length uint32) (ok bool) {
	output, ok = routes[route].answer(output[:0], request[:length])
	reply.address, reply.length = uint32(uintptr(unsafe.Pointer(unsafe.SliceData(output)))), uint32(len(output))
	return ok
}
