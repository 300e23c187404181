/** Fills the `{{…}}` placeholders of an example. */
import { isFields } from "../../guards/shared/values.ts";

const ALPHABETS: Record<string, string> = {
  mixed: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789",
  upper: "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
  hex: "0123456789abcdef",
};

/** Replaces placeholders in every text of a value, keys included. One that is not known stays as it is. */
export function fill<Value>(value: Value, known: Record<string, string>): Value {
  if (Array.isArray(value)) return value.map((item) => fill(item, known)) as Value;
  if (isFields(value)) return Object.fromEntries(fill(Object.entries(value), known)) as Value;
  if (typeof value !== "string") return value;
  return value.replace(
    /\{\{(?:random (\d+)(?: (upper|hex))?|(\w+))\}\}/g,
    (whole, length?: string, alphabet = "mixed", name = "") =>
      length ? scrambled(Number(length), ALPHABETS[alphabet]) : known[name] ?? whole,
  ) as Value;
}

/** Seeded by its length, so that a run repeats and one placeholder means the same text throughout. */
function scrambled(length: number, alphabet: string): string {
  let state = length * 7919 + 1;
  const nextLetter = () => {
    // Park and Miller's generator.
    state = state * 48271 % 2147483647;
    return alphabet[state % alphabet.length];
  };
  return Array.from({ length }, nextLetter).join("");
}
