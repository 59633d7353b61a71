// A small virtual DOM. An element that stays is never replaced, so it keeps its focus and what was
// typed into it. Text only ever becomes text nodes.

import { joined } from "./text.js";

/**
 * A changed `key` replaces the element, and `ref` is called with the element after each patch.
 * @typedef {Partial<GlobalEventHandlers> & {
 *   key?: string | number, ref?: (element: Element) => void, [attribute: string]: unknown
 * }} Props
 * @typedef {VNode | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** These are set as properties, since their attributes give only the initial value. */
const PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, VNode>} */
const vnodes = new WeakMap();

export class VNode {
  /**
   * @param {string} selector It names a tag and its classes, as in `button.primary`.
   * @param {Props} props
   * @param {Child[]} children
   */
  constructor(selector, props, children) {
    const [tag, ...names] = selector.split(".");
    this.tag = tag;
    /** @type {Props} */
    this.props = { ...props, class: joined([...names, props.class], " ") || null };
    this.children = children.flat();
  }
}

/** Describes an element. The props may be left out.
 * @type {(selector: string, first?: Props | Child, ...rest: Child[]) => VNode} */
export const h = (selector, first, ...rest) =>
  isProps(first) ? new VNode(selector, first, rest) : new VNode(selector, {}, [first, ...rest]);

/** @type {(value: Props | Child) => value is Props} */
function isProps(value) {
  return value?.constructor === Object;
}

/**
 * Makes a view that gives the same node for the same arguments, which `render` then passes over. So
 * the view must not change with time, and its `ref`s are not called again.
 * @template {[object, ...unknown[]]} Inputs
 * @param {(...inputs: Inputs) => VNode} view
 * @returns {(...inputs: Inputs) => VNode}
 */
export function memoised(view) {
  /** @type {WeakMap<object, {inputs: Inputs, vnode: VNode}>} */
  const latest = new WeakMap();
  return (...inputs) => {
    const kept = latest.get(inputs[0]);
    if (kept?.inputs.every((input, index) => input === inputs[index])) return kept.vnode;
    const vnode = view(...inputs);
    latest.set(inputs[0], { inputs, vnode });
    return vnode;
  };
}

/**
 * Joins the class names whose conditions hold.
 * @param {Record<string, unknown>} conditions
 * @returns {string}
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/**
 * @param {Element} parent
 * @param {Leaf[]} children
 */
export function render(parent, children) {
  /** @type {(() => void)[]} */
  const refs = [];
  patchChildren(parent, children, refs);
  refs.forEach((call) => call());
}

/**
 * @param {Element} parent
 * @param {Leaf[]} children
 * @param {(() => void)[]} refs
 */
function patchChildren(parent, children, refs) {
  let old = parent.firstChild;
  for (const child of children) {
    const node = old && isReusable(old, child) ? old : create(parent, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (child instanceof VNode) patch(/** @type {Element} */ (node), child, refs);
    else if (node.nodeValue !== textOf(child)) node.nodeValue = textOf(child);
    old = node.nextSibling;
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}

/** An absent child leaves an empty node, so that its siblings keep their places.
 * @type {(child: Exclude<Leaf, VNode>) => string} */
const textOf = (child) => (child === false ? "" : String(child ?? ""));

/** @type {(node: Node, child: Leaf) => boolean} */
function isReusable(node, child) {
  if (!(child instanceof VNode)) return node instanceof Text;
  const old = vnodes.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @type {(parent: Element, child: Leaf) => ChildNode} */
function create(parent, child) {
  if (!(child instanceof VNode)) return new Text();
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @type {(element: Element, vnode: VNode, refs: (() => void)[]) => void} */
function patch(element, vnode, refs) {
  const before = vnodes.get(element);
  if (before === vnode) return;
  const old = before?.props ?? {};
  vnodes.set(element, vnode);
  patchChildren(element, vnode.children, refs);
  for (const name of Object.keys({ ...old, ...vnode.props })) {
    const value = vnode.props[name];
    if (name === "ref") refs.push(() => vnode.props.ref?.(element));
    else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (PROPERTIES.includes(name)) {
      if (String(Reflect.get(element, name)) !== String(value)) Reflect.set(element, name, value);
    } else if (name !== "key" && value !== old[name]) setAttribute(element, name, value);
  }
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Makes a `ref` that sets custom properties, since the page's policy allows no `style` attribute.
 * @type {(values: Record<string, number>) => (element: Element) => void} */
export const cssVariables = (values) => (element) => {
  for (const [name, value] of Object.entries(values))
    /** @type {HTMLElement} */ (element).style.setProperty(`--${name}`, String(value));
};
