package sample

import (
	"math"
	"testing"
	"time"
)

// BestPass runs a benchmark whose every pass handles many items, and reports the time
// an item in the quickest pass: the one least disturbed by the rest of the machine.
func BestPass(b *testing.B, items int, unit string, pass func()) {
	b.Helper()
	b.ReportAllocs()
	best := time.Duration(math.MaxInt64)
	for b.Loop() {
		start := time.Now()
		pass()
		best = min(best, time.Since(start))
	}
	b.ReportMetric(float64(best)/float64(items), unit)
}
