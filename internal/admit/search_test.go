package admit

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// budgets returns those that a search is given, which needs so many nodes.
func budgets(j *Job, needs, most int) (given []int, err error) {
	defer j.End()
	err = j.Search(most, time.Hour, func(ctx context.Context, nodes int) int {
		for i := 0; i < min(needs, nodes)/2000 && ctx.Err() == nil; i++ {
			time.Sleep(slice)
		}
		given = append(given, nodes)
		return min(needs, nodes)
	})
	return given, err
}

func TestAQuickSearchNeedsNoSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const long = 50_000_000
		c, _ := newCapacity(1, 10)
		for range 2 { // the seat, and the queue for it
			j := mustAdmit(t, c)
			go func() { _, _ = budgets(j, long, long) }()
		}
		time.Sleep(time.Second)
		for _, test := range []struct {
			needs, most int
			given       []int
			err         error
		}{
			{1000, long, []int{glanceNodes}, nil},
			{long, 10, []int{10}, nil},
			{20_000, long, []int{glanceNodes, QuickNodes}, nil},
			{long, 20_000, []int{glanceNodes, 20_000}, nil},
			{20_001, long, []int{glanceNodes, QuickNodes}, ErrNoSeat},
		} {
			asked := time.Now()
			given, err := budgets(mustAdmit(t, c), test.needs, test.most)
			assert.Equal(t, test.given, given)
			assert.Equal(t, test.err, err)
			assert.Less(t, time.Since(asked), 30*slice)
		}
		time.Sleep(time.Minute)
	})
}
