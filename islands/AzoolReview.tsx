import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/site/background.ts";
import { ReviewPage, type ReviewPageProps } from "../components/azool/review/ReviewPage.tsx";

export default function AzoolReview(props: ReviewPageProps): JSX.Element {
  useEffect(() => void startBackground(), []);
  return <ReviewPage {...props} />;
}
