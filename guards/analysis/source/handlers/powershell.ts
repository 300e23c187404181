import type { Source } from "../lexer/tokenize.ts";
import { type Handler, lineStart } from "./handler.ts";

/** The parameter under any spelling, its entry in a splatted table, and the preference variable. */
const SETTING = /(?<![\w-])-(?:ErrorA\w*|EA)(?::| )|(?:\bErrorAction(?:Preference)?) *=/gi;
const SILENT = /\s*\(?(?:\[[\w.]+\]::)?["']?(?:Sil\w*|Ig\w*|0|4)\b["']?/iy;

export function errorActions({ code, uncommented }: Source): Handler[] {
  return [...code.matchAll(SETTING)].flatMap(({ 0: setting, index: start }) => {
    SILENT.lastIndex = start + setting.length;
    if (!SILENT.test(uncommented)) return [];
    const command = /[^{};|]*$/.exec(code.slice(lineStart(code, start), start))![0];
    const attempt = { start: start - command.length, end: start };
    return { form: "silencer", start, end: SILENT.lastIndex, caught: [], reaction: "nothing", attempt };
  });
}
