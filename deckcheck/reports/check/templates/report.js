"use strict";
const byId = (id) => document.getElementById(id);
const { names, decks } = JSON.parse(byId("data").textContent);
const articles = [...document.querySelectorAll("article")];
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const plainNames = names.map(plain);
let plainTexts;

function append(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

function drawList(details, deck) {
  if (details.children.length > 1) return;
  const list = append(details, "div");
  list.className = "list";
  deck.forEach((rows, section) => {
    const column = append(list, "div");
    const total = rows.reduce((sum, row) => sum + row[1], 0);
    append(column, "h3", `${["Main", "Extra", "Side"][section]} Deck (${total})`);
    const items = append(column, "ul");
    for (const [name, copies, faulty] of rows) {
      append(append(items, "li"), faulty ? "mark" : "span", `${copies} ${names[name]}`);
    }
  });
}

function filter() {
  plainTexts ??= articles.map((article) => plain(article.textContent));
  const wanted = plain(byId("search").value.trim());
  const statuses = byId("status").value.split(" ").filter(Boolean);
  const fits = plainNames.map((name) => name.includes(wanted));
  let shown = 0;
  articles.forEach((article, at) => {
    const visible =
      (!statuses.length || statuses.includes(article.className)) &&
      (plainTexts[at].includes(wanted) || decks[at].some((rows) => rows.some((row) => fits[row[0]])));
    if (article.hidden === visible) article.hidden = !visible;
    shown += visible;
  });
  byId("shown").textContent = `Showing ${shown.toLocaleString("en")} of ${articles.length.toLocaleString("en")}`;
}

// On paper, an illegal deck comes with its list.
const openedForPrint = [];
addEventListener("beforeprint", () => {
  articles.forEach((article, at) => {
    const details = article.firstElementChild;
    if (article.className === "illegal" && !article.hidden && !details.open) {
      drawList(details, decks[at]);
      details.open = true;
      openedForPrint.push(details);
    }
  });
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint.splice(0)) details.open = false;
});

articles.forEach((article, at) => {
  const details = article.firstElementChild;
  details.addEventListener("toggle", () => drawList(details, decks[at]));
});
byId("search").addEventListener("input", filter);
byId("status").addEventListener("change", filter);
byId("controls").hidden = false;
filter();
