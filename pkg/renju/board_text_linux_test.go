package renju_test

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
)

// The text lies against a page that may not be read, first on one side and then on the other.
func TestParseBoardReadsNothingBeyondItsText(t *testing.T) {
	size := os.Getpagesize()
	pages, err := syscall.Mmap(-1, 0, 3*size, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	require.NoError(t, err)
	defer func() { require.NoError(t, syscall.Munmap(pages)) }()
	page := pages[size : 2*size]
	require.NoError(t, syscall.Mprotect(page, syscall.PROT_READ|syscall.PROT_WRITE))
	copy(page, strings.Repeat("x.o..", size))

	for length := 1; length <= 260; length++ {
		for _, start := range []int{0, size - length} {
			_, err := renju.ParseBoard(unsafe.String(&page[start], length))
			assert.Equal(t, length == 225, err == nil)
		}
	}
}
