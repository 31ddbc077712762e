// Making elements. Text only ever becomes a text node.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function, under a name such as `onclick`, is a listener.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value || value === 0 || value === "") element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} [attributes] */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [more]
 */
export function iconButton(name, label, onclick, more = {}) {
  return button(icon(name), onclick, { class: "icon-button", "aria-label": label, title: label, ...more });
}

/** One of the symbols in icons.html. @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/** @param {string} label @param {HTMLElement} control @param {Child} [hint] */
export function field(label, control, hint) {
  return h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** A checkbox with its label beside it. @param {HTMLElement} box @param {string} label */
export function checkField(box, label) {
  return h("label", { class: "check" }, box, label);
}

/** @param {Child[]} items */
export function bullets(items) {
  const points = items.map((item) => h("li", {}, item));
  return h("ul", {}, points);
}

/** @param {[value: string, label: string][]} choices @param {string} chosen @param {Attributes} [attributes] */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, options);
}

/** A bar that is filled to a share of its length. @param {number} share */
export function meter(share) {
  const bar = h("span", { class: "meter" });
  bar.style.setProperty("--share", String(share));
  return bar;
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new TypeError(`The page lacks #${id}.`);
  return /** @type {Kind} */ (element);
}

/** @param {ParentNode} container @param {string} selector */
export function all(container, selector) {
  return /** @type {HTMLElement[]} */ ([...container.querySelectorAll(selector)]);
}

/** Replaces the children. @param {HTMLElement} container @param {...Child} children */
export function fill(container, ...children) {
  keepingFocus(container, () => container.replaceChildren(...nodes(children)));
}

/** What each child of `fillWith` was made from. @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();

/**
 * Gives the container a child for each item. A child whose item is as before stays, and need not be laid out again.
 * @template Item
 * @param {HTMLElement} container
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} make
 */
export function fillWith(container, items, make) {
  const old = new Map([...container.children].map((child) => [madeFrom.get(child), child]));
  const wanted = items.map((item) => {
    const source = JSON.stringify(item);
    const child = old.get(source) ?? make(item);
    old.delete(source);
    madeFrom.set(child, source);
    return child;
  });
  arrange(container, wanted);
}

/**
 * Makes these the children. The one with the focus is never moved, since it would lose it.
 * @param {HTMLElement} container
 * @param {Element[]} wanted
 */
export function arrange(container, wanted) {
  const staying = new Set(wanted);
  for (const child of [...container.children]) if (!staying.has(child)) child.remove();
  wanted.forEach((child, at) => {
    if (child.contains(document.activeElement))
      while (container.children[at] !== child) container.children[at].remove();
    else if (container.children[at] !== child) container.insertBefore(child, container.children[at] ?? null);
  });
}

/**
 * After the change, the focus goes back to the element with the same `data-key`, or else to the one in its place.
 * @param {HTMLElement} container
 * @param {() => unknown} change
 */
export function keepingFocus(container, change) {
  const before = all(container, "[data-key]");
  const place = before.findIndex((element) => element === document.activeElement);
  change();
  if (place < 0 || before[place] === document.activeElement) return;
  const after = all(container, "[data-key]");
  const same = after.find((element) => element.dataset.key === before[place].dataset.key);
  (same ?? after[place] ?? after.at(-1))?.focus({ preventScroll: true });
}

/** Whether a key press belongs to a box that is being typed in. @param {Event} event */
export function isTyping({ target }) {
  return target instanceof HTMLElement && target.matches("input, textarea, select");
}

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    return typeof child === "number" ? [String(child)] : child ? [child] : [];
  });
}
