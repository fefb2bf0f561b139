// Usage: node nanoid.mjs COUNT alone|set
// Prints the seconds that nanoid takes for COUNT 11-character base62 codes. It writes none of them.
import { customAlphabet } from "nanoid";

const count = Number(process.argv[2]);
const next = customAlphabet("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 11);

function alone() {
  let characters = 0;
  for (let i = 0; i < count; i++) characters += next().length;
  return characters / 11;
}

function set() {
  const codes = new Set();
  while (codes.size < count) codes.add(next());
  return codes.size;
}

const start = performance.now();
if ({ alone, set }[process.argv[3]]() !== count) process.exit(1);
console.log((performance.now() - start) / 1000);
