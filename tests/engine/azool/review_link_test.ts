import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { packTranscript } from "../../../engine/azool/packed.ts";
import { moveCount, parseTranscript } from "../../../engine/azool/transcript.ts";
import { parseReviewLink, reviewLink } from "../../../engine/azool/review/link.ts";
import { InputError } from "../../../engine/errors.ts";
import { fixtureLines, playOut } from "./support.ts";

const fragmentOf = (link: string) => new URL(link, "https://example.com").hash;

Deno.test("a link holds any game, its names and any of its positions", () => {
  for (const line of [...fixtureLines("games"), ...fixtureLines("edge-cases")]) {
    const whole = parseTranscript(JSON.parse(line));
    const names = ["Zoë & #1", "", "a+b=c", "🙂"].slice(0, whole.players);
    for (
      const transcript of [whole, { ...transcriptUpTo(whole, 0), names }, {
        ...transcriptUpTo(whole, 23),
        names,
      }]
    ) {
      const link = { transcript, you: 1, side: 0, move: moveCount(transcript) },
        read = parseReviewLink(fragmentOf(reviewLink(link)));
      assertEquals({ ...read, transcript: packTranscript(read.transcript) }, {
        ...link,
        transcript: packTranscript(transcript),
      });
      assertEquals(read.transcript.names, transcript.names);
    }
    assertMatch(reviewLink({ transcript: whole }), /^\/azool\/review#game=[\w.-]+$/);
  }
});

Deno.test("a link's move and seat are brought within its game", () => {
  const { record } = playOut(2, "link").game,
    start = fragmentOf(reviewLink({ transcript: record }));
  const cases = {
    "&move=12).": 12,
    "&move=-3": 0,
    "&move=x": undefined,
    "": undefined,
    "&move=9999": moveCount(record),
  };
  for (const [end, move] of Object.entries(cases)) assertEquals(parseReviewLink(start + end).move, move);
  assertEquals(parseReviewLink(`${start}&you=2`).you, undefined);
});

Deno.test("a damaged link gives a game or an InputError", () => {
  assertThrows(() => parseReviewLink(""), InputError, "no game");
  assertThrows(() => parseReviewLink("#game=0.01"), InputError, "cut short");
  const fragment = fragmentOf(reviewLink({ transcript: playOut(3, "link").game.record }));
  const edit = fc.tuple(fc.nat(fragment.length), fc.nat(30), fc.stringMatching(/^[0-9cf._%&-]{0,4}$/));
  fc.assert(
    fc.property(edit, ([at, cut, text]) => {
      try {
        parseReviewLink(fragment.slice(0, at) + text + fragment.slice(at + cut));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
