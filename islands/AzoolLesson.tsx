import type { JSX } from "preact";
import { Lesson } from "../components/azool/play/Lesson.tsx";

export default function AzoolLesson(props: { worker: string }): JSX.Element {
  return <Lesson {...props} />;
}
