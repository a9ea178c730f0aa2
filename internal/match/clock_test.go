package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAMoveHasTheShorterLimitAndTheTolerance(t *testing.T) {
	t.Parallel()
	const s = time.Second
	limited := Times{Turn: 5 * s, Match: 60 * s, Tolerance: 2 * s}
	for _, c := range []struct {
		clock
		left, wait time.Duration
		overdrawn  bool
	}{
		{clock{limited, 10 * s}, 50 * s, 7 * s, false},
		{clock{limited, 57 * s}, 3 * s, 5 * s, false},
		{clock{limited, 61 * s}, -s, s, false},
		{clock{limited, 63 * s}, -3 * s, -s, true},
		{clock{Times{Turn: 5 * s}, time.Hour}, 2147483647 * time.Millisecond, 5 * s, false},
		{clock{Times{Tolerance: s}, 0}, 2147483647 * time.Millisecond, s, false},
	} {
		assert.Equal(t, c.left, c.clock.left())
		assert.Equal(t, c.wait, c.moveWait())
		assert.Equal(t, c.overdrawn, c.clock.overdrawn())
	}
}
