// Dragging one copy of a card.

/** @typedef {{card: string, source: Section | null}} Dragged */

const TYPE = "application/x-deckcheck-card";

/** @template {HTMLElement} Kind @param {Kind} element @param {Dragged} dragged */
export function draggable(element, dragged) {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => event.dataTransfer?.setData(TYPE, JSON.stringify(dragged)));
  return element;
}

/** @param {HTMLElement} element @param {(dragged: Dragged) => unknown} take */
export function dropTarget(element, take) {
  element.addEventListener("dragover", (event) => {
    if (element.classList.toggle("drop-here", Boolean(event.dataTransfer?.types.includes(TYPE))))
      event.preventDefault();
  });
  element.addEventListener("dragleave", () => element.classList.remove("drop-here"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("drop-here");
    const dragged = event.dataTransfer?.getData(TYPE);
    if (dragged) take(JSON.parse(dragged));
  });
  return element;
}
