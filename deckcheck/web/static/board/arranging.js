// Putting elements in order.

/** Makes these the children. The one with the focus is never moved, since it would lose it. @param {HTMLElement} container @param {HTMLElement[]} wanted */
export function arrange(container, wanted) {
  /** @type {Set<Element>} */
  const staying = new Set(wanted);
  for (const child of [...container.children]) if (!staying.has(child)) child.remove();
  wanted.forEach((child, at) => {
    if (child.contains(document.activeElement))
      while (container.children[at] !== child) container.children[at].remove();
    else if (container.children[at] !== child) container.insertBefore(child, container.children[at] ?? null);
  });
}
