// Prints the median microseconds that ydeck takes to parse and check a text: node ydeck_call.js INDEX FOLDER
"use strict";
const fs = require("fs");
const { Deck } = require("ydeck");

const [indexFile, folder] = process.argv.slice(2);
const { index, allowed } = require("./ydeck_index.js")(indexFile);
const texts = fs.readdirSync(folder).map((name) => fs.readFileSync(`${folder}/${name}`, "utf8"));
const times = texts.map((ydk) => {
  const began = performance.now();
  new Deck(index, { ydk }).validate(allowed);
  return performance.now() - began;
});
console.log(times.sort((a, b) => a - b)[times.length >> 1] * 1000);
