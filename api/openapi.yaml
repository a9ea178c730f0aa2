openapi: 3.1.0
info:
  title: renjud
  version: "1"
  summary: A stateless referee for Renju.
  description: |
    Send a position and a move. The answer says whether the move is legal, which fours,
    threes and overlines it makes, and who has won. The server keeps nothing between
    requests.

    **An illegal move is an answer, not an error.** It has status 200, `legal: false`
    and a `reason`. An error means that there was nothing to judge, and is an RFC 9457
    problem whose `detail` says what to change.

    **Requests.** A JSON body is read whatever its `Content-Type`, with or without a
    byte-order mark. Any body may have `Content-Encoding: gzip`; the limits hold before and
    after it is unpacked. `null` means that a field is left out. The values of options take
    any letter case. An unknown field is an error.

    **One set of options.** Every POST route takes `rules`, `on_forbidden`, `draw_after`,
    `notation` and `language`, so you can send the same ones with each call. One that has no
    bearing is checked and passed over. A batch takes them in its items and `defaults`.

    **What may change.** Answers can gain fields, and `reason`, `end`, `code`, `format` and `why`
    can gain values, so branch on `legal`, `applied` and `status`.
    Messages, `nodes`, which of several winning lines is given, and the bytes of a picture are
    not promised.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
security: []
tags:
  - name: referee
    description: Judge moves, positions, openings and whole games.
  - name: analysis
    description: Find forced wins and draw positions.
  - name: service
    description: Pages, probes and metrics.

paths:
  /v1/move:
    post:
      operationId: judgeMove
      tags: [referee]
      summary: Judge one move
      description: |
        A game site calls this once a move, with the game so far. When the answer has
        `applied: true`, it appends `move` to its history.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MoveRequest"}
            examples:
              doubleThree:
                summary: A double three loses
                value: {position: {moves: f8a1g8b1h6a2h7b3}, move: h8}
              casual:
                summary: A casual site that marks forbidden points
                value:
                  position: {moves: [f8, a1, g8, b1, h6, a2, h7]}
                  move: b3
                  color: white
                  on_forbidden: reject
                  include: [forbidden]
              puzzle:
                summary: Stones set up and then moves, for a Russian player
                value:
                  position: {setup: {black: f8 g8 h6 h7, to_move: white}, moves: [a1]}
                  move: h8
                  language: ru
              falseThree:
                summary: A false three, with its proof
                value:
                  position: {black: g11 g10 f8 i8 f7 h7 e6 h6, to_move: black}
                  move: h8
                  include: [proof]
      responses:
        "200":
          description: The verdict, whether or not the move is legal.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
              examples:
                doubleThree:
                  value:
                    kind: verdict
                    move: h8
                    color: black
                    rules: renju
                    legal: false
                    reason: double_three
                    applied: true
                    message: "Black may not play h8: it makes two threes (f8-g8-h8 and h6-h7-h8)."
                    status: white_wins
                    end: forbidden_move
                    to_move: null
                    fives: []
                    overlines: []
                    fours: []
                    threes:
                      - {direction: horizontal, stones: [f8, g8, h8], extensions: [e8, i8], blocked: []}
                      - {direction: vertical, stones: [h6, h7, h8], extensions: [h5, h9], blocked: []}
                    false_threes: []
                    winning_points: {black: [], white: []}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}

  /v1/batch:
    post:
      operationId: judgeBatch
      tags: [referee]
      summary: Judge many moves
      description: |
        Each item is a request to `/v1/move`, and the results come in the same order. A
        bad item spoils no other, and cannot pass for legal. By default a batch may have
        10,000 items and 16 MiB.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BatchRequest"}
            examples:
              candidates:
                summary: One position and several candidates
                value:
                  defaults: {position: {moves: f8a1g8b1h6a2h7b3}}
                  requests: [{move: h8}, {move: e8}, {move: here}]
      responses:
        "200":
          description: A result for each item.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BatchAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/position:
    post:
      operationId: describePosition
      tags: [referee]
      summary: List all shapes and forbidden points of a position
      description: Shapes and forbidden points are listed whatever the status, each once.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PositionRequest"}
            examples:
              stones:
                value: {position: {black: e8 f8 g8 h6 h7, white: d8 j9 k10 l11}}
      responses:
        "200":
          description: The state of the position.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PositionAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}

  /v1/forbidden:
    post:
      operationId: markForbidden
      tags: [referee]
      summary: Mark Black's forbidden points on many boards
      description: |
        The quickest way to the bans over HTTP. It has a batch's limits, by default 10,000 boards and
        16 MiB. One bad board fails the request, and `pointer` names it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ForbiddenRequest"}
            examples:
              doubleThree:
                value:
                  boards:
                    - "..............................................................................................................xx...............x..............x.................................................................................."
      responses:
        "200":
          description: The marks of each board, in order.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ForbiddenAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/game:
    post:
      operationId: judgeGames
      tags: [referee]
      summary: Referee every game of a file
      description: |
        The body is a game file as it is (`curl --data-binary @game.sgf`), with the options
        in the query. Or it is a JSON object with the file's text as `record` and the
        options beside it, where they win over those in the query. By default a file may
        have 10,000 games and 16 MiB.
      parameters:
        - {name: format, in: query, schema: {$ref: "#/components/schemas/FormatChoice"}}
        - {name: variations, in: query, schema: {$ref: "#/components/schemas/Variations"}}
        - {name: encoding, in: query, schema: {$ref: "#/components/schemas/Encoding"}}
        - {name: keys, in: query, schema: {$ref: "#/components/schemas/WithKeys"}}
        - {name: default_rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: on_forbidden, in: query, schema: {$ref: "#/components/schemas/OnForbidden"}}
        - {name: draw_after, in: query, schema: {$ref: "#/components/schemas/DrawAfter"}}
        - {name: notation, in: query, schema: {$ref: "#/components/schemas/Notation"}}
        - {name: language, in: query, schema: {$ref: "#/components/schemas/Language"}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            examples:
              sgf:
                summary: A game recorded as Black's win, though Black fouled
                value:
                  record: "(;SZ[15]RE[B+R];B[fh];W[ao];B[gh];W[bo];B[hj];W[an];B[hi];W[bm];B[hh])"
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: A report on each game.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/convert:
    post:
      operationId: convertGames
      tags: [referee]
      summary: Write games as a file
      description: |
        It takes what `/v1/game` takes, with the same limits, and `to`. The JSON form may give
        one game in place of `record`. The whole body is checked first: an unreadable game fails it.

        Moves are never lost. What a format cannot hold (set-up stones, a pass, a second game) is an
        `invalid_value` that names a format that can. SGF holds all else too, but for comments and variations;
        `Renjud-Dropped` lists what is left out. The request's rules and terms are written in place of the file's.
        Where a game has no recorded result, SGF gets the board's, unless that rests on assumed rules.
      parameters:
        - {name: to, in: query, schema: {$ref: "#/components/schemas/WrittenFormat"}}
        - {name: format, in: query, schema: {$ref: "#/components/schemas/FormatChoice"}}
        - {name: variations, in: query, schema: {$ref: "#/components/schemas/Variations"}}
        - {name: encoding, in: query, schema: {$ref: "#/components/schemas/Encoding"}}
        - {name: rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: on_forbidden, in: query, schema: {$ref: "#/components/schemas/OnForbidden"}}
        - {name: draw_after, in: query, schema: {$ref: "#/components/schemas/DrawAfter"}}
        - {name: notation, in: query, schema: {$ref: "#/components/schemas/Notation"}}
        - {name: language, in: query, schema: {$ref: "#/components/schemas/Language"}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ConvertRequest"}
            examples:
              download:
                summary: A site's game as a download
                value:
                  to: sgf
                  position: {moves: f8a1g8b1h6a2h7b3h8}
                  players: {black: Black, white: White}
                  recorded_result: white_wins
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: The file.
          headers:
            Content-Disposition:
              description: An attachment, with a file name that has the format's usual ending.
              required: true
              schema: {type: string}
            Renjud-Warnings:
              description: The codes of the warnings that `/v1/game` gives for the same file, with commas between. It is left out when there are none.
              schema: {type: string}
            Renjud-Dropped:
              description: |
                What the input had and the file lacks, with commas between: `event`, `round`, `date`, `termination`, `procedure`,
                `actions`, `symmetry`, `on_forbidden`, `draw_after`, `id`, `players`, `recorded_result`, `rules`, `comments` or `variations`.
                A default is never listed. It is left out when nothing is dropped.
              schema: {type: string}
          content:
            application/x-go-sgf:
              schema: {type: string}
            text/plain:
              schema: {type: string}
            application/octet-stream:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/opening:
    post:
      operationId: judgeOpening
      tags: [referee]
      summary: Referee a tournament opening
      description: |
        Send the actions so far. The answer says whether they were legal, who holds
        Black, who acts next and all that they may do. When `done`, take `moves` to
        `/v1/move`. `rules`, `on_forbidden` and `draw_after` are checked, and have no effect.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OpeningRequest"}
            examples:
              soosyrv:
                value:
                  procedure: soosyrv-8
                  actions:
                    - {type: move, point: h8}
                    - {type: move, point: h9}
                    - {type: move, point: h7}
                    - {type: swap, swap: true}
                    - {type: move, point: h6}
                    - {type: declare, count: 2}
                    - {type: swap, swap: false, player: second}
      responses:
        "200":
          description: The state after the actions, or before the first illegal one.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OpeningAnswer"}
              examples:
                soosyrv:
                  value:
                    legal: true
                    done: false
                    moves: [h8, h9, h7, h6]
                    black_player: second
                    opening: {code: D8, name: Shogetsu}
                    turn: {player: second, color: black, actions: [{type: offer, count: 2}]}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}

  /v1/solve:
    post:
      operationId: solve
      tags: [analysis]
      summary: Find a forced win for the side to move
      description: |
        The solver never guesses: when its budget or the server's deadline runs out, the
        result is `unknown`. The same request gets the same answer, unless the deadline
        cuts it short.

        `on_forbidden` and `draw_after` govern how the position is replayed. The search itself
        never lets Black play a forbidden point, and knows no move limit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            examples:
              fourThree:
                value: {position: {black: e8 f8 g8 h6 h7, white: d8, to_move: black}}
              markAMove:
                summary: Does this move win?
                value: {position: {black: e8 f8 g8 h6 h7, white: d8, to_move: black}, move: h8}
      responses:
        "200":
          description: What the search found.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SolveAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/solve/moves:
    post:
      operationId: solveMoves
      tags: [analysis]
      summary: List all winning moves, threats or defences
      description: |
        Every legal move of the side to move is looked at, on one budget. The options work as in `/v1/solve`.
        In a game that is over the lists are empty.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveMovesRequest"}
            examples:
              wins:
                value: {position: {black: e8 f8 g8 h6 h7, white: d8, to_move: black}, find: wins}
      responses:
        "200":
          description: What the search found.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SolveMovesAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/review:
    post:
      operationId: review
      tags: [analysis]
      summary: Find where a game was won, and its mistakes
      description: |
        It states only what is proved, so a move that still wins, more slowly or in another way, is
        never a mistake. A win is a `vct`, which includes every `vcf`. The whole game shares one budget;
        the rest works as in `/v1/solve`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
            examples:
              game:
                value: {position: {moves: h8 h9 i8 i9 g8 a1 a15 j8 f8 e8 o15 g9 f9 j9 o1 k9}}
      responses:
        "200":
          description: What the search proved.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReviewAnswer"}
        "400": {$ref: "#/components/responses/BadJSON"}
        "408": {$ref: "#/components/responses/Timeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /v1/diagram.svg:
    get:
      operationId: drawDiagram
      tags: [analysis]
      summary: Draw a position
      description: |
        Give the position as `moves`, or as `black` and `white`, or as both: the moves then go on
        from the stones, and `to_move` says who plays the first of them. The picture depends on
        the query alone, and may be cached for a day. Links keep working in later releases.

        Parameters that chat apps and mailers add are passed over: those that begin with `utm_` or end in `clid`.
      parameters: &pictureParameters
        - name: moves
          in: query
          description: The game, like `h8i9j10`. Empty for the empty board.
          allowEmptyValue: true
          schema: {type: string}
          example: f8a1g8b1h6a2h7b3
        - {name: black, in: query, description: "Black's stones, like `h8j10`.", schema: {type: string}}
        - {name: white, in: query, description: White's stones., schema: {type: string}}
        - {name: to_move, in: query, schema: {$ref: "#/components/schemas/Color"}}
        - name: move
          in: query
          description: |
            A move to show on the position, legal or not; one off the board is a `bad_point`.
            By default it is the last of `moves`.
          schema: {type: string}
          example: h8
        - name: show
          in: query
          description: |
            What to draw beside the stones, with commas between: `numbers`, Black's
            `forbidden` points before the move, and the `shapes` of the move. The default is
            all three, and an empty value is none.
          allowEmptyValue: true
          schema: {type: string}
          example: numbers,forbidden,shapes
        - {name: rules, in: query, schema: {$ref: "#/components/schemas/Rules"}}
        - {name: on_forbidden, in: query, schema: {$ref: "#/components/schemas/OnForbidden"}}
        - name: width
          in: query
          description: In pixels. By default 486 for an SVG, and 720 for a PNG.
          schema: {type: integer, minimum: 160, maximum: 1600}
        - {name: theme, in: query, schema: {$ref: "#/components/schemas/Theme"}}
      responses:
        "200":
          description: The picture.
          content:
            image/svg+xml:
              schema: {type: string}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}

  /v1/diagram.png:
    get:
      operationId: drawDiagramPNG
      tags: [analysis]
      summary: Draw a position as a PNG
      description: The picture of `/v1/diagram.svg`, in a form that chat apps preview.
      parameters: *pictureParameters
      responses:
        "200":
          description: The picture.
          content:
            image/png:
              schema: {type: string, format: binary}
        "422": {$ref: "#/components/responses/Unprocessable"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /:
    get:
      operationId: playground
      tags: [service]
      summary: The playground
      responses:
        "200": {$ref: "#/components/responses/Page"}
  /docs:
    get:
      operationId: reference
      tags: [service]
      summary: This reference, working offline
      responses:
        "200": {$ref: "#/components/responses/Page"}
  /docs/:
    get:
      operationId: referenceWithSlash
      tags: [service]
      summary: Leads to this reference
      responses:
        "302":
          description: The reference is at `/docs`.
  /assets/{file}:
    get:
      operationId: asset
      tags: [service]
      summary: A script, style or picture of those two pages
      description: The names of these files are not promised.
      parameters:
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Asset"}
        "304":
          description: The caller's copy is current.
        "404": {$ref: "#/components/responses/NotFound"}
  /assets/{folder}/{file}:
    get:
      operationId: assetInFolder
      tags: [service]
      summary: Such a file in a folder
      parameters:
        - {name: folder, in: path, required: true, schema: {type: string}}
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Asset"}
        "304":
          description: The caller's copy is current.
        "404": {$ref: "#/components/responses/NotFound"}
  /openapi.yaml:
    get:
      operationId: openapi
      tags: [service]
      summary: This document
      responses:
        "200":
          description: The OpenAPI document.
          content:
            application/yaml:
              schema: {type: object}
  /healthz:
    get:
      operationId: liveness
      tags: [service]
      summary: Liveness
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
  /readyz:
    get:
      operationId: readiness
      tags: [service]
      summary: Readiness, which fails once shutdown has begun
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        "503": {$ref: "#/components/responses/Overloaded"}
  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Prometheus metrics
      description: With `--admin-listen`, they are served at that address instead.
      responses:
        "200":
          description: The metrics, in Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
        "404": {$ref: "#/components/responses/NotFound"}

components:
  headers:
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: {type: integer}

  responses:
    Page:
      description: A web page.
      content:
        text/html: {}
    Asset:
      description: The file.
      content:
        "*/*": {}
    Healthy:
      description: All is well.
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {type: string, enum: [ok]}
    BadJSON:
      description: "`bad_json`: the body is empty or malformed, has a duplicate key or trailing data, or is nested too deeply."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    NotFound:
      description: "`not_found`. Any unknown path gets this, and a known one with the wrong method gets 405 `method_not_allowed`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Timeout:
      description: "`timeout`: the body did not arrive in time."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    TooLarge:
      description: "`too_large`: the body has too many bytes, items or games. A single request may have 64 KiB by default."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    UnsupportedEncoding:
      description: "`unsupported_encoding`: the body is compressed, but not with gzip."
      headers:
        Accept-Encoding:
          description: The compression that can be read.
          required: true
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unprocessable:
      description: The request is well-formed, but there is nothing to judge. `code` says why.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            status: 422
            title: Unprocessable Entity
            code: illegal_history
            detail: "move 2 (h8) is on a point that is already taken: keep only the moves that were applied"
            pointer: /position/moves
            ply: 2
            reason: occupied
    RateLimited:
      description: |
        `rate_limited`: this client has sent too many requests. Only where the operator has set a limit.
        Every answer under `/v1/` then has the three `X-RateLimit` headers.
      headers:
        X-RateLimit-Limit: {description: The requests that a client may send in a second., schema: {type: integer}}
        X-RateLimit-Remaining: {description: How many it may still send at once., schema: {type: integer}}
        X-RateLimit-Reset: {description: "The next whole second, in Unix time.", schema: {type: integer}}
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Overloaded:
      description: "`overloaded`: the server has no room for this now."
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  schemas:
    # Points and positions

    Point:
      type: string
      description: |
        A column `a` to `o`, from the left with no letter skipped, and a row `1` to `15`,
        from the bottom; `h8` is the centre. Input may also be `7,7`: x and y from zero at
        the top left, so `0,0` is `a15`. Answers use that form under `notation: xy`. A move
        may be `pass`.
      examples: [h8, "7,7"]
    Points:
      type: array
      items: {$ref: "#/components/schemas/Point"}
    PointList:
      description: |
        An array of points, or one string like `h8i9j10` or `1. H8 I9, 2. J10`. A list of
        `x,y` points must be an array.
      oneOf:
        - $ref: "#/components/schemas/PointsText"
        - $ref: "#/components/schemas/Points"
    PointsText:
      type: string
      examples: [h8i9j10]
    Color:
      type: string
      enum: [black, white]
    ColorOrNobody:
      oneOf:
        - $ref: "#/components/schemas/Color"
        - type: "null"
    Position:
      type: object
      description: |
        Exactly one of three forms: `moves`, which may go on from a `setup`; `board`; or `black`
        and `white`, either of which may be left out. The empty board is `{"moves": []}`. Live games should use `moves`,
        since a board forgets passes and fouls.

        A board that holds a winning row has that status, and winning rows of both colours
        are an `impossible_position`. Failing a winning row, a black overline under Renju
        is White's win under `lose`, impossible under `reject`, and nothing under `ignore`.
      additionalProperties: false
      properties:
        moves:
          $ref: "#/components/schemas/PointList"
          description: |
            The game from the empty board, or from `setup`. Every move is refereed, and one that
            would not have been applied is an `illegal_history`. Plies count from the first.
        setup: {$ref: "#/components/schemas/Setup"}
        board: {$ref: "#/components/schemas/BoardInput"}
        black: {$ref: "#/components/schemas/PointList"}
        white: {$ref: "#/components/schemas/PointList"}
        to_move:
          $ref: "#/components/schemas/Color"
          description: |
            With `moves` it is known, and must agree. Otherwise equal counts mean Black and
            one more black stone means White; any other counts need this field.
    Setup:
      type: object
      description: |
        Stones that stand before the first of `moves`, which may then be empty or left out.
        Give `board`, or `black` and `white`. The `setup` of a game's report fits here.
      additionalProperties: false
      properties:
        board: {$ref: "#/components/schemas/BoardInput"}
        black: {$ref: "#/components/schemas/PointList"}
        white: {$ref: "#/components/schemas/PointList"}
        to_move:
          $ref: "#/components/schemas/Color"
          description: Who plays the first of `moves`. It is needed where the counts of stones do not tell.
    BoardInput:
      description: |
        The board, top row first: 225 characters, 15 lines in one string, 15 strings, or
        15 arrays of 15 numbers. Empty is one of `. - _ + 0`, Black one of `x X ● 1`, and
        White one of `o O ○ 2`. Spaces and row and column labels are passed over, unless
        the labels number the rows 1 to 15 from the top or skip the letter i.
      anyOf:
        - $ref: "#/components/schemas/BoardText"
        - $ref: "#/components/schemas/BoardRows"
        - $ref: "#/components/schemas/BoardNumbers"
    BoardText: {type: string}
    BoardRows: {type: array, items: {type: string}}
    BoardNumbers: {type: array, items: {type: array, items: {type: integer, minimum: 0, maximum: 2}}}
    Board:
      type: array
      description: The rows from the top, with `x` for Black, `o` for White and `.` for empty.
      minItems: 15
      maxItems: 15
      items: {type: string, pattern: "^[.xo]{15}$"}

    # Options

    Key:
      type: string
      pattern: "^[0-9a-f]{16}$"
      description: |
        A hash of the stones, which transposed, turned and mirrored positions share. It is the same in every
        release, so it may be stored. It does not say who is to move.
    Rules:
      type: string
      enum: [renju, renju-plain, standard, freestyle]
      description: |
        - `renju`, the default: Black wins with exactly five and has the three bans; White wins with five or more.
        - `renju-plain`: the same, but a stone that wins on another line may extend a three.
        - `standard`: both need exactly five, and there are no bans.
        - `freestyle`: five or more win, and there are no bans.
    OnForbidden:
      type: string
      enum: [lose, reject, ignore]
      description: |
        What a forbidden move does. It has `legal: false` in every case.
        - `lose`, the default: White has won.
        - `reject`: the stone is not placed, and Black is still to move.
        - `ignore`: the stone stays, and play goes on.
    DrawAfter:
      type: integer
      minimum: 1
      description: The number of plies after which an undecided game is drawn. By default there is none. It needs a position with `moves` or a `setup`.
    Notation:
      type: string
      enum: [renju, xy]
      description: How the answer writes points, `h8` (the default) or `7,7`.
    Language:
      type: string
      pattern: "^(en|ru|ja|zh|ko)([-_][A-Za-z0-9]{1,8})*$"
      description: |
        The language of the `message` in a verdict or a refused opening action: `en` (the default),
        `ru`, `ja`, `zh` or `ko`. A region is passed over. Errors stay in English.
      examples: [ru, ja-JP]

    # Shapes

    Theme:
      type: string
      enum: [wood, print]
      description: "`wood` is the default. `print` has only black, white and greys. This list may grow."
    Direction:
      type: string
      enum: [horizontal, vertical, rising, falling]
      description: "`rising` runs from a1 to o15, and `falling` from a15 to o1."
    Row:
      type: object
      description: An unbroken row. The points of any shape run from left to right, and upwards on a vertical.
      required: [direction, stones]
      properties:
        direction: {$ref: "#/components/schemas/Direction"}
        stones: {$ref: "#/components/schemas/Points"}
    Four:
      type: object
      description: The stones that one more would join into a winning row. Where overlines win there can be more than four.
      required: [direction, stones, open, completions]
      properties:
        direction: {$ref: "#/components/schemas/Direction"}
        stones: {$ref: "#/components/schemas/Points"}
        open: {type: boolean, description: Whether it has a completion at both ends.}
        completions: {$ref: "#/components/schemas/Points"}
    Three:
      type: object
      description: Three stones that one more would turn into an open four.
      required: [direction, stones, extensions, blocked]
      properties:
        direction: {$ref: "#/components/schemas/Direction"}
        stones: {$ref: "#/components/schemas/Points"}
        extensions:
          $ref: "#/components/schemas/Points"
          description: The points that do so and are not blocked. A false three has none.
        blocked:
          type: array
          items: {$ref: "#/components/schemas/Blocked"}
        allowed:
          type: array
          description: |
            With `include: [proof]`, on each real three of a Black who has bans: at least one of
            `extensions`, with the evidence that it is allowed.
          items: {$ref: "#/components/schemas/Allowed"}
    Allowed:
      type: object
      description: An extension that is not blocked.
      required: [point]
      properties:
        point: {$ref: "#/components/schemas/Point"}
        proof:
          $ref: "#/components/schemas/Shapes"
          description: |
            The shapes of the move at `point`, whose threes and false threes have proofs in turn.
            Past 200 proofs on and below allowed extensions, which takes a contrived board, it is left out.
    Blocked:
      type: object
      description: A point that would extend a three but does not count.
      required: [point, reason]
      properties:
        point: {$ref: "#/components/schemas/Point"}
        reason:
          type: string
          enum: [five, overline, double_four, double_three]
          description: "`five` means that the stone would win at once, on another line."
        proof:
          $ref: "#/components/schemas/Shapes"
          description: |
            With `include: [proof]`, the shapes of the move at `point`. Threes are listed only
            where the reason is `double_three`, and their blocked points have proofs in turn.
            Past 200 proofs in one answer, only real threes and their open extensions are.
    Shapes:
      type: object
      description: Five lists, always there, in a stable order.
      required: [fives, overlines, fours, threes, false_threes]
      properties:
        fives: {type: array, items: {$ref: "#/components/schemas/Row"}}
        overlines: {type: array, items: {$ref: "#/components/schemas/Row"}}
        fours: {type: array, items: {$ref: "#/components/schemas/Four"}}
        threes: {type: array, items: {$ref: "#/components/schemas/Three"}}
        false_threes: {type: array, items: {$ref: "#/components/schemas/Three"}}

    # The state of a game

    Status:
      type: string
      enum: [ongoing, black_wins, white_wins, draw]
    End:
      type: string
      enum: [five, overline, forbidden_move, full_board, passes, move_limit]
      description: How the game ended. It is there only when the game is over.
    Reason:
      type: string
      enum: [game_over, out_of_turn, off_board, occupied, overline, double_four, double_three]
      description: Why a move is illegal. The first that applies is given, and the first four come with no shapes.
    WinningPoints:
      type: object
      description: The points where one stone would win, for each colour. Both are empty once the game is over.
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Points"}
        white: {$ref: "#/components/schemas/Points"}
    Unstoppable:
      type: string
      enum: [two_points, forbidden_block]
      description: |
        There only when every legal move loses at once: the side to move has no winning
        point, and the other has two, or has one that is forbidden to Black. It is left out
        when the side to move can still draw, by a second pass or with the last ply of
        `draw_after`.
    ForbiddenPoints:
      type: array
      description: All points that Black may not play, whoever is to move.
      items: {$ref: "#/components/schemas/ForbiddenPoint"}
    ForbiddenPoint:
      type: object
      required: [point, reason]
      properties:
        point: {$ref: "#/components/schemas/Point"}
        reason: {$ref: "#/components/schemas/Ban"}
    Ban:
      type: string
      enum: [overline, double_four, double_three]

    # /v1/move and /v1/batch

    MoveFields:
      type: object
      description: The fields of a move request, all optional.
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/Position"}
        move: {$ref: "#/components/schemas/Point"}
        color:
          $ref: "#/components/schemas/Color"
          description: Who asks to move. If it is not their turn, the reason is `out_of_turn`.
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
        include:
          type: array
          description: Parts to add to the answer. `proof` goes on every blocked point, and on an allowed extension of each three.
          items: {$ref: "#/components/schemas/Extra"}
    Extra:
      type: string
      enum: [forbidden, board, proof, key]
    MoveRequest:
      allOf:
        - $ref: "#/components/schemas/MoveFields"
        - type: object
          required: [position, move]
          properties:
            position: {$ref: "#/components/schemas/Position"}
            move: {$ref: "#/components/schemas/Point"}
    Verdict:
      description: |
        The five lists have the shapes that hold the stone played, for forbidden and winning
        moves too. `status` and the fields after it describe the game once the move is
        applied, or as it was if the move is not.
      allOf:
        - type: object
          required: [kind, move, color, rules, legal, applied, message, status, to_move, winning_points]
          properties:
            kind: {type: string, enum: [verdict]}
            move:
              $ref: "#/components/schemas/Point"
              description: The move. One off the board is echoed as it was sent.
            color:
              $ref: "#/components/schemas/ColorOrNobody"
              description: The request's `color`, else the side that was to move.
            rules: {$ref: "#/components/schemas/Rules"}
            legal: {type: boolean}
            reason: {$ref: "#/components/schemas/Reason"}
            applied:
              type: boolean
              description: True exactly when the caller should append `move` to its history.
            message: {type: string, description: What to tell the player.}
            status: {$ref: "#/components/schemas/Status"}
            end: {$ref: "#/components/schemas/End"}
            to_move: {$ref: "#/components/schemas/ColorOrNobody"}
            winning_points: {$ref: "#/components/schemas/WinningPoints"}
            unstoppable: {$ref: "#/components/schemas/Unstoppable"}
            forbidden: {$ref: "#/components/schemas/ForbiddenPoints"}
            board: {$ref: "#/components/schemas/Board"}
            key: {$ref: "#/components/schemas/Key"}
        - $ref: "#/components/schemas/Shapes"
    BatchRequest:
      type: object
      required: [requests]
      additionalProperties: false
      properties:
        defaults:
          $ref: "#/components/schemas/MoveFields"
          description: Fields for the items that lack them. An item's field replaces the default whole.
        requests: {type: array, items: {$ref: "#/components/schemas/MoveFields"}}
    BatchAnswer:
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/BatchResult"}}
    BatchResult:
      oneOf:
        - $ref: "#/components/schemas/Verdict"
        - $ref: "#/components/schemas/InvalidItem"
      discriminator:
        propertyName: kind
        mapping:
          verdict: "#/components/schemas/Verdict"
          error: "#/components/schemas/InvalidItem"
    InvalidItem:
      type: object
      required: [kind, legal, applied, reason, error]
      properties:
        kind: {type: string, enum: [error]}
        legal: {type: boolean, const: false}
        applied: {type: boolean, const: false}
        reason: {type: string, enum: [invalid_request]}
        error: {$ref: "#/components/schemas/Problem"}

    # /v1/forbidden

    ForbiddenRequest:
      type: object
      required: [boards]
      additionalProperties: false
      properties:
        boards:
          type: array
          items: {type: string, description: "225 of `.`, `x` (Black) and `o` (White), top row first, with any counts."}
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    ForbiddenAnswer:
      type: object
      required: [marks]
      properties:
        marks:
          type: array
          items:
            type: string
            pattern: "^[.346]{225}$"
            description: "`3`, `4` or `6` where Black may not play, for a double three, a double four or an overline, and `.` elsewhere."

    # /v1/position

    PositionRequest:
      type: object
      required: [position]
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/Position"}
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    PositionAnswer:
      type: object
      required: [rules, status, to_move, winning_points, board, key, forbidden, shapes]
      properties:
        rules: {$ref: "#/components/schemas/Rules"}
        status: {$ref: "#/components/schemas/Status"}
        end: {$ref: "#/components/schemas/End"}
        to_move:
          $ref: "#/components/schemas/ColorOrNobody"
          description: Null once the game is over, and where the counts of stones do not tell.
        winning_points: {$ref: "#/components/schemas/WinningPoints"}
        unstoppable: {$ref: "#/components/schemas/Unstoppable"}
        board: {$ref: "#/components/schemas/Board"}
        key: {$ref: "#/components/schemas/Key"}
        forbidden: {$ref: "#/components/schemas/ForbiddenPoints"}
        shapes: {$ref: "#/components/schemas/ShapesByColor"}
    ShapesByColor:
      type: object
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Shapes"}
        white: {$ref: "#/components/schemas/Shapes"}

    # /v1/game and /v1/convert

    Format:
      type: string
      enum: [moves, psq, sgf, rif, sav, playok, lib, pos, c5, renjuoffline, bdt]
      description: |
        Move lists and sheets, Piskvork, SGF, the RenjuNet XML database, Yixin-Board, PlayOK's text, a RenLib
        library, `.pos`, the Chinese competition's C5, RenjuOffline's XML, or `.bdt`.
    FormatChoice:
      type: string
      enum: [auto, moves, psq, sgf, rif, sav, playok, lib, pos, c5, renjuoffline, bdt]
      description: The file's format. By default it is detected from the content.
    WrittenFormat:
      type: string
      enum: [sgf, psq, moves, lib, pos, sav]
      description: |
        The format to write; it is required, in the query or the body. `sgf` and `moves` hold many games, `lib`
        merges them into one tree, in which equal games become one, and the rest hold one.
    Variations:
      type: boolean
      description: If true, every line of an SGF tree or a library, from the root to a leaf, is a game of its own, main line first.
    WithKeys:
      type: boolean
      description: If true, each report has `keys`.
    Encoding:
      type: string
      examples: [gbk, windows-1251]
      description: |
        A WHATWG label. It overrules what the file declares, but for a byte-order mark, and no encoding is then guessed.
        It has no bearing on a binary format, or on a `record` inside JSON.
    Termination:
      type: string
      enum: [resignation, time, forfeit, agreement]
      description: How the recorded result came about off the board. `agreement` goes with a draw, and the others with a win. More may be added.
    Detail:
      type: string
      description: Text as the file gives it. A long one is cut to 256 bytes, ending in `…`.
    GameRequest:
      type: object
      required: [record]
      additionalProperties: false
      properties:
        record: {type: string, description: The text of the file.}
        format: {$ref: "#/components/schemas/FormatChoice"}
        variations: {$ref: "#/components/schemas/Variations"}
        encoding: {$ref: "#/components/schemas/Encoding"}
        keys: {$ref: "#/components/schemas/WithKeys"}
        rules:
          $ref: "#/components/schemas/Rules"
          description: By default the file's own rules, else `default_rules`.
        default_rules:
          $ref: "#/components/schemas/Rules"
          description: The rules of the games that state none. By default `renju`.
        on_forbidden:
          $ref: "#/components/schemas/OnForbidden"
          description: By default the file's own policy, else `lose`.
        draw_after:
          $ref: "#/components/schemas/DrawAfter"
          description: By default the file's own limit, else none.
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    ConvertRequest:
      type: object
      description: Give `record`, or one game as `position`. The fields from `players` to `symmetry` go only with `position`.
      additionalProperties: false
      properties:
        to: {$ref: "#/components/schemas/WrittenFormat"}
        record: {type: string, description: The text of the file.}
        position:
          $ref: "#/components/schemas/Position"
          description: One game, which must have `moves` or a `setup`.
        players: {$ref: "#/components/schemas/PlayerNames"}
        recorded_result: {$ref: "#/components/schemas/RecordedResult"}
        termination: {$ref: "#/components/schemas/Termination"}
        event: {$ref: "#/components/schemas/Detail"}
        round: {$ref: "#/components/schemas/Detail"}
        date: {$ref: "#/components/schemas/Detail"}
        procedure: {$ref: "#/components/schemas/Procedure"}
        actions:
          type: array
          description: All the actions of the opening, so far as the game went. They must be legal under `procedure`, and place the stones that the moves begin with.
          items: {$ref: "#/components/schemas/Action"}
        symmetry: {$ref: "#/components/schemas/Symmetry"}
        format: {$ref: "#/components/schemas/FormatChoice"}
        variations: {$ref: "#/components/schemas/Variations"}
        encoding: {$ref: "#/components/schemas/Encoding"}
        rules:
          $ref: "#/components/schemas/Rules"
          description: By default the file's own rules, else `renju`.
        on_forbidden:
          $ref: "#/components/schemas/OnForbidden"
          description: By default the file's own policy, else `lose`.
        draw_after:
          $ref: "#/components/schemas/DrawAfter"
          description: By default the file's own limit, else none.
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    PlayerNames:
      type: object
      description: The players of `position`.
      additionalProperties: false
      properties:
        black: {type: string}
        white: {type: string}
    RecordedResult:
      type: string
      enum: [black_wins, white_wins, draw]
    GameAnswer:
      type: object
      required: [format, games]
      properties:
        format: {$ref: "#/components/schemas/Format"}
        games: {type: array, items: {$ref: "#/components/schemas/GameEntry"}}
    GameEntry:
      oneOf:
        - $ref: "#/components/schemas/GameReport"
        - $ref: "#/components/schemas/UnreadableGame"
      discriminator:
        propertyName: kind
        mapping:
          game: "#/components/schemas/GameReport"
          error: "#/components/schemas/UnreadableGame"
    GameReport:
      type: object
      required: [kind, line, moves, rules, status, winning_points, fouls, result_conflicts]
      properties:
        kind: {type: string, enum: [game]}
        line: {type: integer, description: "The line of the file on which the game starts, from 1."}
        id: {type: string, description: "The file's own id for the game, where it gives one. It is cut short as a name is."}
        event: {$ref: "#/components/schemas/Detail"}
        round: {$ref: "#/components/schemas/Detail"}
        date: {$ref: "#/components/schemas/Detail"}
        procedure:
          $ref: "#/components/schemas/Procedure"
          description: The opening procedure that the file names.
        actions:
          type: array
          description: The actions of the opening, where the file holds them all.
          items: {$ref: "#/components/schemas/Action"}
        symmetry: {$ref: "#/components/schemas/Symmetry"}
        on_forbidden:
          $ref: "#/components/schemas/OnForbidden"
          description: The policy that the file states. The game is judged under it, unless the request gives its own.
        draw_after:
          $ref: "#/components/schemas/DrawAfter"
          description: The limit that the file states. The game is judged under it, unless the request gives its own.
        players: {$ref: "#/components/schemas/Players"}
        setup: {$ref: "#/components/schemas/RecordedSetup"}
        moves:
          $ref: "#/components/schemas/Points"
          description: All the moves read, judged or not.
        keys:
          type: array
          description: If they were asked for, one for the board after each move that was applied.
          items: {$ref: "#/components/schemas/Key"}
        rules: {$ref: "#/components/schemas/Rules"}
        opening: {$ref: "#/components/schemas/OpeningName"}
        status: {$ref: "#/components/schemas/Status"}
        end: {$ref: "#/components/schemas/End"}
        decided_at: {type: integer, minimum: 1, description: "The ply that settled the game on the board, from 1."}
        winning_points: {$ref: "#/components/schemas/WinningPoints"}
        unstoppable: {$ref: "#/components/schemas/Unstoppable"}
        fouls:
          type: array
          description: The illegal moves. Judging stops at the first that is not applied.
          items: {$ref: "#/components/schemas/Foul"}
        recorded_result:
          $ref: "#/components/schemas/RecordedResult"
          description: The result that the file gives, if it gives one.
        termination: {$ref: "#/components/schemas/Termination"}
        result_conflicts:
          type: boolean
          description: True when the board settled the game otherwise. A resignation or a time-out is no conflict.
        warnings:
          type: array
          description: What was passed over or guessed, or looks wrong. It is left out when there is nothing.
          items: {$ref: "#/components/schemas/Warning"}
    Warning:
      type: object
      required: [code, message]
      properties:
        code:
          type: string
          enum: [text_skipped, may_continue, rules_assumed, encoding_guessed, loser_could_win, opening_illegal]
          description: |
            - `text_skipped`: a line, cell, property or drawn board that might have held moves was passed over. The message quotes it.
            - `may_continue`: a line reads as a game, but looks like the rest of the one before.
            - `rules_assumed`: the rules are a guess, and the verdict depends on it.
            - `encoding_guessed`: the encoding of a name or a detail is a close call.
            - `loser_could_win`: the recorded loser is to move and has a winning point, and did not lose on time or by forfeit.
            - `opening_illegal`: a stone, a pass or an action breaks the procedure that the file names. The message names the stone.

            More may be added.
        line: {type: integer, description: "The line of the file, from 1, where the warning has one."}
        message: {type: string}
    Players:
      type: object
      description: There where the file names either player. A missing name is empty, and a long one is cut to 256 bytes, ending in `…`.
      required: [black, white]
      properties:
        black: {type: string}
        white: {type: string}
    RecordedSetup:
      type: object
      description: There where the game does not begin with Black on the empty board. Send it as a position's `setup`, with `moves`.
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Points"}
        white: {$ref: "#/components/schemas/Points"}
        to_move: {$ref: "#/components/schemas/Color"}
    Foul:
      type: object
      required: [ply, point, reason]
      properties:
        ply: {type: integer, minimum: 1}
        point: {$ref: "#/components/schemas/Point"}
        reason: {$ref: "#/components/schemas/Reason"}
    UnreadableGame:
      type: object
      description: One game that could not be read. The others are still judged.
      required: [kind, error]
      properties:
        kind: {type: string, enum: [error]}
        error: {$ref: "#/components/schemas/Problem"}

    # /v1/solve and /v1/solve/moves

    SolveMode:
      type: string
      enum: [vcf, vct]
      description: |
        - `vcf`, the default: every move of the attacker makes a four.
        - `vct`: every move makes a four, or would leave a `vcf` if the defender passed. Under
          `max_moves`, that `vcf` must fit into the moves that remain.
    SolveRequest:
      type: object
      required: [position]
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/Position"}
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        mode: {$ref: "#/components/schemas/SolveMode"}
        max_moves:
          type: integer
          minimum: 1
          description: The most stones that the attacker may use, the winning one included. By default any number.
        max_nodes:
          type: integer
          minimum: 1
          description: The budget of the search, up to the server's cap. The default takes about a second.
        any_line:
          type: boolean
          description: If true, the search stops at the first proof, and does not go on to the shortest.
        move:
          $ref: "#/components/schemas/Point"
          description: Asks whether this move forces a win of that `mode`. It counts towards `max_moves`.
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    SolveAnswer:
      oneOf:
        - $ref: "#/components/schemas/SolveWin"
        - $ref: "#/components/schemas/SolveNone"
        - $ref: "#/components/schemas/SolveUnknown"
      discriminator:
        propertyName: result
        mapping:
          win: "#/components/schemas/SolveWin"
          none: "#/components/schemas/SolveNone"
          unknown: "#/components/schemas/SolveUnknown"
    SolveFacts:
      type: object
      description: The fields of every answer of the solver.
      required: [color, rules, mode, nodes]
      properties:
        color:
          $ref: "#/components/schemas/ColorOrNobody"
          description: The attacker, who is the side to move. In a game that is over there is none, and the result is `none`.
        rules: {$ref: "#/components/schemas/Rules"}
        mode: {$ref: "#/components/schemas/SolveMode"}
        relies_on_bans: {$ref: "#/components/schemas/ReliesOnBans"}
        nodes: {type: integer, description: How much of the budget was spent.}
    ReliesOnBans:
      type: boolean
      description: |
        The search never lets Black play a forbidden point. This is true where `on_forbidden: ignore` would let
        such a move stand, and one might change the answer. Otherwise it is left out.
    SolveWin:
      allOf:
        - $ref: "#/components/schemas/SolveFacts"
        - type: object
          required: [result, line, end, shortest]
          properties:
            result: {type: string, enum: [win]}
            line:
              $ref: "#/components/schemas/Points"
              description: |
                Both sides' moves up to the one that ends the game. The defender blocks
                legally when it can; only when every block is forbidden does the line end with one.
            end:
              type: string
              enum: [five, overline, forbidden_move]
              description: "How the line ends. `forbidden_move`, Black's forbidden block, is no win under `on_forbidden: ignore`."
            shortest:
              type: boolean
              description: Whether it is proved that no quicker win of this kind exists; with `move`, none that starts with it.
            reply:
              $ref: "#/components/schemas/Point"
              description: |
                With `move`, which `line` then starts with: the defence that a puzzle page should play.
                It is left out when the move ends the game or no legal block exists.
    SolveNone:
      description: It is proved that there is no such win.
      allOf:
        - $ref: "#/components/schemas/SolveFacts"
        - type: object
          required: [result]
          properties:
            result: {type: string, enum: [none]}
            why:
              type: string
              enum: [illegal, no_threat, defended]
              description: With `move`, whether it may not be played, is no move of that `mode`, or has a defence.
            refutation:
              $ref: "#/components/schemas/Point"
              description: For `defended`, a legal reply after which no such win is left.
    SolveUnknown:
      description: The budget ran out.
      allOf:
        - $ref: "#/components/schemas/SolveFacts"
        - type: object
          required: [result]
          properties:
            result: {type: string, enum: [unknown]}
    SolveMovesRequest:
      type: object
      required: [position, find]
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/Position"}
        find: {$ref: "#/components/schemas/MoveKind"}
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        mode: {$ref: "#/components/schemas/SolveMode"}
        max_moves:
          type: integer
          minimum: 1
          description: As in `/v1/solve`. For `threats` and `defences` it counts from after the move.
        max_nodes:
          type: integer
          minimum: 1
          description: The budget of the whole request, up to the server's cap. The default takes about a second.
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    MoveKind:
      type: string
      enum: [wins, threats, defences]
      description: |
        The legal moves to list:
        - `wins`: those for which `/v1/solve` with that `move` says `win`.
        - `threats`: those after which the mover would have such a win if the opponent passed.
        - `defences`: those after which the opponent has no such win.
    SolveMovesAnswer:
      type: object
      description: Three lists that share no point. A legal move in none of them is proved not to belong.
      required: [moves, forcing, undecided, nodes]
      properties:
        moves:
          $ref: "#/components/schemas/Points"
          description: The moves that are proved to belong.
        forcing:
          $ref: "#/components/schemas/Points"
          description: For `threats` and `defences`, the moves that make a four or win, which are not searched.
        undecided:
          $ref: "#/components/schemas/Points"
          description: The moves that the budget did not settle.
        relies_on_bans: {$ref: "#/components/schemas/ReliesOnBans"}
        nodes: {type: integer, description: How much of the budget was spent.}

    # /v1/review

    ReviewRequest:
      type: object
      required: [position]
      additionalProperties: false
      properties:
        position:
          $ref: "#/components/schemas/Position"
          description: The game, as `moves`, which may go on from a `setup`.
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        max_nodes:
          type: integer
          minimum: 1
          description: The budget for the whole game, up to the server's cap. The default takes about a second.
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    ReviewAnswer:
      type: object
      required: [plies, nodes]
      properties:
        plies: {type: array, description: One for each move., items: {$ref: "#/components/schemas/ReviewedPly"}}
        next: {$ref: "#/components/schemas/NextPly"}
        winning_from: {$ref: "#/components/schemas/WinningFrom"}
        relies_on_bans: {$ref: "#/components/schemas/ReliesOnBans"}
        nodes: {type: integer, description: How much of the budget was spent.}
    ReviewedPly:
      type: object
      required: [ply, move, color, result, mistakes, undecided]
      properties:
        ply: {type: integer, description: Counted from 1.}
        move: {$ref: "#/components/schemas/Point"}
        color: {$ref: "#/components/schemas/Color"}
        result: {$ref: "#/components/schemas/HasWin"}
        line:
          $ref: "#/components/schemas/Points"
          description: For a `win`, both sides' moves to the end. It need not be the shortest.
        mistakes: {type: array, description: Those that are proved., items: {$ref: "#/components/schemas/Mistake"}}
        undecided:
          type: array
          description: The kinds of mistake that the budget could neither prove nor rule out, where the win that they rest on is proved.
          items: {$ref: "#/components/schemas/MistakeKind"}
    NextPly:
      type: object
      description: The turn after the last move, unless the game is over. While its result is `unknown`, that move may have allowed a win.
      required: [color, result]
      properties:
        color: {$ref: "#/components/schemas/Color"}
        result: {$ref: "#/components/schemas/HasWin"}
        line: {$ref: "#/components/schemas/Points"}
    HasWin:
      type: string
      enum: [win, none, unknown]
      description: Whether the mover had a win before the move, as in a solve.
    Mistake:
      type: object
      required: [kind, defence]
      properties:
        kind: {$ref: "#/components/schemas/MistakeKind"}
        defence:
          $ref: "#/components/schemas/Points"
          description: |
            Any number of the defender's fours, each with its block, and then one move that makes no four and leaves
            the attacker a proved `none`. That move is a pass only if no stone was found to do. Or it is a winning line of
            the defender's own. It is empty for a win that was missed by a foul that loses the game.
    MistakeKind:
      type: string
      enum: [missed_win, allowed_win]
      description: |
        This list may grow.
        - `missed_win`: the mover had a win. The `defence` is the opponent's, after the move.
        - `allowed_win`: after the move the opponent has a win, or has won by its foul. The `defence` is the mover's, in place of the move.
    WinningFrom:
      type: object
      description: |
        The side that ends the moves holding a win. That is the side to move, if it has a proved one. Otherwise it is the
        last mover, if that move won or provably kept a win. After a foul that loses, it is White, if White's move before
        that provably kept a win. In any other case the field is left out, which proves nothing.
      required: [color, ply, exact]
      properties:
        color: {$ref: "#/components/schemas/Color"}
        ply: {type: integer, description: From this ply on it had a win at each of its turns. It may be one past the last move.}
        exact: {type: boolean, description: "Whether its turn before that is a proved `none`, or there was no such turn."}

    # /v1/opening

    Procedure:
      type: string
      description: More may be added.
      enum: [center, pro, long-pro, swap-first, swap, swap2, rif, yamaguchi, tarannikov,
        soosyrv-4, soosyrv-5, soosyrv-7, soosyrv-8, soosyrv-10, taraguchi-5, taraguchi-7, taraguchi-10]
    Player:
      type: string
      enum: [first, second]
      description: "`first` opens, and holds Black until a swap."
    OpeningName:
      type: object
      description: There when the first three moves are one of the 26 openings, in any orientation.
      required: [code, name]
      properties:
        code: {type: string, examples: [D8]}
        name: {type: string, examples: [Shogetsu]}
    OpeningRequest:
      type: object
      required: [procedure]
      additionalProperties: false
      properties:
        procedure: {$ref: "#/components/schemas/Procedure"}
        actions:
          type: array
          description: The actions so far. With none, the answer has the first turn.
          items: {$ref: "#/components/schemas/Action"}
        symmetry: {$ref: "#/components/schemas/Symmetry"}
        rules: {$ref: "#/components/schemas/Rules"}
        on_forbidden: {$ref: "#/components/schemas/OnForbidden"}
        draw_after: {$ref: "#/components/schemas/DrawAfter"}
        notation: {$ref: "#/components/schemas/Notation"}
        language: {$ref: "#/components/schemas/Language"}
    Symmetry:
      type: string
      enum: [shape, board]
      description: |
        When two offers are the same. Under `shape`, the default, a rotation or mirror image
        plus a shift turns one five-stone position into the other. Under `board`, one of
        the eight symmetries about h8 does.
    Action:
      description: What a player did. Naming the `player` has the turn checked.
      oneOf:
        - $ref: "#/components/schemas/MoveAction"
        - $ref: "#/components/schemas/SwapAction"
        - $ref: "#/components/schemas/DeclareAction"
        - $ref: "#/components/schemas/OfferAction"
        - $ref: "#/components/schemas/ChooseAction"
        - $ref: "#/components/schemas/AddAction"
      discriminator:
        propertyName: type
        mapping:
          move: "#/components/schemas/MoveAction"
          swap: "#/components/schemas/SwapAction"
          declare: "#/components/schemas/DeclareAction"
          offer: "#/components/schemas/OfferAction"
          choose: "#/components/schemas/ChooseAction"
          add: "#/components/schemas/AddAction"
    MoveAction:
      type: object
      required: [type, point]
      additionalProperties: false
      properties:
        type: {type: string, enum: [move]}
        player: {$ref: "#/components/schemas/Player"}
        point: {$ref: "#/components/schemas/Point"}
    SwapAction:
      type: object
      required: [type, swap]
      additionalProperties: false
      properties:
        type: {type: string, enum: [swap]}
        player: {$ref: "#/components/schemas/Player"}
        swap: {type: boolean}
    DeclareAction:
      type: object
      required: [type, count]
      additionalProperties: false
      properties:
        type: {type: string, enum: [declare]}
        player: {$ref: "#/components/schemas/Player"}
        count: {type: integer}
    OfferAction:
      type: object
      required: [type, points]
      additionalProperties: false
      properties:
        type: {type: string, enum: [offer]}
        player: {$ref: "#/components/schemas/Player"}
        points: {$ref: "#/components/schemas/PointList"}
    ChooseAction:
      type: object
      required: [type, point]
      additionalProperties: false
      properties:
        type: {type: string, enum: [choose]}
        player: {$ref: "#/components/schemas/Player"}
        point: {$ref: "#/components/schemas/Point"}
    AddAction:
      type: object
      required: [type, points]
      additionalProperties: false
      properties:
        type: {type: string, enum: [add]}
        player: {$ref: "#/components/schemas/Player"}
        points: {$ref: "#/components/schemas/PointList"}
    Choice:
      description: A type of action that is allowed now, and its limits.
      oneOf:
        - $ref: "#/components/schemas/MoveChoice"
        - $ref: "#/components/schemas/SwapChoice"
        - $ref: "#/components/schemas/DeclareChoice"
        - $ref: "#/components/schemas/OfferChoice"
        - $ref: "#/components/schemas/ChooseChoice"
        - $ref: "#/components/schemas/AddChoice"
      discriminator:
        propertyName: type
        mapping:
          move: "#/components/schemas/MoveChoice"
          swap: "#/components/schemas/SwapChoice"
          declare: "#/components/schemas/DeclareChoice"
          offer: "#/components/schemas/OfferChoice"
          choose: "#/components/schemas/ChooseChoice"
          add: "#/components/schemas/AddChoice"
    MoveChoice:
      type: object
      required: [type, color]
      properties:
        type: {type: string, enum: [move]}
        color:
          $ref: "#/components/schemas/Color"
          description: The colour of the stone.
        within:
          type: integer
          description: How far from h8 the stone may go on each axis. It is left out when the stone may go as far as the edge.
        beyond:
          type: integer
          description: Where it is given, the stone must go further than this from h8 on one axis at least. 2 is outside the central 5×5.
    SwapChoice:
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [swap]}
    DeclareChoice:
      type: object
      required: [type, min, max]
      properties:
        type: {type: string, enum: [declare]}
        min: {type: integer}
        max: {type: integer}
    OfferChoice:
      type: object
      required: [type, count]
      properties:
        type: {type: string, enum: [offer]}
        count: {type: integer}
    ChooseChoice:
      type: object
      required: [type, points]
      properties:
        type: {type: string, enum: [choose]}
        points: {$ref: "#/components/schemas/Points"}
    AddChoice:
      type: object
      required: [type, count]
      properties:
        type: {type: string, enum: [add]}
        count: {type: integer}
    OpeningAnswer:
      type: object
      required: [legal, done, moves, black_player, turn]
      properties:
        legal:
          type: boolean
          description: If false, `at`, `reason` and `message` say why, and the rest is the state before that action.
        at: {type: integer, minimum: 0, description: "The index of the illegal action, from 0."}
        reason:
          type: string
          enum: [out_of_turn, not_allowed_now, off_board, occupied, outside_zone, wrong_count, not_offered, symmetric_offers]
          description: |
            The first of these that fits the action or any of its points.
            - `out_of_turn`: it names the wrong `player` while the opening is in progress.
            - `not_allowed_now`: its type is not in `turn.actions`, it is a pass, or it comes after `done`.
            - `off_board`: the board has no such point.
            - `occupied`: the point has a stone on it, or is added twice.
            - `outside_zone`: the move is further from h8 than `within`, or not further than `beyond`.
            - `wrong_count`: it offers or adds the wrong number of points, or declares a number outside `min` to `max`.
            - `not_offered`: the point chosen is not among the offers.
            - `symmetric_offers`: it offers symmetric points, or one point twice.
        message: {type: string, description: What to tell the player.}
        symmetric:
          type: array
          description: For `symmetric_offers`, the groups of offers that are the same.
          items: {$ref: "#/components/schemas/Points"}
        done: {type: boolean}
        moves: {$ref: "#/components/schemas/Points"}
        offers:
          $ref: "#/components/schemas/Points"
          description: The fifth moves offered. They stay in the answer once made.
        black_player: {$ref: "#/components/schemas/Player"}
        opening: {$ref: "#/components/schemas/OpeningName"}
        turn: {$ref: "#/components/schemas/Turn"}
    Turn:
      type: object
      description: Who acts next. When `done`, it names who plays on, and has no actions.
      required: [player, color, actions]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        color:
          $ref: "#/components/schemas/Color"
          description: The colour that the player holds.
        actions: {type: array, items: {$ref: "#/components/schemas/Choice"}}

    # Errors

    Problem:
      type: object
      description: An error in the form of RFC 9457.
      required: [status, title, code, detail]
      properties:
        status: {type: integer}
        title: {type: string}
        code:
          type: string
          description: The stable name of the problem. `internal`, with status 500, is a fault of the server.
          enum:
            - bad_json
            - not_found
            - method_not_allowed
            - timeout
            - too_large
            - unsupported_encoding
            - unknown_field
            - invalid_value
            - bad_point
            - bad_board
            - to_move_required
            - impossible_position
            - illegal_history
            - unreadable_record
            - rate_limited
            - internal
            - overloaded
        detail: {type: string, description: The cause and the cure.}
        pointer: {type: string, description: "The JSON pointer of the field at fault, where one is."}
        ply: {type: integer, description: "For `illegal_history`, the move at fault, from 1."}
        reason: {$ref: "#/components/schemas/Reason"}
        line: {type: integer, description: "For a game file, the line at fault, from 1."}
