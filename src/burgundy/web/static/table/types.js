/** What the server's presenter sends, and what the drawing code is given. */

/** @typedef {Record<string, number>} Terms Such as `{workers: 1, silver: 2}`. */

/**
 * @typedef {object} Choice A legal move, and the spot on the table that makes it.
 * @property {string} move
 * @property {string} verb
 * @property {string} spot Such as "display:3:ship4", "workers" or "tray".
 * @property {string} label
 * @property {number} cost In workers.
 * @property {boolean} final It cannot be undone.
 * @property {string} [warning] To be confirmed first.
 * @property {boolean} [switches] It takes the place of the hand card just played.
 * @property {string} [card]
 * @property {string} [stack]
 * @property {Terms} [terms]
 */

/**
 * @typedef {object} Stacks An estate's cards of one kind.
 * @property {string} kind
 * @property {string[]} open
 * @property {string[][]} triples
 */

/**
 * @typedef {object} Owner A player or Aaron.
 * @property {number | "aaron"} seat
 * @property {string} name
 * @property {Record<string, number>} score By source, and the `total`.
 * @property {Stacks[]} estate Only the kinds that it has.
 * @property {string[]} fresh Cards that came since the viewer's last turn.
 */

/**
 * @typedef {object} Holdings
 * @property {number} seat
 * @property {number} workers
 * @property {number} silver
 * @property {string[]} goods
 * @property {string[]} animals
 * @property {string[]} projects
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {boolean} start_card
 */

/** @typedef {Owner & Holdings} Player */
/** @typedef {Owner & {lead: number, demand: string, coming: string}} Aaron */
/** @typedef {{sort: string, number: number, top: string | null, size: number}} Pile */
/** @typedef {{row: number, card: string, seat: number}} Taken */
/** @typedef {{text: string, kind: string, seat: number | null}} Entry */

/**
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} reason
 * @property {(number | "aaron")[]} winners
 */

/**
 * @typedef {object} Table A position, as one viewer may know it.
 * @property {string} round
 * @property {string[]} rounds
 * @property {number} turn
 * @property {number} turns
 * @property {number | null} to_move
 * @property {number | null} seat The viewer's.
 * @property {number} front The seat that is drawn nearest.
 * @property {Record<string, number>} worth Each kind's triple, in the kinds' order.
 * @property {Player[]} players
 * @property {Aaron | null} aaron
 * @property {string[][]} display
 * @property {Taken[]} taken What others took since the viewer's last turn.
 * @property {Pile[]} piles
 * @property {number} deck
 * @property {number} buy_price
 * @property {string[]} discard The latest card last.
 * @property {{round: Terms[], first: string[], seven: number[]}} bonuses
 * @property {string} prompt
 * @property {string | null} decision The viewer's own.
 * @property {string | null} die The icon of the die that the viewer is acting with.
 * @property {string | null} picked The hand card whose action is being chosen.
 * @property {string[]} offer
 * @property {Choice[]} choices
 * @property {Record<string, string>} reasons Why a spot is out of reach.
 * @property {boolean} only_end Nothing is left to decide, and the game is not at stake.
 * @property {Entry[]} log
 * @property {number} news_from Where in the log the viewer's last turn ended.
 * @property {Result | null} result
 */

/**
 * @typedef {object} Extras What a live table adds to a position.
 * @property {string | null} [opened] The spot whose several moves are in the tray.
 * @property {string | null} [hinted] The move that a hint points at.
 * @property {boolean} [canUndo] Given only where there is a seat to play.
 * @property {Record<number, string>} [status] A word about a seat, such as "away".
 * @property {string[]} [tags] Such as the difficulty.
 * @property {Node[]} [before] Controls at the start of the top bar.
 * @property {Node[]} [after] Controls at its end.
 * @property {Node} [cover] Lies over the hand.
 */

/** @typedef {Extras & {table: Table}} Scene */

/**
 * @typedef {object} HostedSeat
 * @property {number} number
 * @property {boolean} person A person's seat, and taken.
 * @property {boolean} open
 * @property {boolean} mine
 * @property {boolean} resigned
 * @property {boolean} stand_in A bot is playing for its owner.
 * @property {number | null} idle_at From when the creator may hand it to a bot, in epoch seconds.
 */

/**
 * @typedef {object} Hosting What a hosted table has besides its position.
 * @property {string} kind
 * @property {HostedSeat[]} seats
 * @property {string[]} tags
 * @property {boolean} can_undo
 * @property {boolean} hints
 * @property {boolean} hinted
 * @property {boolean} is_creator
 * @property {boolean} shared
 * @property {boolean} can_keep_playing
 * @property {string | null} rematch_id
 * @property {string | null} seed
 * @property {string[]} [moves] In a tutorial.
 */

/**
 * @typedef {object} State One message from the server.
 * @property {string} id
 * @property {number} version
 * @property {number} revision
 * @property {number | null} seat
 * @property {number | null} hand_over
 * @property {number} log_from
 * @property {number} settled_events
 * @property {string} build
 * @property {Table & {hosting: Hosting}} table
 */

export {};
