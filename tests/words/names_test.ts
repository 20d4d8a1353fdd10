import { assertEquals } from "@std/assert";
import { inLanguage, startSpeaking } from "../../server/site/language.ts";
import { shownName } from "../../words/names.ts";

const NAMES = {
  "Bot 10": "Ƀöţ 10",
  "Bot 4 (2)": "Ƀöţ 4 (2)",
  "Easy bot": "Éåšý ƀöţ",
  "Hard bot 2": "Ĥåŕð ƀöţ 2",
  "Player 2": "Þļåýéŕ 2",
  "You": "Ýöû",
  "Someone": "Šöɱéöñé",
  "Ana": "Ana",
  "Bot 007": "Bot 007",
  "Player 2 rules": "Player 2 rules",
};

Deno.test("a made-up name is shown in the reader's language, and anyone's own as it is", () => {
  startSpeaking();
  for (const [name, shown] of Object.entries(NAMES)) {
    assertEquals(inLanguage("en", () => shownName(name)), name);
    assertEquals(inLanguage("en-XA", () => shownName(name)), shown);
  }
});
