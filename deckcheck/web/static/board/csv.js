// CSV in which no cell is a formula, and which reads back as it was written.

// Excel splits cells at semicolons in many countries, and then honours only the quotes that start a line. So the
// first cell needs a guard only at its start, and the others after each semicolon and line break too.
const FORMULA = `(?='*[\\s"]*[=+\\-@＝＋－＠])`;
const [CELL_START, ANY_START] = ["(^)", "(^|[;\\n])"];

/** @param {number} column @param {string} guard */
const places = (column, guard) => new RegExp(`${column ? ANY_START : CELL_START}${guard}${FORMULA}`, "g");

/** @param {string[]} header @param {string[][]} rows */
export function csvText(header, rows) {
  /** @param {string} text @param {number} column */
  const cell = (text, column) => `"${text.replace(places(column, ""), "$1'").replaceAll('"', '""')}"`;
  return `\ufeff${[header, ...rows.map((row) => row.map(cell))].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}

/** Each row by the names in the header. A spreadsheet may have saved it with semicolons. @param {string} file */
export function csvRecords(file) {
  const text = `${file.replace(/^\ufeff/, "")}\n`;
  const separator = text.match(/[,;\t\n]/)?.[0] ?? ",";
  const cells = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^${separator}\\r\\n]*))(\\r\\n|[${separator}\\r\\n])`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cells)) {
    const row = rows[rows.length - 1];
    row.push((quoted?.replaceAll('""', '"') ?? plain).replace(places(row.length, "'"), "$1"));
    if (end !== separator) rows.push([]);
  }
  const [header = [], ...others] = rows.filter((row) => row.some(Boolean));
  return { header, records: others.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] ?? ""]))) };
}
