/**
 * Keeps a translated page up to date. Chrome and Edge swap each text node for a `<font>` element, and Preact goes on
 * writing to the node that is gone. So the nodes are put back, empty, beside their translations. Once anything among
 * them changes, they get their text again and the translations go, and the browser translates what is new.
 */

interface Translated {
  /** The page's own nodes, and what each said. */
  texts: Map<Text, string>;
  fonts: Set<Node>;
}

const isFont = (node: Node): boolean => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;
const added = (changes: MutationRecord[]): Node[] => changes.flatMap(({ addedNodes }) => [...addedNodes]);

function keepTexts(parent: Node, kept: Translated, changes: MutationRecord[]): void {
  for (const font of added(changes).filter(isFont)) kept.fonts.add(font);
  // Last first, so that the node that came after each is in its place again.
  for (const { removedNodes, nextSibling } of changes.toReversed()) {
    let next = nextSibling;
    for (const node of [...removedNodes].reverse()) {
      if (isText(node) && !node.parentNode) {
        parent.insertBefore(node, next?.parentNode === parent ? next : null);
        if (node.data) kept.texts.set(node, node.data);
        node.data = "";
      }
      next = node;
    }
  }
}

function restoreTexts(parent: Node, { texts, fonts }: Translated, changes: MutationRecord[]): void {
  // "Show original" swaps the fonts for copies of the text, which would then stand twice.
  const undone = [...fonts].some((font) => font.parentNode !== parent);
  const copies = undone ? added(changes).filter((node) => isText(node) && !texts.has(node)) : [];
  for (const node of [...fonts, ...copies]) node.parentNode?.removeChild(node);
  for (const [text, words] of texts) {
    if (!changes.some(({ target }) => target === text)) text.data = words;
  }
}

export function followTranslation(): void {
  /** By the element that holds them. */
  const translated = new WeakMap<Node, Translated>();
  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = isText(record.target) ? record.target.parentNode : record.target;
      if (parent && !isFont(parent)) byParent.set(parent, [...byParent.get(parent) ?? [], record]);
    }
    for (const [parent, changes] of byParent) {
      const kept = translated.get(parent) ?? { texts: new Map(), fonts: new Set() };
      if (added(changes).some(isFont)) {
        translated.set(parent, kept);
        keepTexts(parent, kept, changes);
      } else if (translated.delete(parent)) restoreTexts(parent, kept, changes);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
