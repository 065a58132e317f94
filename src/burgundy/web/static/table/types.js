/** What the server's presenter sends. tests/web/test_presenter_types.py holds the two together. */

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
 * @property {string} [card]
 * @property {string} [stack]
 * @property {Terms} [terms]
 */

/**
 * @typedef {object} Reach What a hand card can reach, once its `play` is made.
 * @property {string} move
 * @property {string} decision
 * @property {string} die
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {Record<string, string>} reasons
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

/**
 * @typedef {object} Race How Aaron stands.
 * @property {number} lead
 * @property {string} demand
 * @property {string} coming
 * @property {Turned[]} turned His cards of this round, in order. A gift is the player's points.
 * @property {string} saying
 */

/** @typedef {Owner & Holdings} Player */
/** @typedef {Owner & Race} Aaron */
/** @typedef {{card: string, stack: string, points: number, gift: number}} Turned */
/** @typedef {{kind: string, card: string | null}} Link */
/** @typedef {{sort: string, number: number, top: string | null, size: number}} Pile */
/** @typedef {{row: number, card: string, seat: number}} Taken */

/**
 * @typedef {object} Entry One event of the log.
 * @property {string} text
 * @property {string} kind
 * @property {number | null} seat Null for Aaron.
 * @property {string | null} card
 * @property {string | null} move The move that it is the first event of.
 */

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
 * @property {number[]} dealt How many cards each row had when the round began.
 * @property {Taken[]} taken What others took since the viewer's last turn.
 * @property {Pile[]} piles
 * @property {number} deck
 * @property {string[]} discard The latest card last.
 * @property {{round: Terms[], first: string[], seven: number[]}} bonuses
 * @property {string} prompt
 * @property {string | null} decision The viewer's own.
 * @property {string | null} die The icon of the die that the viewer is acting with.
 * @property {string[]} offer
 * @property {Choice[]} choices
 * @property {Record<string, string>} reasons Why a spot is out of reach.
 * @property {Reach[]} picks One for each `play` among the choices.
 * @property {boolean} only_end Nothing is left to decide, and the game is not at stake.
 * @property {Link[]} chain What the die in use has set off so far.
 * @property {Entry[]} log
 * @property {number} news_from Where in the log the viewer's last turn ended.
 * @property {Result | null} result
 */

/**
 * @typedef {object} HostedSeat
 * @property {number} number
 * @property {boolean} person A person's seat, and taken.
 * @property {boolean} open
 * @property {boolean} mine
 * @property {boolean} resigned
 * @property {boolean} stand_in A bot is playing for its owner.
 * @property {boolean} invited It is kept in a rematch for someone who has not accepted yet.
 * @property {boolean} can_be_freed
 */

/**
 * @typedef {object} Hosting What a hosted table has besides its position.
 * @property {string} kind
 * @property {string | null} errand What the table was opened for, such as `stage:7`.
 * @property {string | null} daily_date Whose daily deal it is, also in practice.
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
 * @property {Stage | null} stage
 */

/**
 * @typedef {object} Goal What one star of a stage asks for, and how far the game has come.
 * @property {string} text
 * @property {string} picture
 * @property {number} count
 * @property {number} target
 * @property {boolean} met
 * @property {boolean} earned The game is over, and has won this star.
 */

/**
 * @typedef {object} Stage A stage of the journey.
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {Goal[]} goals The first is to win.
 * @property {string} note When this game's goals earn stars.
 * @property {boolean} stars_at_stake The goals can still earn theirs: no hint, and no practice.
 * @property {{path: string, label: string}} guide
 * @property {{path: string, label: string, is_next: boolean}} way_on To the next stage, or the map.
 */

/**
 * @typedef {object} State One message from the server.
 * @property {"state"} type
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

/**
 * @typedef {object} Facts What the engine says of the pieces. Every page holds it.
 * @property {Record<string, string>} kinds Each face's.
 * @property {string[]} animals
 * @property {Record<string, number[]>} selling_dice For each colour of goods.
 * @property {number} triple
 * @property {number} projects
 * @property {number} buy_price
 * @property {number} convert_price
 * @property {number} convert_points
 * @property {number} action_silver
 * @property {number} restocked_workers
 * @property {number} first_triple_points
 */

export {};
