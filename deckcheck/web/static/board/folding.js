// Text as it is compared: without case, accents or punctuation.

/** @type {Record<string, string>} */
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** The folded words of a text. A number is a word of its own. @param {string} text @returns {string[]} */
export function wordsOf(text) {
  if (/^[ -&(-~]*$/.test(text)) return text.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u200c|\u200d|['’]/g, "");
  return bare.replace(/[łøđðıßæœþ]/g, (letter) => PLAIN[letter]).match(/\d+|[\p{L}\p{M}]+/gu) ?? [];
}

/** @param {string} word */
export function isNumber(word) {
  return word[0] >= "0" && word[0] <= "9";
}

/** A number without leading zeros, which a spreadsheet drops from an ID. @param {string} number */
export function withoutZeros(number) {
  return number[0] === "0" ? number.replace(/^0+(?=\d)/, "") : number;
}
