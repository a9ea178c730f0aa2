package wire

import (
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju/opening"
)

// opening writes the answer of /v1/opening.
func (w *Writer) opening(answer *referee.OpeningAnswer) {
	state := &answer.State
	w.Open()
	w.Key("legal").Flag(answer.Refusal == nil)
	if answer.Refusal != nil {
		w.refusal(answer)
	}
	w.Key("done").Flag(state.Done())
	w.Key("moves").Points(state.Moves())
	if offers := state.Offers(); len(offers) > 0 {
		w.Key("offers").Points(offers)
	}
	w.Key("black_player").Word(state.BlackPlayer().String())
	w.OpeningName(opening.Identify(state.Moves()))
	w.Key("turn").turn(state.Turn())
	w.Close()
}

func (w *Writer) refusal(answer *referee.OpeningAnswer) {
	refusal := answer.Refusal
	w.Key("at").Number(answer.At)
	w.Key("reason").Word(refusal.Reason.String())
	w.Key("message").Text(answer.Message)
	if len(refusal.Symmetric) > 0 {
		w.Key("symmetric").raw("[")
		for _, group := range refusal.Symmetric {
			w.next().Points(group)
		}
		w.raw("]")
	}
}

// OpeningName writes the field opening, if there is one.
func (w *Writer) OpeningName(named opening.Opening, ok bool) {
	if ok {
		w.Key("opening").Open()
		w.Key("code").Word(named.Code)
		w.Key("name").Word(named.Name)
		w.Close()
	}
}

func (w *Writer) turn(turn opening.Turn) {
	w.Open()
	w.Key("player").Word(turn.Player.String())
	w.Key("color").Color(turn.Color)
	w.Key("actions").Objects(len(turn.Choices), func(i int) { w.choice(turn.Choices[i]) })
	w.Close()
}

func (w *Writer) choice(choice opening.Choice) {
	w.Key("type").Word(choice.Type.String())
	switch choice.Type {
	case opening.Move:
		w.Key("color").Color(choice.Color)
		if choice.Within != opening.Anywhere {
			w.Key("within").Number(choice.Within)
		}
		if choice.Beyond > 0 {
			w.Key("beyond").Number(choice.Beyond)
		}
	case opening.Choose:
		w.Key("points").Points(choice.Points)
	case opening.Declare:
		w.Key("min").Number(choice.Min)
		w.Key("max").Number(choice.Max)
	case opening.Offer, opening.Add:
		w.Key("count").Number(choice.Count)
	case opening.Swap:
	}
}

// Actions writes those of an opening, as /v1/opening takes them.
func (w *Writer) Actions(actions []opening.Action) {
	w.Objects(len(actions), func(i int) {
		action := &actions[i]
		if w.Key("type").Word(action.Type.String()); action.Player != opening.NoPlayer {
			w.Key("player").Word(action.Player.String())
		}
		switch action.Type {
		case opening.Move, opening.Choose:
			w.Key("point").Point(action.Point)
		case opening.Offer, opening.Add:
			w.Key("points").Points(action.Points)
		case opening.Swap:
			w.Key("swap").Flag(action.Swap)
		case opening.Declare:
			w.Key("count").Number(action.Count)
		}
	})
}
