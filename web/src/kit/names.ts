/** Right-to-left letters, and the controls that old names may hold. */
const TURNS_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069]|\p{sc=Adlam}/u;

/** A name that can stand in any sentence without reordering the words round it. */
export const isolated = (name: string) => (TURNS_TEXT.test(name) ? `\u2068${name}\u2069` : name);
