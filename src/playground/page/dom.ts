export type Child = Node | string | false | undefined | null;
type Attributes = Record<string, string | number | boolean | undefined>;

/** The only way the page makes elements: strings become text nodes, so that no text is ever read as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no #${id}`);
}

/** Makes `parent` hold the like of `wanted` but keeps its elements, so that a redraw loses no focus and no tap. */
export function morph(parent: Element, wanted: Node[]): void {
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old instanceof HTMLElement && node instanceof HTMLElement && old.tagName === node.tagName)
      update(old, node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

export function update(old: HTMLElement, wanted: HTMLElement): void {
  if (old.isEqualNode(wanted)) return;
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    // The content security policy allows styles only through the style object.
    if (name === 'style') old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, [...wanted.childNodes]);
}
