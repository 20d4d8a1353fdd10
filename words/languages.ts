export interface Language {
  /** What it calls itself. */
  name: string;
  /** For `Intl`, where the language's code alone does not say enough. */
  locale?: string;
  dir?: "rtl";
}

/** Each language has a folder of catalogs, named by its code. */
export const LANGUAGES: Record<string, Language> = {
  en: { name: "English" },
  es: { name: "Español" },
  pt: { name: "Português" },
  fr: { name: "Français" },
  de: { name: "Deutsch" },
  ja: { name: "日本語" },
  zh: { name: "中文" },
  ar: { name: "العربية", locale: "ar-u-nu-latn", dir: "rtl" },
};

/** English with an accent on every letter, which shows up any text that is in no catalog. No menu offers it. */
export const PSEUDO_LANGUAGE = "en-XA";
