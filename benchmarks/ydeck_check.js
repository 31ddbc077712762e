// The peer's side of the benchmark: node ydeck_check.js INDEX FILE_OR_FOLDER
"use strict";
const fs = require("fs");
const { Deck } = require("ydeck");

const [indexFile, target] = process.argv.slice(2);
const { index, allowed } = require("./ydeck_index.js")(indexFile);
const files = fs.statSync(target).isDirectory() ? fs.readdirSync(target).map((name) => `${target}/${name}`) : [target];
const lines = files.map((file) => {
  try {
    const errors = new Deck(index, { ydk: fs.readFileSync(file, "utf8") }).validate(allowed);
    return errors.length ? `${file}: illegal ${JSON.stringify(errors)}` : `${file}: legal`;
  } catch (error) {
    return `${file}: unreadable ${error.message}`;
  }
});
fs.writeFileSync(1, lines.join("\n") + "\n");
