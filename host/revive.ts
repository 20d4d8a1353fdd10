/** Runs in the browser: starts each island on the nodes between its two comments. */
import { type ComponentType, type ContainerNode, h, render } from "preact";

export default function revive(islands: ComponentType[]): void {
  const props = JSON.parse(document.querySelector("script#island-props")!.textContent!);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  const marks: Comment[] = [];
  while (walker.nextNode()) {
    const mark = walker.currentNode as Comment;
    if (/^\/?island$/.test(mark.data)) marks.push(mark);
  }

  islands.forEach((island, index) => {
    const start = marks[2 * index];
    const parent = start.parentNode as Element;
    // Preact steps over comments when it looks for the place to insert, but stops at a text node.
    const end = new Text();
    marks[2 * index + 1].replaceWith(end);
    const childNodes: Node[] = [];
    for (let node = start.nextSibling; node && node !== end; node = node.nextSibling) childNodes.push(node);
    // A stand-in for the parent, so that the island needs no wrapper element and leaves its siblings alone.
    const root = {
      namespaceURI: parent.namespaceURI,
      firstChild: childNodes[0],
      childNodes,
      insertBefore: (node: Node, before: Node | null) => parent.insertBefore(node, before ?? end),
    };
    // Like upstream, `render` rather than `hydrate`: it reuses the nodes too, and corrects their attributes.
    render(h(island, props[index]), root as unknown as ContainerNode);
  });
}
