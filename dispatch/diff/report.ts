/** Remarks on a diff, as text or as GitHub annotations. What came from a file stays text in both. */
import { plural, printable, quote } from "../../guards/shared/text.ts";
import { paint } from "../table.ts";
import { NO_FILE, type Remark } from "./check.ts";

const COLOURS = { error: "red", warning: "yellow", acknowledged: "dim" } as const;
const ANNOTATIONS = { error: "error", warning: "warning", acknowledged: "notice" };

export function asText(remarks: Remark[], colour: boolean): string[] {
  const lines = remarks.map(({ path, line, level, guard, message }) =>
    `${placeOf(path, line)}: ${paint(level, COLOURS[level], colour)} [${guard}] ${quote(message, 1000)}`
  );
  const hints = remarks.flatMap(({ level, guard, hint }) =>
    level === "error" && hint ? `\n${guard}: ${printable(hint)}` : []
  );
  return [...lines, ...new Set(hints)];
}

/** GitHub shows ten annotations of each level beside the code. The others are only in the log, as their message. */
export function asAnnotations(remarks: Remark[]): string[] {
  const data = (text: string) => printable(text).replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string) => data(text).replace(/[:,]/g, encodeURIComponent);
  return remarks.map(({ level, path, line, guard, message, hint }) => {
    const file = path === NO_FILE ? "" : `file=${property(path)},line=${line},`;
    const text = `${placeOf(path, line)}: [${guard}] ${quote(message, 1000)}`;
    return `::${ANNOTATIONS[level]} ${file}title=${property(`Interlock ${guard}`)}::` +
      data(hint && level === "error" ? `${text}\n${hint}` : text);
  });
}

function placeOf(path: string, line: number): string {
  return path === NO_FILE ? "commit message" : `${showPath(path)}:${line}`;
}

export function tally(remarks: Remark[], files: number): string {
  const count = (level: Remark["level"]) =>
    plural(remarks.filter((remark) => remark.level === level).length, level);
  return `${count("error")} and ${count("warning")} in ${plural(files, "changed file")}.`;
}

/** A CI runner obeys a line that starts with `::`, and a file can be named so. */
export function showPath(path: string): string {
  return quote(path, 300).replace(/^(?=::|##\[)/, "./");
}
