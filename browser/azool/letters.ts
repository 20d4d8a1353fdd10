/** Names the outbox's letters about a finished game of Azool. */
import { packTranscript } from "../../engine/azool/packed.ts";
import type { Transcript } from "../../engine/azool/transcript.ts";

/** The letters about one game arrive in order, since a review is kept only for a game that the record has. */
export function letterId(transcript: Transcript, topic: "result" | "review"): string {
  return `azool/${packTranscript(transcript)}?${topic}/${Date.now()}`;
}
