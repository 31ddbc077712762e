// Loads the index that workload.py writes.
"use strict";
const fs = require("fs");
const { createAllowVector } = require("ydeck");

module.exports = (indexFile) => {
  const index = new Map();
  for (const [passcode, name, alias, limitTCG] of JSON.parse(fs.readFileSync(indexFile, "utf8"))) {
    index.set(passcode, { name, alias: alias || undefined, limitTCG });
  }
  return { index, allowed: createAllowVector(index, (card) => (card.alias ? -1 : card.limitTCG)) };
};
