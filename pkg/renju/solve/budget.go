package solve

import "context"

// nodesPerPoll is how many nodes pass between looks at the context.
const nodesPerPoll = 1024

// A budget counts nodes. Part of it can be set aside as the allowance for one attempt.
type budget struct {
	ctx         context.Context
	spent, most int
	stopAt      int  // the end of the allowance
	refused     bool // whether the attempt has asked for more than that
}

func newBudget(ctx context.Context, nodes int) *budget {
	return &budget{ctx: ctx, most: nodes, stopAt: nodes}
}

// allow begins an attempt that may spend so many of the remaining nodes.
func (b *budget) allow(nodes int) {
	b.stopAt, b.refused = b.spent+min(nodes, b.most-b.spent), false
}

// spend takes one node from the allowance, and reports whether there was one.
func (b *budget) spend() bool {
	if b.spent%nodesPerPoll == 0 && b.ctx.Err() != nil {
		b.end()
	}
	if b.spent == b.stopAt {
		b.refused = true
		return false
	}
	b.spent++
	return true
}

// spendOne is spend for a node that belongs to no attempt.
func (b *budget) spendOne() bool {
	b.allow(1)
	return b.spend()
}

// share runs work on at most so many of the remaining nodes.
func (b *budget) share(nodes int, work func()) {
	most := b.most
	b.most = b.spent + min(nodes, most-b.spent)
	work()
	if b.ctx.Err() == nil {
		b.most = most
	} else {
		b.end()
	}
}

// end gives up the remaining nodes.
func (b *budget) end() { b.most, b.stopAt = b.spent, b.spent }

func (b *budget) gone() bool { return b.spent == b.most }
