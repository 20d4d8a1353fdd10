/** Counted nouns, and other phrases that many messages share. */

/** Nominative, accusative or genitive. A feminine noun is written alike in the last two. */
type Case = "nom" | "acc" | "gen";

/** Writes a regular noun's six forms, as in حركة واحدة، حركتان، 3 حركات، 11 حركة. */
function counter(singular: string, plural: string): (argument: string, nounCase?: Case) => string {
  const isFeminine = singular.endsWith("ة"), stem = singular.replace(/ة$/, "ت");
  const accusative = isFeminine ? singular : `${singular}ًا`;
  return (argument, nounCase = "gen") => {
    const masculineOne = nounCase === "acc" ? `${accusative} واحدًا` : `${singular} واحد`;
    const one = isFeminine ? `${singular} واحدة` : masculineOne;
    const two = stem + (nounCase === "nom" ? "ان" : "ين");
    return `{${argument}, plural, zero {# ${singular}} one {${one}} two {${two}} few {# ${plural}} many {# ${accusative}} other {# ${singular}}}`;
  };
}

export const nCells = counter("خانة", "خانات");
export const nCharacters = counter("حرف", "أحرف");
export const nColors = counter("لون", "ألوان");
export const nDays = counter("يوم", "أيام");
export const nDevices = counter("جهاز", "أجهزة");
export const nFactories = counter("مصنع", "مصانع");
export const nGames = counter("مباراة", "مباريات");
export const nHours = counter("ساعة", "ساعات");
export const nKeys = counter("مفتاح", "مفاتيح");
export const nLines = counter("سطر", "أسطر");
export const nMembers = counter("عضو", "أعضاء");
export const nMinutes = counter("دقيقة", "دقائق");
export const nMoves = counter("حركة", "حركات");
export const nPeople = counter("شخص", "أشخاص");
export const nPlayers = counter("لاعب", "لاعبين");
export const nPoints = counter("نقطة", "نقاط");
export const nRounds = counter("جولة", "جولات");
export const nRows = counter("صف", "صفوف");
export const nSeconds = counter("ثانية", "ثوانٍ");
export const nStars = counter("نجمة", "نجوم");
export const nTables = counter("طاولة", "طاولات");
export const nTiles = counter("بلاطة", "بلاطات");
export const nTries = counter("محاولة", "محاولات");
export const nWins = counter("انتصار", "انتصارات");

/** The noun alone, to follow a figure that is shown apart from it. */
export function unit(argument: string, singular: string, plural: string): string {
  return `{${argument}, plural, zero {${singular}} one {${singular}} two {${singular}} few {${plural}} many {${singular}} other {${singular}}}`;
}

/** Keeps a date, a path or a code in its own order among Arabic words. */
export function ltr(text: string): string {
  return `\u2066${text}\u2069`;
}

/** After a verb or a preposition, as is the next. */
export const MOVES = nMoves("moves");
export const CELLS = nCells("cells");
/** At the start of a sentence, or alone, as is the next. */
export const MOVES_NOM = nMoves("moves", "nom");
export const CELLS_NOM = nCells("cells", "nom");
export const WITH_HELP = "{withHelp, select, true { (بمساعدة)} other {}}";
export const HELPED = "{helped, select, true { (بمساعدة)} other {}}";
