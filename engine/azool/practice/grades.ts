export const GRADES = 5;
