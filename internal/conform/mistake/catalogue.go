package mistake

import (
	"fmt"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// A Mistake is one way for a referee to be wrong.
type Mistake struct {
	// ID is the same for all variants of the mistake.
	ID string
	// Title completes the sentence "The program …".
	Title string
	// Advice states the rule, or says where to look.
	Advice string

	flaws     flaw
	only      directionSet // where the flaws apply; empty means everywhere
	backwards directionSet // where lines are walked from the far end
	levels    int
	source    func(x, y int) (fromX, fromY int)
	load      func(*grid) *grid
	// Lines stop short of the lost sides, no point on the skipped ones is judged, and the open ones pass for an open end.
	lost, skipped, open sideSet
}

// A directionSet has a bit for each [renju.Direction].
type directionSet uint8

func known(flaws flaw, id, title, advice string) *Mistake {
	return &Mistake{ID: id, Title: title, Advice: advice, flaws: flaws}
}

// catalogue lists all known mistakes but [faultyCache]. Of two that fit equally well, the earlier is named.
func catalogue() []*Mistake {
	return slices.Concat(inCounting(), inLines(), inRecursion(), withOneExtension(), withLevels(),
		withNoTrialStone(), atSides(), misplaced(), inSomeDirections(), withALineTwice(),
		withAnOpenSide(), droppingStones())
}

func inCounting() []*Mistake {
	const (
		fiveWins   = "A move that makes exactly five is legal and wins, whatever else it makes. Look for a five on all four lines first."
		placeFirst = "If your function expects the stone to be placed already, the adapter must put it down before the call, and lift it afterwards."
	)
	return []*Mistake{
		known(noOverline|noDoubleFour|noDoubleThree, "no_bans", "forbids nothing",
			"Check that the program plays Renju rather than gomoku, and judges for Black. "+placeFirst),
		known(noDoubleFour|noDoubleThree, "stone_not_placed", "forbids overlines and nothing else, as if the stone were not on the board",
			"Unless the other two bans are missing, the lines are read with the point still empty. "+placeFirst),
		known(judgesStones, "stone_not_placed", "judges the black stones that stand, and no empty point", placeFirst),
		known(noOverline, "no_overline", "allows overlines", "Six or more black stones in a row are forbidden."),
		known(noDoubleFour, "no_double_four", "allows double fours", "A move that makes two or more fours is forbidden."),
		known(noDoubleThree, "no_double_three", "allows double threes", "A move that makes two or more threes is forbidden."),
		known(overlineBeatsFive, "ban_beats_five", "forbids a five that comes with an overline", fiveWins),
		known(foursBeatFive, "ban_beats_five", "forbids a five that comes with a double four", fiveWins),
		known(threesBeatFive, "ban_beats_five", "forbids a five that comes with a double three", fiveWins),
		known(foursBeatFive|threesBeatFive, "ban_beats_five", "forbids a five that comes with a double four or a double three", fiveWins),
		known(anyBeatsFive, "ban_beats_five", "does not let a five override the bans", fiveWins),
		known(exactlyTwoFours, "exactly_two_fours", "allows three or more fours", "The ban is on two fours or more, not on exactly two."),
		known(exactlyTwoThrees, "exactly_two_threes", "allows three or more threes", "The ban is on two threes or more, not on exactly two."),
		known(exactlyTwoCandidates, "exactly_two_threes", "allows three or more threes, counting false ones too",
			"The ban is on two threes or more. Check the extensions whenever two or more lines look like threes, not only when exactly two do."),
		known(fourExcuses, "four_excuses_threes", "lets a four excuse a double three",
			"Four-three-three is forbidden. So is an extension that makes two threes beside its open four."),
		known(fourIsThree, "four_three_forbidden", "forbids a four with a three", "A four is not also a three. One of each is legal."),
		known(swapsColours, "colours_swapped", "judges White's stones instead of Black's",
			"Black is x in the line protocol, and has the first stone in Gomocup's."),
	}
}

// inLines lists the mistakes that can be made in some directions and not in others.
func inLines() []*Mistake {
	const (
		exactFive = "For Black a point completes a four only if it makes exactly five. Look one point beyond each end."
		window    = "A stone five points away can turn a five into an overline, so read eleven points of each line."
		bounds    = "Check the column and the row against both ends of the board at every step."
	)
	return []*Mistake{
		known(oneFourALine, "one_four_a_line", "counts one four a line", "One line can hold two fours: x.xXx.x, xx.Xx.xx and xxx.X.xxx."),
		known(openFourTwice, "open_four_twice", "counts an open four as two fours", "Four stones in an unbroken row are one four, though they have two completions."),
		known(noOpenFours, "no_open_fours", "does not count an open four as a four", "An open four and any other four are a double four."),
		known(onlyOpenFours, "only_open_fours", "counts only open fours", "A four needs just one point that makes it a five, as in oxxxX."),
		known(noSplitFours, "no_split_fours", "misses split fours", "A four may have a gap: x.xxx, xx.xx and xxx.x."),
		known(deadFourCounts, "dead_four_counts", "counts four stones that can never become a five", "A four needs a point that completes it, so oxxxXo is none."),
		known(noSplitThrees, "no_split_threes", "misses split threes", "A three may have a gap: .x.xx. and .xx.x."),
		known(fourToOverline|openToOverline, "overline_completes", "takes an overline for the five that a four or a three leads to", exactFive),
		known(fourToOverline, "overline_completes", "counts a four that can only become an overline", exactFive),
		known(openToOverline, "blocked_four_is_open", "takes a four for open though one end would make an overline", exactFive),
		known(openToOverline|threeBesideFour, "empty_ends_suffice", "takes any four with two empty ends for an open four",
			"An end that would make six is no completion, so x.xx.X and x.xxX.. are no threes. Look one point beyond each end."),
		known(closedIsOpen, "closed_three_counts", "counts a three that can only become a closed four",
			"A three must be able to become an open four, with a completion at both ends."),
		known(needsRoomBothSides, "three_needs_room", "wants room on both sides of a three", "One extension is enough, as in o.xxx.. or at the edge."),
		known(threePerExtension, "three_counted_twice", "counts a three once for each extension", "..xxx.. is one three with two extensions."),
		known(needsBothExtensions, "needs_both_extensions", "drops a three when one of its two extensions is blocked",
			"A three is false only when all its extensions are blocked."),
		known(overlineWins, "overline_wins", "takes an overline for a five", "Black wins with exactly five. Six or more are forbidden."),
		known(exactlySix, "exactly_six", "misses overlines of seven or more", "An overline is six stones or more, up to nine."),
		known(whiteIsEmpty, "white_is_empty", "takes white stones for empty points", "A white stone blocks a line."),
		known(whiteIsBlack, "white_is_black", "takes white stones for black ones", "A white stone blocks a line, and is no part of Black's shapes."),
		known(edgeIsEmpty, "edge_is_empty", "takes the space beyond the edge for empty points", "The edge blocks a line as a white stone does."),
		known(wrapsRows, "wraps_round", "wraps lines round the edge into the next row", bounds),
		known(wrapsAround, "wraps_round", "wraps lines round to the opposite edge", bounds),
		known(wrapsNegative, "wraps_round", "wraps lines round the left and top edges", "An index below zero may count from the far end. "+bounds),
		known(seesFour, "short_window", "looks only four points along a line", window),
		known(seesFourThenEdge, "short_window", "looks only four points along a line", window),
		known(seesThree, "short_window", "looks only three points along a line", window),
	}
}

func inRecursion() []*Mistake {
	const (
		reading = "Under the renju rules a stone that wins at once makes no open four. If you mean the textbook reading, " +
			"test with --rules renju-plain; --skip-disputed accepts either."
		anyLine      = "An extension must make an open four, unbroken and on the three's own line. X.x.x.x is no three."
		anyLineTitle = "takes a point for an extension if any of its lines then has two completions"
		forbidden    = "A three counts only if Black may play one of its extensions."
	)
	return []*Mistake{
		known(winExtends, "win_extends_three", "lets a winning stone extend a three", reading),
		known(cleanWinExtends, "win_extends_three", "lets a winning stone extend a three, unless its other lines are a foul", reading),
		known(winBlocks, "win_blocks_three", "does not let a winning stone extend a three",
			"Under renju-plain any permitted move extends a three. The program follows --rules renju; --skip-disputed accepts either."),
		known(overlineExtends, "foul_extends_three", "lets an overline extend a three", forbidden),
		known(doubleFourExtends, "foul_extends_three", "lets a double four extend a three", forbidden),
		known(anyLineExtends, "any_line_extends", anyLineTitle, anyLine),
		known(anyLineExtends|threeBesideFour, "any_line_extends", anyLineTitle, anyLine),
	}
}

// faultyCache fits loosely, since its effect depends on the order of the program's loops.
var faultyCache = known(cachesByPoint, "cached_by_point", "reuses an extension's verdict under other imagined stones",
	"Within one query a point can be reached twice, with different stones on the board. Key any cache by those stones too, or drop it.")

// withNoTrialStone has a variant for each limit, since without its stones the recursion needs one.
func withNoTrialStone() (all []*Mistake) {
	add := func(flaws flaw, levels int) {
		m := known(flaws, "no_trial_stone", "judges extensions without the move on the board",
			"Put the stone down before you ask whether an extension is forbidden, and lift it afterwards.")
		m.levels = levels
		all = append(all, m)
	}
	add(noFirstTrialStone, 0)
	for levels := 2; levels <= 9; levels++ {
		add(noTrialStones|thenAllows, levels)
		add(noTrialStones, levels)
	}
	return all
}

// withOneExtension has a variant for each way of walking the four lines.
func withOneExtension() (all []*Mistake) {
	const advice = "An extension can lie on either side, and ..xxx.. has two. If one is blocked, try the other."
	for backwards := range directionSet(1 << directions) {
		first := known(oneExtension, "one_extension", "tries only one of a three's two extensions", advice)
		side := known(oneSide, "one_extension", "looks for extensions on only one side of the move", advice)
		first.backwards, side.backwards = backwards, backwards
		all = append(all, first, side)
	}
	return all
}

func withLevels() (all []*Mistake) {
	const advice = "An extension is judged like any move, so its own threes must be checked in turn, with no limit. The move is level one."
	for i, levels := range []string{"one level", "two levels", "three levels", "four levels", "five levels", "six levels", "seven levels"} {
		for _, cut := range []struct {
			flaws flaw
			then  string
		}{{thenAllows, "allowed"}, {thenAllowsAllButWins, "allowed unless they win"}, {0, "blocked"}} {
			m := known(cut.flaws, "recursion_limit", fmt.Sprintf("stops the recursion after %s, and takes deeper extensions as %s", levels, cut.then), advice)
			if m.levels = i + 1; m.levels == 1 && cut.flaws != 0 {
				m.ID, m.Title = "no_recursion", "never asks whether a three's extension is forbidden, so counts false threes"
			}
			all = append(all, m)
		}
	}
	return all
}

// A lineKind is all the lines that run in some directions.
type lineKind struct {
	only directionSet
	name string
}

// lineKinds starts with the single directions, so that a direction is its own index.
var lineKinds = []lineKind{
	{1 << renju.Horizontal, "rows"}, {1 << renju.Vertical, "columns"},
	{1 << renju.Rising, "rising diagonals"}, {1 << renju.Falling, "falling diagonals"},
	{1<<renju.Rising | 1<<renju.Falling, "diagonals"}, {1<<renju.Horizontal | 1<<renju.Vertical, "rows and columns"},
}

func withALineTwice() (all []*Mistake) {
	for d, twin := range twins {
		m := known(readsTwin, "direction_repeated", fmt.Sprintf("reads %s twice and %s never", lineKinds[twin].name, lineKinds[d].name),
			"Check the signs in the table of directions. A step and its opposite, such as (1, 1) and (-1, -1), are the same line.")
		m.only = lineKinds[d].only
		all = append(all, m)
	}
	return all
}

func inSomeDirections() (all []*Mistake) {
	for _, lines := range lineKinds {
		// In one long array of rows, a column does not wrap.
		variants := slices.DeleteFunc(inLines(), func(m *Mistake) bool { return m.flaws == wrapsRows && lines.only == 1<<renju.Vertical })
		for _, m := range variants {
			m.Title += ", on " + lines.name
		}
		variants = append(variants, known(skipsLines, "direction_ignored", "does not look along "+lines.name,
			"A point lies on four lines: its row, its column and two diagonals."),
			known(missesOverlines, "no_overline", "allows overlines, on "+lines.name, "Six or more black stones in a row are forbidden on all four lines."))
		for _, m := range variants {
			m.only = lines.only
		}
		all = append(all, variants...)
	}
	return all
}
