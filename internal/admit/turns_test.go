package admit

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The clock in these tests is a mock, so their times are exact.

const slice = time.Millisecond

type counter struct{ atomic.Int32 }

func (c *counter) Inc() { c.Add(1) }
func (c *counter) Dec() { c.Add(-1) }

// newCapacity has a turn for each of so many cores, and returns the gauge of all that wait.
func newCapacity(cores, jobs int) (*Capacity, *counter) {
	waiting := new(counter)
	return New(Config{
		Cores: cores + 1, Jobs: jobs, Seats: 1, SeatQueue: 1, Memory: 192 << 20, Timeout: 3 * time.Second, Slice: slice,
		Waiting: func(string) Gauge { return waiting },
	}), waiting
}

func mustAdmit(t *testing.T, c *Capacity) *Job {
	t.Helper()
	j, err := c.Admit(t.Context())
	require.NoError(t, err)
	return j
}

// work runs a job of so many slices, in steps of a quarter, and ends it.
func work(j *Job, slices int, step func()) {
	defer j.End()
	for i := 0; i < 4*slices && j.Yield() == nil; i++ {
		step()
	}
}

func quarter() { time.Sleep(slice / 4) }

func TestJobsShareTheirCoresInSlices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const cores, jobs = 2, 6
		c, waiting := newCapacity(cores, jobs)
		var working atomic.Int32
		var all sync.WaitGroup
		for range jobs {
			j := mustAdmit(t, c)
			all.Go(func() {
				work(j, 25, func() {
					assert.LessOrEqual(t, working.Add(1), int32(cores))
					quarter()
					working.Add(-1)
				})
				assert.Equal(t, 25, j.Turns())
			})
		}
		synctest.Wait()
		assert.EqualValues(t, jobs-cores, waiting.Load())
		all.Wait()
		assert.Zero(t, waiting.Load())
	})
}

func TestAQuickJobPassesLongOnesButDoesNotStarveThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := newCapacity(1, 100)
		var long sync.WaitGroup
		for range 20 {
			j := mustAdmit(t, c)
			long.Go(func() { work(j, 50, quarter) })
		}
		time.Sleep(100 * slice)
		asked := time.Now()
		work(mustAdmit(t, c), 1, quarter)
		assert.LessOrEqual(t, time.Since(asked), 3*slice)

		var quick sync.WaitGroup
		var done atomic.Bool
		for range 5 {
			quick.Go(func() {
				for !done.Load() && time.Since(asked) < time.Minute {
					if j, err := c.Admit(t.Context()); err == nil {
						work(j, 1, quarter)
					}
				}
			})
		}
		long.Wait()
		assert.LessOrEqual(t, time.Since(asked), 2*20*50*slice, "they have half of the turns")
		done.Store(true)
		quick.Wait()
	})
}

func TestAJobThatEndsInTheLineLeavesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, waiting := newCapacity(1, 3)
		holder := mustAdmit(t, c)
		require.NoError(t, holder.Yield())
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		j, err := c.Admit(ctx)
		require.NoError(t, err)
		require.ErrorIs(t, j.Yield(), context.DeadlineExceeded)
		holder.AwaitClient(func() { require.NoError(t, mustAdmit(t, c).Yield(), "a job that waits for its client has no turn") }, nil)
		assert.Zero(t, waiting.Load())
	})
}
