import type { ComponentProps, JSX } from "preact";
import { Review } from "../components/duel/review/Review.tsx";

export default function DuelReview(props: ComponentProps<typeof Review>): JSX.Element {
  return <Review {...props} />;
}
