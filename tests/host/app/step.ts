export const STEP = 7;
