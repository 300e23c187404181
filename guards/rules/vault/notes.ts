/** The five checks on a note. */
import { type FrontMatter, readFrontMatter } from "../../analysis/files/front-matter.ts";
import { baseName, isInside, samePath } from "../../shared/paths.ts";
import { isKnown, listSome, quote } from "../../shared/text.ts";
import type { FileChange, Finding, Move } from "../../guard.ts";
import { textOf, type Vault, type VaultContext, vaultOf } from "./layout.ts";

interface Note {
  path: string;
  text: string;
  fields: FrontMatter | undefined;
  vault: Vault;
  show(path: string): string;
}

/** The field that each status needs a value in. */
const DATED_BY = new Map([["done", "completed"], ["in-progress", "started"]]);

const CHECKS = [templateFaults, statusFaults, nameFaults, idFaults, referenceFaults];

export function checkChange(change: FileChange, context: VaultContext): Finding[] {
  const { path } = change;
  if (!isKnown(path) || !vaultOf(path, context)) return [];
  // A call may build a note in several writes. What counts is how it finds the note and how it leaves it.
  const changes = context.effects.filter((effect) => effect.kind === "change");
  const writes = changes.filter((other) => other.path === path);
  if (change !== writes.at(-1)) return [];
  const old = writes[0].existed ? faultsOf(path, writes[0].before, context) : [];
  return objections(path, faultsOf(path, change.after, context), old);
}

export function checkMove({ from, to }: Move, context: VaultContext): Finding[] {
  if (!isKnown(from + to) || !vaultOf(to, context)) return [];
  const text = context.files.read(from);
  return objections(to, faultsOf(to, text, context), faultsOf(from, text, context));
}

function objections(path: string, faults: string[], old: string[]): Finding[] {
  const known = new Set(old);
  return faults.filter((fault) => !known.has(fault)).map((message) => ({
    kind: "objection",
    grade: "block",
    message,
    hint: "Mend these and write the note again. A new note starts from its type's template.",
    path,
  }));
}

/** Of a note whose text cannot be known, only the name can be checked. */
function faultsOf(path: string, text: string | undefined, context: VaultContext): string[] {
  const vault = vaultOf(path, context);
  if (!vault) return [];
  const show = (place: string) => quote(context.project.show(place));
  const note = { path, text: text ?? "", fields: readFrontMatter(text ?? ""), vault, show };
  return (text === undefined ? [nameFaults] : CHECKS).flatMap((check) => check(note));
}

function templateFaults({ fields, vault, show }: Note): string[] {
  const type = textOf(fields, "type");
  const template = vault.templates().get(type);
  if (!fields || !template) {
    const fault = type
      ? `The type "${quote(type)}" has no template`
      : "The front matter needs a `type` with a template";
    const types = quote(listSome([...vault.templates().keys()], 20), 400) || "none yet";
    return [`${fault} in ${show(vault.templatesFolder)}/ (there: ${types}).`];
  }
  const dates = [...DATED_BY.values()];
  const missing = template.has("required")
    ? textOf(template, "required").split(/\s*,\s*/).filter((name) => name && !textOf(fields, name))
    : [...template.keys()].filter((name) => !fields.has(name) && !dates.includes(name));
  return missing.map((name) => `The type "${quote(type)}" requires the field \`${quote(name)}\`.`);
}

function statusFaults({ fields }: Note): string[] {
  const status = textOf(fields, "status").toLowerCase();
  const needed = DATED_BY.get(status);
  return needed && !textOf(fields, needed) ? [`\`status: ${status}\` needs a value in \`${needed}\`.`] : [];
}

function nameFaults({ path }: Note): string[] {
  const name = baseName(path);
  const proper = name.toLowerCase().replace(/[\s_]+/g, "-");
  return name === proper
    ? []
    : [`The name "${quote(name)}" has to be lower case with hyphens: ${quote(proper)}.`];
}

function idFaults({ path, text, vault, show }: Note): string[] {
  const id = vault.idOf(path, text);
  if (!id || !isInside(vault.featuresFolder, path)) return [];
  const [holder] = [...vault.records()].find(([other, used]) => used === id && !samePath(other, path)) ?? [];
  return holder ? [`The id ${quote(id)} is already used by ${show(holder)}.`] : [];
}

function referenceFaults({ text, vault, show }: Note): string[] {
  const cited = new Set(withoutCode(text).match(vault.reference));
  if (cited.size === 0) return [];
  const ids = new Set(vault.records().values());
  return [...cited].filter((id) => !ids.has(id.toUpperCase()))
    .map((id) => `${quote(id)} names no record in ${show(vault.featuresFolder)}/.`);
}

/** Drops fenced blocks, indented blocks and code spans. An indented line under a list item is that item's text. */
function withoutCode(text: string): string {
  let fence: string | undefined;
  let [inList, mayIndent] = [false, false];
  return text.split("\n").filter((line) => {
    const [, marks, rest] = /^[\s>]*(`{3,}|~{3,})(.*)/s.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && rest.trim() === "") fence = undefined;
      return false;
    }
    if (marks && !rest.includes("`")) fence = marks;
    const indented = mayIndent && !inList && /^(?: {4}|\t)/.test(line);
    if (/^\S/.test(line)) inList = /^(?:[-*+]|\d+[.)])\s/.test(line);
    mayIndent = indented || line.trim() === "";
    return !fence && !indented;
  }).join("\n").replace(/`{1,3}[^`\n]+`{1,3}/g, "");
}
