package solve

import "context"

// ticks measure work. What [Options.MaxNodes] calls a node is a fixed number of them.
type ticks int64

const ticksPerNode = 64

// The price of each kind of work, set so that a tick takes about the same time on any
// board. BenchmarkNode shows how near that comes.
const (
	// In a search by fours:
	scanTicks    = 20 // looking for fours on the whole board
	newFourTicks = 2  // working out the completions of one
	fourTicks    = 1  // keeping it listed for a step
	lookTicks    = 3  // looking at where it leads
	stepTicks    = 19 // playing it, and its block
	leadTicks    = 8  // gathering its leads

	// In a search by threats:
	moveTicks    = 22 // playing a move
	keepTicks    = 85 // keeping a new position
	stoneTicks   = 5  // gathering the leads of one stone
	attackTicks  = 13 // rating one lead
	defenceTicks = 8  // rating one defence

	refereeTicks = 10  // asking about a ban
	trialTicks   = 200 // turning to another move of a list
)

// ticksPerPoll is how much work passes between looks at the context.
const ticksPerPoll = 1000 * ticksPerNode

// A budget counts the work of one call.
type budget struct {
	ctx         context.Context
	spent, most ticks
	pauseAt     ticks // where the share of the present task ends
	pollAt      ticks
}

func newBudget(ctx context.Context, nodes int) *budget {
	most := min(ticks(nodes), 1<<50) * ticksPerNode
	return &budget{ctx: ctx, most: most, pauseAt: most}
}

func (b *budget) charge(work ticks) { b.spent += work }

// reached reports whether the work has come to a mark, or to the end of the budget.
func (b *budget) reached(mark ticks) bool {
	if b.spent >= b.pollAt {
		b.poll()
	}
	return b.spent >= min(mark, b.most)
}

func (b *budget) poll() {
	if b.pollAt = b.spent + ticksPerPoll; b.ctx.Err() != nil {
		b.end()
	}
}

// share lets the next task have so much work.
func (b *budget) share(work ticks) { b.pauseAt = b.spent + work }

// paused reports whether the present task has had its share.
func (b *budget) paused() bool { return b.reached(b.pauseAt) }

func (b *budget) gone() bool { return b.reached(b.most) }

// end gives up what is left.
func (b *budget) end() { b.most = min(b.most, b.spent) }

// nodes returns what has been spent. The last piece of work may have run a little over.
func (b *budget) nodes() int { return int((min(b.spent, b.most) + ticksPerNode - 1) / ticksPerNode) }
