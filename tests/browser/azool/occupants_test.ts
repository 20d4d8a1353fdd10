import { assertEquals } from "@std/assert";
import { occupants } from "../../../components/azool/occupants.ts";
import { type Occupant, seatBegunBy, toldApart } from "../../../components/site/occupants.ts";
import { outcomeText, stepText } from "../../../components/azool/words.ts";
import { winners } from "../../../engine/azool/scoring.ts";
import { startSpeaking } from "../../../server/site/language.ts";
import { playOut } from "../../engine/azool/support.ts";

startSpeaking();

const namesOf = (players: Occupant[]) => toldApart(players).map(({ name }) => name);
const { game, steps } = playOut(2, "heron");

Deno.test("long, equal and misleading names are told apart", () => {
  const long = (ending: string) => ({ name: `Alexandra Wolfeschlegelstein ${ending}` });
  assertEquals(namesOf([long("Senior"), long("Junior")]), [
    "Alexandra Wolfes… Senior",
    "Alexandra Wolfes… Junior",
  ]);
  assertEquals(namesOf([{ name: "Sam" }, { name: "Jo" }, { name: "sam" }]), [
    "Sam (seat 1)",
    "Jo",
    "sam (seat 3)",
  ]);
  assertEquals(namesOf([{ name: "You", you: true }, { name: "You" }]), ["You", "You (seat 2)"]);
  assertEquals(namesOf(occupants(["hard", "human"])), ["Bot 10", "Player 2"]);
});

Deno.test("only the reader's own seat is told that it wins", () => {
  const [winner] = winners(game.state);
  const players = (you: number) => toldApart([0, 1].map((seat) => ({ name: "You", you: seat === you })));
  assertEquals(outcomeText(game.state, players(winner)), "You win!");
  assertEquals(outcomeText(game.state, players(1 - winner)), `You (seat ${winner + 1}) wins`);
});

Deno.test("a move has the name of whoever made it", () => {
  const movers = (absence: object, you = false) => {
    const players = [0, 1].map((seat) => seatBegunBy({ name: "Ann", you }, { seat, ...absence }, "Bot"));
    return [1, 2, 3].map((move) => stepText(steps.slice(0, move + 1), players).split(" took")[0]);
  };
  assertEquals(movers({ standIn: [1], left: 2 }), ["Ann", "Ann’s stand-in", "Bot"]);
  assertEquals(movers({ standIn: [0] }, true), ["Your stand-in", "Ann", "Ann"]);
  assertEquals(movers({ unsure: 2 }), ["Ann or a bot", "Ann or a bot", "Ann"]);
});
