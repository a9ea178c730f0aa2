package renju

// proofsInFull is how many proofs may be begun before the rest are cut to the bone.
const proofsInFull = 200

// Prove is [Board.Explain] with a Proof on every [Blocked] point, at every depth.
//
// A proof lists the shapes of the imagined move. Threes have no say in a win, an
// overline or a double four, so only the proof of a double three lists them, and
// only it has proofs below it. A contrived board could branch without end, so past
// 200 proofs a double three shows only what settles it: its real threes and their
// open extensions.
func (b Board) Prove(c Color, p Point) Shapes { return b.prove(c, p, proofsInFull) }

func (b *Board) prove(c Color, p Point, inFull int) Shapes {
	type task struct {
		board  Board // with the move played
		shapes *Shapes
	}
	root := b.Explain(c, p)
	// Going level by level spends the allowance on the proofs nearest to the move.
	tasks, begun := []task{{b.With(c, p), &root}}, 0
	for ; len(tasks) > 0; tasks = tasks[1:] {
		board := tasks[0].board
		for _, blocked := range tasks[0].shapes.blocked() {
			proof := board.Explain(c, blocked.Point)
			blocked.Proof = &proof
			switch begun++; {
			case blocked.Foul != DoubleThree:
				proof.Threes, proof.FalseThrees = nil, nil
			case begun > inFull:
				proof.FalseThrees = nil
				for i := range proof.Threes {
					proof.Threes[i].Blocked = nil
				}
			default:
				tasks = append(tasks, task{board.With(c, blocked.Point), &proof})
			}
		}
	}
	return root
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
