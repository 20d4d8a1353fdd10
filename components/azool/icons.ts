/** Drawings for `Icon` that only Azool uses. */
export const BAG = "M9 7 7 3h10l-2 4zm0 0c-3 3-5 6-5 9 0 4 3 5 8 5s8-1 8-5c0-3-2-6-5-9";
export const LID = "M3 12l3-6h12l3 6v7H3zm0 0h18";
export const OPEN = "M3 19V5h6l2 3h10v11z";
export const SKIP = "m5 5 8 7-8 7zm13 0v14";
export const CROWN = "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z";
export const SLIP_MARK = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20m0 5v6m0 4v.1";
