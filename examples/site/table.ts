// One game on a site, from the first stone to the result. The types come from the
// OpenAPI document, so a misspelt field or a forgotten case does not compile.

import createClient from "openapi-fetch";
import type { components, paths } from "./build/renjud.js";

type Schemas = components["schemas"];
export type Action = Schemas["Action"];
export type Choice = Schemas["Choice"];
export type Player = Schemas["Player"];

/** Every call takes these. */
export type Options = Pick<Schemas["MoveRequest"], "rules" | "on_forbidden" | "draw_after" | "language">;

/** All that the site stores. Everything else can be asked for again. */
export interface StoredGame {
  options: Options;
  procedure: Schemas["Procedure"];
  /** The legal actions of the opening. */
  actions: Action[];
  /** Set once the opening is done. The moves include its stones. */
  play?: { blackPlayer: Player; moves: string[] };
}

export class Table {
  private readonly api;

  constructor(
    baseUrl: string,
    readonly game: StoredGame,
  ) {
    this.api = createClient<paths>({ baseUrl });
  }

  /** Tries an action of the opening. With none, it only asks whose turn it is. */
  async open(action?: Action): Promise<Schemas["OpeningAnswer"]> {
    const actions = action ? [...this.game.actions, action] : this.game.actions;
    const { data, error } = await this.api.POST("/v1/opening", {
      body: { ...this.game.options, procedure: this.game.procedure, actions },
    });
    if (error) throw new Error(error.detail);
    if (data.legal) this.game.actions = actions;
    if (data.done) this.game.play ??= { blackPlayer: data.black_player, moves: data.moves };
    return data;
  }

  /** Tries a player's move, once the opening is done. */
  async move(player: Player, move: string): Promise<Schemas["Verdict"]> {
    const { play } = this.game;
    if (!play) throw new Error("the opening is not over");
    const { data, error } = await this.api.POST("/v1/move", {
      body: {
        ...this.game.options,
        position: { moves: play.moves },
        move,
        color: player === play.blackPlayer ? "black" : "white",
        include: ["forbidden"],
      },
    });
    if (error) throw new Error(error.detail);
    if (data.applied) play.moves.push(data.move);
    return data;
  }

  /** Returns a win by fours for the side to move, if there is one. */
  async hint(): Promise<string[] | undefined> {
    const { data, error } = await this.api.POST("/v1/solve", {
      body: { ...this.game.options, position: { moves: this.game.play?.moves ?? [] } },
    });
    if (error) throw new Error(error.detail);
    if (data.result !== "win") return undefined;
    return [...data.line]; // only a win has a line, and the type knows it
  }
}
