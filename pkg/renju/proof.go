package renju

// proofsInFull is the allowance of proofs, beyond which a contrived board's are cut short.
const proofsInFull = 200

// Prove is [Board.Explain] with the evidence for every three, at every depth. Each
// [Blocked] point has a Proof, which shows why a three may be false. Where c has bans, each
// real three has an [Allowed] extension, whose Proof shows why it is real. Followed to
// their leaves, the lists settle the verdict.
//
// A proof lists the shapes of the imagined move. Threes have no say in a win, an overline
// or a double four, so the proof of a point that is blocked by one of those lists none.
//
// A contrived board could branch without end, so there are two caps of 200 proofs. Past
// the one for blocked points, a double three shows only its real threes. Past the one for
// allowed extensions and all that lies below them, an entry has no Proof.
func (b Board) Prove(c Color, p Point) Shapes { return b.prove(c, p, proofsInFull) }

func (b *Board) prove(c Color, p Point, inFull int) Shapes {
	root := b.Explain(c, p)
	pr := prover{color: c, forBlocked: inFull, forAllowed: inFull, steps: []step{{board: b.With(c, p), shapes: &root}}}
	// Going level by level spends the allowances on the proofs nearest to the move.
	for ; len(pr.steps) > 0; pr.steps = pr.steps[1:] {
		pr.proveBlocked(pr.steps[0])
		if b.bansApply(c) {
			pr.proveAllowed(pr.steps[0])
		}
	}
	return root
}

type prover struct {
	color                  Color
	forBlocked, forAllowed int    // what is left of the allowances
	steps                  []step // still to be proved
}

// A step is a move, real or imagined, whose threes are to be proved.
type step struct {
	board        Board // with the move played
	shapes       *Shapes
	belowAllowed bool
}

func (pr *prover) proveBlocked(s step) {
	for _, blocked := range s.shapes.blocked() {
		left := &pr.forBlocked
		if s.belowAllowed {
			left = &pr.forAllowed
		}
		if *left--; *left < 0 && s.belowAllowed {
			return
		}
		proof := s.board.Explain(pr.color, blocked.Point)
		switch blocked.Proof = &proof; {
		case blocked.Foul != DoubleThree:
			proof.Threes, proof.FalseThrees = nil, nil
			continue
		case *left < 0:
			proof.FalseThrees = nil
			for i := range proof.Threes {
				proof.Threes[i].Blocked = nil
			}
		}
		pr.steps = append(pr.steps, step{s.board.With(pr.color, blocked.Point), &proof, s.belowAllowed})
	}
}

func (pr *prover) proveAllowed(s step) {
	for i := range s.shapes.Threes {
		three := &s.shapes.Threes[i]
		if pr.forAllowed--; pr.forAllowed < 0 {
			three.Allowed = []Allowed{{Point: three.Extensions[0]}}
			continue
		}
		allowed := s.board.simplestOf(pr.color, three.Extensions)
		three.Allowed = []Allowed{allowed}
		pr.steps = append(pr.steps, step{s.board.With(pr.color, allowed.Point), allowed.Proof, true})
	}
}

// simplestOf returns the extension that makes the fewest threes, and so leaves the least to prove.
func (b *Board) simplestOf(c Color, extensions []Point) (simplest Allowed) {
	threes := func(s *Shapes) int { return len(s.Threes) + len(s.FalseThrees) }
	for _, p := range extensions {
		if proof := b.Explain(c, p); simplest.Proof == nil || threes(&proof) < threes(simplest.Proof) {
			simplest = Allowed{p, &proof}
		}
	}
	return simplest
}

func (s *Shapes) blocked() (all []*Blocked) {
	for _, threes := range [][]Three{s.Threes, s.FalseThrees} {
		for _, three := range threes {
			for i := range three.Blocked {
				all = append(all, &three.Blocked[i])
			}
		}
	}
	return all
}
