import type { Tag } from "../../words/message.ts";

/** For a tag in a message, such as `<stats>Stats page</stats>`. */
export function linkTo(href: string): Tag {
  return (text) => <a class="link" href={href}>{text}</a>;
}
