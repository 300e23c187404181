/** Finds a workflow script's `agent(...)` calls and their models. */
import { Constants, type Known } from "../../analysis/source/constants.ts";
import { itemsIn, skipSpaceBack } from "../../analysis/source/spans.ts";
import { tokenize } from "../../analysis/source/lexer/tokenize.ts";
import type { Marker } from "../../guard.ts";

export interface AgentCall {
  text: string;
  line: number;
  models: Known<string>;
  marker?: Marker;
}

export function agentCalls(script: string, markers: string[], checkDeadline: () => void): AgentCall[] {
  const source = tokenize(script, "javascript");
  const { code } = source;
  const constants = new Constants(source);

  function modelsOf(open: number): Known<string> {
    const args = itemsIn(source, open);
    if (args.slice(0, 2).some(({ start }) => code.startsWith("...", start))) return "undetermined";
    const options = args[1] ?? args.find(({ start }) => code[start] === "{");
    return options ? constants.stringsOf(options, "model") : "missing";
  }

  return [...code.matchAll(/(?<![\w$#])agent\s*(?:\?\.)?\(/g)].flatMap(({ 0: head, index: start }) => {
    checkDeadline();
    const open = start + head.length - 1;
    const end = source.partner(open) + 1;
    const lead = skipSpaceBack(code, start);
    const isMethod = code[lead - 1] === "." && !code.endsWith("...", lead);
    const isDefinition = code.endsWith("function", lead) || /^ ?\{/.test(code.slice(end, end + 2));
    if (isMethod || isDefinition) return [];
    const line = source.lineOf(start);
    const marker = source.markerOn(markers, line, source.lineOf(end - 1));
    return { text: script.slice(start, end), line, models: modelsOf(open), marker };
  });
}
