/** What counts as the second tap of a double tap, on any page. */

export const DEAF_MS = 400;
/** How far the second of two taps may stray from the first. */
export const SLIP_PIXELS = 12;
