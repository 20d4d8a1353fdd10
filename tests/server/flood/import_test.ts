import { assertEquals, assertMatch } from "@std/assert";
import { Buffer } from "node:buffer";
import { openApp } from "../../support/app.ts";

function upload(bytes: BlobPart, text = ""): RequestInit {
  const body = new FormData();
  body.set("text", text);
  body.set("file", new File([bytes], "board.csv"));
  return { method: "POST", body };
}

Deno.test("a pasted or uploaded board redirects to its path, and nothing is stored", async () => {
  using app = await openApp();
  const me = app.client();
  const pasted = await me.submit("/import", { text: "3x2:012301,5" });
  assertEquals([pasted.status, pasted.headers.get("location")], [303, "/board/3x2-4-tl-p5/012301"]);
  const text = "Größe;;\r\n0;1;2\r\n3;0;1\r\n";
  const marked = (encoding: "utf8" | "utf16le") => Buffer.from(`\ufeff${text}`, encoding);
  const unmarked = [Buffer.from(text), Buffer.from(text, "latin1")];
  for (const bytes of [...unmarked, marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
    const res = await me.fetch("/import", upload(bytes, "an earlier try"));
    assertEquals(res.headers.get("location"), "/board/3x2-4-tl/012301?left-out=1");
  }
  const ansi = [
    "B\xe4r\n0,1,2\n3,0,1",
    "0\xa01\xa02\n3\xa00\xa01",
    "\x930,1,2\x94\n\x933,0,1\x94",
    "2\xd73\n012\n301",
  ];
  for (const text of ansi) {
    const res = await me.fetch("/import", upload(Buffer.from(text, "latin1")));
    assertEquals(res.headers.get("location").split("?")[0], "/board/3x2-4-tl/012301", text);
  }
  assertEquals(await app.dump(), []);
});

Deno.test("a refusal names the cause and keeps the text, as text", async () => {
  using app = await openApp();
  const me = app.client();
  const refusals: [Promise<Response>, number, RegExp][] = [
    [
      me.submit("/import", { text: "</textarea><b>\n012\n01\n012" }),
      422,
      /Row 2 \(line 3\).*>&lt;\/textarea/s,
    ],
    [me.fetch("/import", upload(Buffer.from("R\xa0G\nG\xa0B", "latin1"))), 422, /Save the file as UTF-8/],
    [me.submit("/import"), 422, /The box is empty/],
    [me.submit("/import", { text: "12x12c6m5#1" }), 422, /Game (>|&gt;) Specific.*>12x12c6m5#1</s],
    [me.submit("/import", { text: "/daily/2999-01-01" }), 422, /not out yet/],
    [me.submit("/import", { text: "01".repeat(60_000) }), 422, /at most 100,000 characters.*>(01){60000}</s],
    [me.fetch("/import", upload("0,1\n0,1,2\n0,1")), 422, /board.csv: Row 2 has 3 cells.*>0,1\n0,1,2\n0,1</s],
    [
      me.fetch("/import", upload("PK\x03\x04\x14\0", "mine")),
      422,
      /not text. Save it as plain text or CSV.*>mine</s,
    ],
    [me.fetch("/import", upload(new Uint8Array(2 ** 20))), 413, /the limit is 1,024 KB.*<textarea/s],
  ];
  for (const [answer, status, pattern] of refusals) {
    const res = await answer;
    assertMatch(await res.text(), pattern);
    assertEquals(res.status, status);
  }
});

Deno.test("several boards are a choice, and the form can move the start", async () => {
  using app = await openApp();
  const me = app.client();
  const text = "123\n132\n223\n\n123\n231\n312", board = "/board/3x3-4-tl/123231312";
  const offer = await me.submit("/import", { text });
  assertEquals(offer.status, 422);
  assertEquals([...(await offer.text()).matchAll(/name="board" value="(.*?)"/g)].map((match) => match[1]), [
    "/board/3x3-4-tl/123132223",
    board,
    "/board/3x6-4-tl/123132223123231312",
  ]);
  const place = async (form: Record<string, string>) =>
    (await me.submit("/import", form)).headers.get("location");
  assertEquals(await place({ text, board, start: "c" }), "/board/3x3-4-c/123231312");
  assertEquals(await place({ text, board: "/board/2x2-2-tl/0110" }), null);
  // A par that was set for another start may be out of reach.
  assertEquals(await place({ text: "3x2:012301,5", start: "1" }), "/board/3x2-4-s1/012301");
  assertEquals(await place({ text: "3x2:012301,5", start: "6" }), null);
});

Deno.test("the board's page names the lines that a plain import left out", async () => {
  using app = await openApp();
  const me = app.client();
  const noteFor = async (text: string) => {
    const page = await me.fetch((await me.submit("/import", { text })).headers.get("location"));
    return /data-left-out[^>]*>(.*?)</.exec(await page.text())?.[1];
  };
  assertEquals(await noteFor("012\n120"), undefined);
  assertEquals(await noteFor("Mine\n012\n120"), "Line 1 of your text was left out.");
  assertEquals(await noteFor("Mine\n012\n120\nHave fun"), "Lines 1 and 4 of your text were left out.");
  assertEquals(
    await noteFor(`${"Day 1\n".repeat(9)}012\n120`),
    "More than 5 lines of your text were left out.",
  );
});
