// How much can be typed, in UTF-16 code units, of which one emoji can take eleven.

export const LONGEST_NAME = 40;
/** A long sentence. */
export const LONGEST_MOMENT = 200;
/** A paragraph on a unit's card. The diary is the place for stories. */
export const LONGEST_UNIT_WORDS = 500;
/** A page of a child's handwriting, several times over. */
export const LONGEST_ENTRY_WORDS = 4000;
