package admit

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newShare(size int64) *share {
	return &share{size: size, stall: time.Second, waiting: new(counter)}
}

func opened(s *share) *claim { return s.open(new(client), 0) }

func grows(ctx context.Context, c *claim, total int64) bool {
	return c.grow(ctx, total, 24*time.Hour, func() {})
}

// asks grows a claim in the background, and returns a test of whether it has got its memory.
func asks(ctx context.Context, c *claim, total int64) (served func() bool) {
	got := make(chan bool, 1)
	go func() {
		if grows(ctx, c, total) {
			got <- true
		}
	}()
	synctest.Wait()
	return func() bool { synctest.Wait(); return len(got) > 0 }
}

func TestTheOldestClaimIsServedFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(100)
		first, second, third := opened(s), opened(s), opened(s)
		require.True(t, grows(t.Context(), first, 80))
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
		slow, first, second, third := opened(s), opened(s), opened(s), opened(s)
		require.True(t, grows(t.Context(), slow, 1)) // it neither waits nor ends
		for _, c := range []*claim{first, second, third} {
			require.True(t, grows(t.Context(), c, 33))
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
		stalled, steady := opened(s), opened(s)
		require.True(t, grows(t.Context(), stalled, 40))
		require.True(t, grows(t.Context(), steady, 40))
		interrupted := make(chan bool)
		go func() {
			assert.True(t, stalled.client.await(func() { <-interrupted }, func() { close(interrupted) }))
			stalled.close()
		}()
		time.Sleep(time.Hour)
		assert.Len(t, s.claims, 2)

		fits, neverFits := asks(t.Context(), opened(s), 50), asks(t.Context(), opened(s), 50)
		for range 10 {
			assert.False(t, steady.client.await(func() { time.Sleep(s.stall / 2) }, func() {}))
		}
		assert.True(t, fits())
		assert.False(t, neverFits())
	})
}

func TestOnlyAsManyAreDroppedAsItTakesAndTheLongestStalledFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := newCapacity(1, 4)
		var dropped [4]atomic.Bool
		for i := range dropped {
			j := mustAdmit(t, c)
			go func() {
				defer j.End()
				ctx, interrupt := context.WithCancel(t.Context())
				dropped[i].Store(j.AwaitClient(func() { <-ctx.Done() }, interrupt))
			}()
			time.Sleep(time.Millisecond)
		}
		mustAdmit(t, c)
		mustAdmit(t, c)
		synctest.Wait()
		for i := range dropped {
			assert.Equal(t, i < 2, dropped[i].Load(), i)
		}
	})
}

func TestAJobIsShedIfAllPlacesAreAtWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := newCapacity(1, 1)
		first := mustAdmit(t, c)
		_, err := c.Admit(t.Context())
		require.ErrorIs(t, err, ErrNoPlace)
		first.End()
		mustAdmit(t, c)
	})
}

func TestASmallJobPassesACrowdThatDoesNotRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := newCapacity(1, 1000)
		for range 300 {
			j := mustAdmit(t, c)
			go func() {
				defer j.End()
				ctx, interrupt := context.WithCancel(t.Context())
				defer interrupt()
				if j.Reserve(1<<20, 1<<20) == nil {
					j.AwaitClient(func() { <-ctx.Done() }, interrupt)
				}
			}()
		}
		synctest.Wait()
		asked := time.Now()
		require.NoError(t, mustAdmit(t, c).Reserve(300<<10, 300<<10))
		assert.LessOrEqual(t, time.Since(asked), briefStall)
	})
}
