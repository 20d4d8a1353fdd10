import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/background.ts";
import { LinkedReview } from "../components/azool/review/LinkedReview.tsx";
import { Review, type ReviewProps } from "../components/azool/review/Review.tsx";

/** Without a game, it reviews the one in the address. */
export default function AzoolReview(props: ReviewProps | { worker: string }): JSX.Element {
  useEffect(() => void startBackground(), []);
  return "record" in props ? <Review {...props} /> : <LinkedReview {...props} />;
}
