package message

import (
	"slices"
	"strconv"

	"github.com/renjud/renjud/pkg/renju/opening"
)

// openingPhrases are one language's words for refused actions. The comments name the slots.
type openingPhrases struct {
	first, second string

	over          phrase
	outOfTurn     phrase // player, duty
	notNow        phrase // player, duty
	noPass        phrase
	offBoard      phrase
	occupied      phrase
	onCentre      phrase // stone
	inSquare      phrase // stone, side
	outsideSquare phrase // stone, side
	wrongNumber   phrase // min, max, given
	wrongOffers   phrase // count, given
	wrongStones   phrase // count, given
	notOffered    phrase
	symmetric     phrase

	// A duty is a list of what the player may do.
	place                 phrase // stone
	offer, addStones      phrase // count
	swap, declare, choose phrase
	or                    joiner
}

// Refusal tells a player why an action is illegal in a state.
func (s Style) Refusal(state *opening.State, action opening.Action, refusal *opening.Refusal) string {
	phrases := phrasebooks[s.Language].opening
	if phrases == nil {
		return refusal.Message
	}
	w := refusalWriter{openingPhrases: phrases, turn: state.Turn(), stone: len(state.Moves()) + 1, action: action}
	var choice opening.Choice
	i := slices.IndexFunc(w.turn.Choices, func(c opening.Choice) bool { return c.Type == action.Type })
	if i >= 0 {
		choice = w.turn.Choices[i]
	}
	w.sayOf(w.sentence(refusal.Reason, choice, i >= 0), choice)
	return string(w.page)
}

// A refusalWriter puts one refusal into one language.
type refusalWriter struct {
	page
	*openingPhrases
	turn   opening.Turn
	stone  int // the number of the next
	action opening.Action
}

// sentence picks the phrase for a reason. If the turn lists the action's type, choice has its limits.
func (w *refusalWriter) sentence(reason opening.Reason, choice opening.Choice, listed bool) phrase {
	switch {
	case len(w.turn.Choices) == 0:
		return w.over
	case reason == opening.OutOfTurn:
		return w.outOfTurn
	case !listed:
		return w.notNow
	case reason == opening.OutsideZone && choice.Beyond > 0:
		return w.outsideSquare
	case reason == opening.OutsideZone && choice.Within == 0:
		return w.onCentre
	case reason == opening.WrongCount:
		return map[opening.ActionType]phrase{opening.Declare: w.wrongNumber, opening.Offer: w.wrongOffers, opening.Add: w.wrongStones}[choice.Type]
	}
	return map[opening.Reason]phrase{
		opening.NotAllowedNow: w.noPass, opening.OffBoard: w.offBoard, opening.Occupied: w.occupied,
		opening.OutsideZone: w.inSquare, opening.NotOffered: w.notOffered, opening.SymmetricOffers: w.symmetric,
	}[reason]
}

// sayOf adds a phrase about a choice.
func (w *refusalWriter) sayOf(words phrase, choice opening.Choice) {
	given, reach := len(w.action.Points), choice.Within
	if w.action.Type == opening.Declare {
		given = w.action.Count
	}
	if choice.Beyond > 0 {
		reach = choice.Beyond
	}
	numbers := map[string]int{"stone": w.stone, "side": 2*reach + 1, "min": choice.Min, "max": choice.Max, "count": choice.Count, "given": given}
	w.say(words, func(slot string) {
		switch slot {
		case "player":
			w.add(map[opening.Player]string{opening.First: w.first, opening.Second: w.second}[w.turn.Player])
		case "duty":
			w.list(w.or, len(w.turn.Choices), func(i int) { w.sayOf(w.duty(w.turn.Choices[i].Type), w.turn.Choices[i]) })
		default:
			w.add(strconv.Itoa(numbers[slot]))
		}
	})
}

func (p *openingPhrases) duty(t opening.ActionType) phrase {
	return map[opening.ActionType]phrase{
		opening.Move: p.place, opening.Swap: p.swap, opening.Declare: p.declare, opening.Offer: p.offer, opening.Choose: p.choose, opening.Add: p.addStones,
	}[t]
}
