import { Buffer } from "node:buffer";
import { browserTest } from "../../support/browser.ts";
import { kept } from "../flood/support.ts";

browserTest(
  "an error that arises in the browser names its cause in the reader's language",
  async ({ page, context, url }) => {
    await context.addCookies([{ name: "lang", value: "en-XA", url }]);
    const shows = (text: string) => page.getByText(text).first().waitFor();
    const upload = (text: string) =>
      page.setInputFiles("[type=file]", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

    await page.goto("/import");
    await page.fill("#text", "012\n01\n012");
    await shows("Ŕöŵ 2 ĥåš 2 çéļļš");
    await upload("PK\0");
    await shows("a.txt: Ţĥîš ƒîļé îš ñöţ ţéẋţ.");

    await page.goto("/azool/review#game=x");
    await shows("îš ðåɱåĝéð öŕ çûţ šĥöŕţ");
    await page.goto("/azool");
    await page.waitForSelector("[data-saved][data-ready]");
    await upload('{"players": 2}');
    await shows('Ļîñé 1: Ţĥé ƒîéļð "rounds" îš ɱîššîñĝ.');
  },
);

browserTest(
  "with no server, a mangled link still names its cause",
  async ({ page, server }) => {
    for (
      const [path, shell] of [["/azool", "/azool/offline"], ["/duel", "/duel/offline"], ["/", "/offline"]]
    ) {
      await page.goto(path);
      await kept(page, shell);
    }
    await server.kill();
    for (
      const [path, cause] of [
        ["/level/0/otter", "Levels run from"],
        ["/play/99x2-4-tl/otter", "Sides run from"],
        ["/azool/play/human/otter", "2 to 4 players, not 1"],
        ["/duel/play/human-bot1/a_b", "A seed is"],
      ]
    ) {
      await page.goto(path);
      await page.getByText(cause).waitFor();
    }
  },
);
