package server

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/assert"
)

func TestJobsShareTheirCoresInSlices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const cores, jobs, steps = 2, 6, 100
		waiting := prometheus.NewGauge(prometheus.GaugeOpts{})
		a := &admission{turns: newQueue(cores, waiting)}
		var working atomic.Int32
		var all sync.WaitGroup
		for range jobs {
			all.Go(func() {
				j := &job{Context: context.Background(), admission: a}
				defer j.release()
				for range steps {
					asked := time.Now()
					if err := j.Err(); err != nil {
						t.Error(err)
						return
					}
					assert.LessOrEqual(t, time.Since(asked), jobs/cores*slice, "nobody waits for more than one round")
					assert.LessOrEqual(t, working.Add(1), int32(cores))
					time.Sleep(slice / 4) // the clock here is a mock
					working.Add(-1)
				}
			})
		}
		synctest.Wait()
		assert.InDelta(t, jobs-cores, testutil.ToFloat64(waiting), 0)
		all.Wait()
		assert.Zero(t, testutil.ToFloat64(waiting))
	})
}
