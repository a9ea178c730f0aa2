package server

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newShare(size Bytes) *share {
	return &share{size: size, stall: time.Second, gauge: prometheus.NewGauge(prometheus.GaugeOpts{})}
}

// asks grows a claim in the background, and returns a test of whether it has got its memory.
func asks(ctx context.Context, c *claim, total Bytes) (served func() bool) {
	got := make(chan bool, 1)
	go func() {
		if c.grow(ctx, total) {
			got <- true
		}
	}()
	synctest.Wait()
	return func() bool { synctest.Wait(); return len(got) > 0 }
}

func TestTheOldestClaimIsServedFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(100)
		first, second, third := s.open(), s.open(), s.open()
		require.True(t, first.grow(t.Context(), 80))
		older, younger := asks(t.Context(), second, 60), asks(t.Context(), third, 10)
		assert.False(t, older())
		assert.False(t, younger(), "it would fit, but must not starve the other")
		first.close()
		assert.True(t, older())
		assert.True(t, younger())
	})
}

func TestBodiesThatFillAShareBetweenThemStillFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(100)
		slow, first, second, third := s.open(), s.open(), s.open(), s.open()
		require.True(t, slow.grow(t.Context(), 1)) // it neither waits nor ends
		for _, c := range []*claim{first, second, third} {
			require.True(t, c.grow(t.Context(), 33))
		}
		oldest := asks(t.Context(), first, 90)
		assert.False(t, oldest(), "the others may yet give theirs back")
		middle, youngest := asks(t.Context(), second, 90), asks(t.Context(), third, 90)
		assert.True(t, oldest())
		assert.False(t, middle() || youngest(), "only one may go beyond the share")
		first.close()
		assert.True(t, middle())
		second.close()
		assert.True(t, youngest())
	})
}

func TestAStalledClientIsDroppedOnlyWhenAnotherWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(100)
		stalled, steady := s.open(), s.open()
		require.True(t, stalled.grow(t.Context(), 40))
		require.True(t, steady.grow(t.Context(), 40))
		interrupted := make(chan bool)
		go func() {
			assert.True(t, stalled.await(func() { <-interrupted }, func() { close(interrupted) }))
			stalled.close()
		}()
		time.Sleep(time.Hour)
		assert.Len(t, s.claims, 2)

		fits, neverFits := asks(t.Context(), s.open(), 50), asks(t.Context(), s.open(), 50)
		for range 10 {
			assert.False(t, steady.await(func() { time.Sleep(s.stall / 2) }, func() {}))
		}
		assert.True(t, fits())
		assert.False(t, neverFits())
	})
}
