import type { JSX } from "preact";
import { Practice, type PracticeProps } from "../components/azool/practice/Practice.tsx";

export default function AzoolPractice(props: PracticeProps): JSX.Element {
  return <Practice {...props} />;
}
