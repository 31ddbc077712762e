// The peer's side of the benchmark: node ydeck_check.js INDEX FILE_OR_FOLDER
"use strict";
const fs = require("fs");
const { Deck, createAllowVector } = require("ydeck");

const [indexFile, target] = process.argv.slice(2);
const index = new Map();
for (const [passcode, name, alias, limitTCG] of JSON.parse(fs.readFileSync(indexFile, "utf8"))) {
  index.set(passcode, { name, alias: alias || undefined, limitTCG });
}
const allowed = createAllowVector(index, (card) => (card.alias ? -1 : card.limitTCG));
const files = fs.statSync(target).isDirectory() ? fs.readdirSync(target).map((name) => `${target}/${name}`) : [target];
const lines = files.map((file) => {
  const errors = new Deck(index, { ydk: fs.readFileSync(file, "utf8") }).validate(allowed);
  return errors.length ? `${file}: illegal ${JSON.stringify(errors)}` : `${file}: legal`;
});
fs.writeFileSync(1, lines.join("\n") + "\n");
