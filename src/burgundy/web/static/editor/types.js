/** The shapes of `web/editor/`: see `layout.py`, `report.py` and `advice.py`. */

/**
 * @typedef {object} Holdings
 * @property {{kind: string, cards: string[]}[]} estate
 * @property {number} all_seven
 * @property {string[]} projects
 * @property {number} workers
 * @property {number} silver
 * @property {number} points
 * @property {string[]} goods
 * @property {string[]} sold
 * @property {string[]} animals
 */

/** @typedef {"goods" | "animals"} Sort */

/**
 * @typedef {object} Layout
 * @property {object | null} edition
 * @property {object} options
 * @property {number} players
 * @property {number} seat
 * @property {string} round
 * @property {number} turn
 * @property {number} to_move
 * @property {number} first_seat
 * @property {number} start_card
 * @property {boolean} sold_this_round
 * @property {boolean} played
 * @property {boolean} bought
 * @property {string[]} hand
 * @property {string[]} offer
 * @property {{row: number, card: string}[]} display
 * @property {Record<string, Holdings>} owners
 * @property {Record<string, string>} first_triples
 * @property {Record<string, {tops: (string | null)[], sizes: number[] | null}>} piles
 * @property {string[]} discard
 * @property {{asked: string[], over: boolean} | null} moment
 */

/**
 * @typedef {object} Box
 * @property {string[]} cards
 * @property {string[]} goods
 * @property {string[]} animals
 * @property {string} edition
 * @property {boolean} is_own
 * @property {string | null} difficulty
 * @property {Record<string, number>} aarons_cards By round.
 * @property {number[]} all_sevens
 */

/** @typedef {{place: string, message: string, card: string | null, is_unfinished: boolean}} Fault */
/** @typedef {{text: string, link: string}} Position */

/**
 * @typedef {object} Report
 * @property {Box} box
 * @property {Record<string, string[]>} contested_triples
 * @property {string[]} may_hold_all_seven
 * @property {{scores: Record<string, number>, all_sevens: Record<string, number>, hand: number,
 *   supply: number} | null} table
 * @property {Fault | null} fault
 * @property {Position | null} position
 */

/**
 * @typedef {object} Scene All that is drawn.
 * @property {Layout} layout
 * @property {Report} report It may be a tap behind.
 * @property {Fault | null} fault The one to show.
 */

/**
 * @typedef {object} Plan
 * @property {{kinds: string[], rounds: string[], turns: number, players: number, dice: number,
 *   hand: number, offer: number, difficulties: Record<string, object>}} choices
 * @property {Layout} empty
 * @property {Layout | null} opened
 * @property {Report} report
 * @property {boolean} links_reach_others
 */

/**
 * @typedef {object} Line
 * @property {{move: string, label: string, die?: number, card?: string, pile?: Sort}[]} steps
 * @property {string[]} reasons
 * @property {{name: string, value: string, range: string}[]} figures
 */

/** @typedef {{lines: Line[], note: string}} Advice */

export {};
