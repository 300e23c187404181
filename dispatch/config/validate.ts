/** Checks a value against a schema, forgiving what has one plain meaning: letter case, `off`, a list of one. */
import { compilePattern } from "../../guards/analysis/regex/user-patterns.ts";
import { quote } from "../../guards/shared/text.ts";
import { type Fields, isFields, lookUp, messageOf } from "../../guards/shared/values.ts";
import type { Schema } from "../../guards/guard.ts";
import { didYouMean } from "../suggest.ts";

/** The keys and list positions that lead to a value. */
export type Trail = (string | number)[];

export class InvalidValue extends Error {
  constructor(readonly trail: Trail, problem: string) {
    super(`${showTrail(trail)} ${problem}`);
  }
}

export type Warn = (trail: Trail, problem: string) => void;

export type Validator = (value: unknown, schema: Schema, trail: Trail) => unknown;

const SWITCHES: Record<string, boolean> = {
  true: true,
  on: true,
  yes: true,
  false: false,
  off: false,
  no: false,
};

const TYPE_NAMES = {
  string: "text",
  boolean: "true or false",
  integer: "a whole number",
  number: "a number",
  array: "a list",
  object: "a mapping",
};

/** The value in its plain form, without unknown keys. Throws `InvalidValue`. */
export function validate(value: unknown, schema: Schema, trail: Trail, warn: Warn): unknown {
  const plain = inPlainForm(value, schema);
  if (!fits(plain, schema)) {
    const words = (schema.anyOf ?? [schema]).flatMap((choice) => choice.enum ?? []);
    const hint = typeof value === "string" ? didYouMean(value, words) : "";
    throw new InvalidValue(trail, `must be ${describe(schema)}, not ${show(value)}.${hint}`);
  }
  if (schema.anyOf) {
    const choice = schema.anyOf.find((one) => fits(plain, one))!;
    return validate(plain, choice, trail, warn);
  }
  if (Array.isArray(plain)) {
    return plain.map((item, at) => validate(item, schema.items ?? {}, [...trail, at], warn));
  }
  if (isFields(plain) && schema.type === "object") return validateFields(plain, schema, trail, warn);
  if (schema.format === "regex") checkPattern(String(plain), trail);
  return plain;
}

function validateFields(fields: Fields, schema: Schema, trail: Trail, warn: Warn): Fields {
  const known = schema.properties ?? {};
  const entries = Object.entries(fields).flatMap(([key, value]) => {
    const inner = lookUp(known, key) ?? schema.additionalProperties;
    if (!inner) warn([...trail, key], `unknown key "${quote(key)}".${didYouMean(key, Object.keys(known))}`);
    // A key with nothing after it is as good as absent.
    return inner && value !== null ? [[key, validate(value, inner, [...trail, key], warn)]] : [];
  });
  const checked: Fields = Object.fromEntries(entries);
  const missing = schema.required?.find((key) => checked[key] === undefined);
  if (missing) throw new InvalidValue(trail, `needs a "${missing}".`);
  return checked;
}

function inPlainForm(value: unknown, schema: Schema): unknown {
  if (fits(value, schema)) return value;
  if (schema.anyOf) {
    return schema.anyOf.map((choice) => inPlainForm(value, choice)).find((plain) => fits(plain, schema)) ??
      value;
  }
  if (typeof value === "number" && schema.type === "string") return String(value);
  if (typeof value !== "string") return value;
  const word = value.trim().toLowerCase();
  if (schema.enum) return schema.enum.find((choice) => choice.toLowerCase() === word) ?? value;
  if (schema.type === "boolean") return lookUp(SWITCHES, word) ?? value;
  if (schema.type === "integer" || schema.type === "number") {
    return /^-?[\d.]+$/.test(word) ? Number(word) : value;
  }
  return schema.type === "array" ? [value] : value;
}

function fits(value: unknown, { type, anyOf, enum: words, minimum = -Infinity }: Schema): boolean {
  if (anyOf) return anyOf.some((choice) => fits(value, choice));
  if (words) return words.includes(value as string);
  switch (type) {
    case undefined:
      return true;
    case "array":
      return Array.isArray(value);
    case "object":
      return isFields(value) && !(value instanceof Date);
    case "integer":
      return Number.isInteger(value) && Number(value) >= minimum;
    case "number":
      return Number.isFinite(value) && Number(value) >= minimum;
    case "string":
      return typeof value === "string";
    case "boolean":
      return typeof value === "boolean";
  }
}

function checkPattern(pattern: string, trail: Trail): void {
  try {
    compilePattern(pattern);
  } catch (error) {
    throw new InvalidValue(trail, `is not a valid pattern: ${quote(messageOf(error), 300)}`);
  }
}

function describe({ type, anyOf, enum: words, minimum }: Schema): string {
  if (anyOf) return anyOf.map(describe).join(", or ");
  if (words) return `one of ${words.join(", ")}`;
  return `${TYPE_NAMES[type ?? "string"]}${minimum === undefined ? "" : ` of at least ${minimum}`}`;
}

function show(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isFields(value)) return "a mapping";
  return typeof value === "string" ? `"${quote(value, 60)}"` : String(value);
}

function showTrail(trail: Trail): string {
  const steps = trail.map((step) => typeof step === "number" ? `[${step}]` : `.${quote(step, 60)}`);
  return steps.join("").slice(1) || "the file";
}
