// Client calls renjud through code that is generated from its OpenAPI document:
//
//	go generate && go run . http://127.0.0.1:8080
package main

//go:generate go tool oapi-codegen -generate types,client -package api -o api/api.go ../../api/openapi.yaml

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.org/client/api"
)

func main() {
	url := "http://127.0.0.1:8080"
	if len(os.Args) > 1 {
		url = os.Args[1]
	}
	client, err := api.NewClientWithResponses(url)
	if err != nil {
		log.Fatal(err)
	}
	for _, call := range []func(context.Context, *api.ClientWithResponses) error{judgeMove, judgeGames, playOpening} {
		if err := call(context.Background(), client); err != nil {
			log.Fatal(err)
		}
	}
}

func judgeMove(ctx context.Context, client *api.ClientWithResponses) error {
	var moves api.PointList
	if err := moves.FromPoints([]string{"f8", "a1", "g8", "b1", "h6", "a2", "h7", "b3"}); err != nil {
		return err
	}
	response, err := client.JudgeMoveWithResponse(ctx, api.MoveRequest{
		Position: api.Position{Moves: &moves}, Move: "h8", OnForbidden: new(api.Reject), Language: new("ru"),
	})
	if err != nil {
		return err
	}
	verdict := response.JSON200
	if verdict == nil {
		return fmt.Errorf("%s", response.Body)
	}
	fmt.Printf("%s (%s, and %s is to move)\n", verdict.Message, *verdict.Reason, *verdict.ToMove)
	return nil
}

func judgeGames(ctx context.Context, client *api.ClientWithResponses) error {
	response, err := client.JudgeGamesWithResponse(ctx, nil, api.GameRequest{Record: "(;B[hh];W[ii])\n(;B[zz])"})
	if err != nil {
		return err
	}
	if response.JSON200 == nil {
		return fmt.Errorf("%s", response.Body)
	}
	for _, entry := range response.JSON200.Games {
		// The generated As… methods decode any form without looking. This one looks.
		form, err := entry.ValueByDiscriminator()
		switch game := form.(type) {
		case api.GameReport:
			fmt.Printf("Line %d: %d moves, %s.\n", game.Line, len(game.Moves), game.Status)
		case api.UnreadableGame:
			fmt.Printf("Line %d: %s.\n", *game.Error.Line, game.Error.Code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func playOpening(ctx context.Context, client *api.ClientWithResponses) error {
	var actions []api.Action
	for {
		response, err := client.JudgeOpeningWithResponse(ctx, api.OpeningRequest{Procedure: api.ProcedureSwap, Actions: &actions})
		if err != nil {
			return err
		}
		state := response.JSON200
		if state == nil || !state.Legal {
			return fmt.Errorf("%s", response.Body)
		}
		if state.Done {
			fmt.Printf("After %v, the %s player has Black.\n", state.Moves, state.BlackPlayer)
			return nil
		}
		action, err := decide(state.Turn.Actions[0], len(state.Moves))
		if err != nil {
			return err
		}
		actions = append(actions, action)
	}
}

// decide stands in for a player.
func decide(choice api.Choice, placed int) (action api.Action, err error) {
	form, err := choice.ValueByDiscriminator()
	switch form.(type) {
	case api.MoveChoice:
		err = action.FromMoveAction(api.MoveAction{Point: []string{"h8", "h9", "j10"}[placed]})
	case api.SwapChoice:
		err = action.FromSwapAction(api.SwapAction{Swap: true})
	}
	return action, err
}
