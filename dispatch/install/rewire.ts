/** Updates Interlock's hook entries in the text of a settings file, and leaves the rest unchanged. */
import { readDocument } from "../../adapters/settings/document.ts";
import { findEntries, invocationOf } from "../../adapters/settings/entries.ts";
import type { HookEntry, Wiring } from "../../adapters/wiring.ts";
import { asFields, asList, type Fields, isFields, lookUp } from "../../guards/shared/values.ts";
import { settingsText, type Wanted } from "./hooks.ts";
import { type JsonPath, removeValue, setValue } from "./json-text.ts";

/** Without a value, a removal. */
type Edit = { path: JsonPath; value?: unknown };

/** To uninstall, want nothing. Throws, naming the fault, on text that the host could not read. */
export function rewire(original: string, wanted: Wanted, wiring: Wiring): string {
  const byteOrderMark = original.startsWith("\ufeff") ? "\ufeff" : "";
  const body = original.slice(byteOrderMark.length);
  const read = (text: string) => {
    const { values, syntaxFault } = readDocument(text, wiring);
    if (syntaxFault) throw new SyntaxError(syntaxFault);
    return values;
  };

  const found = read(body);
  if (wiring.program) {
    return Object.keys(wanted).length > 0 ? wiring.program.around(settingsText(wanted)) : "";
  }
  if (!nextEdit(found, wanted, wiring)) return original;
  const needsBlank = body.trim() === "" || wiring.blank && Object.keys(found).length === 0;
  let text = needsBlank ? `${JSON.stringify(wiring.blank ?? {}, null, 2)}\n` : body;
  const others = canonical(othersIn(read(text)));
  // Each entry takes at most three edits. More would mean that they do not show in what is read back.
  let editsLeft = 3 * (Object.keys(wanted).length + managedEntries(found).length);
  for (let edit; editsLeft >= 0 && (edit = nextEdit(read(text), wanted, wiring)); editsLeft--) {
    text = "value" in edit ? setValue(text, edit.path, edit.value) : removeValue(text, edit.path);
  }
  if (editsLeft < 0 || canonical(othersIn(read(text))) !== others) {
    throw new SyntaxError("cannot be edited without changing other settings; does it have a key twice?");
  }
  return byteOrderMark + text;
}

/** Whether a file holds nothing but what every such file does. */
export function isBlank(text: string, { blank = {} }: Wiring): boolean {
  return text.replace(/\s/g, "") === JSON.stringify(blank);
}

/** The entries that the installer writes and removes. A user's own script around Interlock is not one. */
export function managedEntries(settings: Fields): HookEntry[] {
  return findEntries(settings).filter(({ handler }) => invocationOf(handler)?.managed);
}

function nextEdit(settings: Fields, wanted: Wanted, { isFlat }: Wiring): Edit | undefined {
  const entries = managedEntries(settings);
  for (const event of new Set([...Object.keys(wanted), ...entries.map(({ event }) => event)])) {
    const ours = entries.filter((entry) => entry.event === event);
    const group = lookUp(wanted, event);
    // A group's matcher can change only when the group holds nobody else's handler.
    const kept = group &&
      ours.find((entry) => entry.matcher === group.matcher || groupSize(settings, entry) === 1);
    const written = group && isFlat
      ? { ...group.hooks[0], ...group.matcher && { matcher: group.matcher } }
      : group;
    const edit = group && (kept ? correction(kept, group) : addition(settings, event, written));
    if (edit && kept && isFlat) return { path: ["hooks", event, kept.position[0]], value: written };
    if (edit) return edit;
    const spare = ours.findLast((entry) => entry !== kept);
    if (spare) return removal(settings, spare);
  }
}

function addition({ hooks }: Fields, event: string, group: unknown): Edit {
  if (hooks === undefined) return { path: ["hooks"], value: { [event]: [group] } };
  if (!isFields(hooks)) throw new SyntaxError("has a wrong-typed value: hooks must be an object");
  const groups = hooks[event];
  if (groups === undefined) return { path: ["hooks", event], value: [group] };
  if (!Array.isArray(groups)) throw new SyntaxError(`has a wrong-typed value: hooks.${event} must be a list`);
  return { path: ["hooks", event, groups.length], value: group };
}

function correction(entry: HookEntry, { matcher, hooks: [handler] }: Wanted[string]): Edit | undefined {
  const group = ["hooks", entry.event, entry.position[0]];
  if (entry.matcher !== matcher) return { path: [...group, "matcher"], ...matcher && { value: matcher } };
  if (canonical(entry.handler) !== canonical(handler)) {
    return { path: [...group, "hooks", entry.position[1]], value: handler };
  }
}

/** Takes with it each container that would be left empty. */
function removal(settings: Fields, entry: HookEntry): Edit {
  const { event, position: [group, index] } = entry;
  const hooks = asFields(settings.hooks);
  if (groupSize(settings, entry) > 1) return { path: ["hooks", event, group, "hooks", index] };
  if (asList(hooks[event]).length > 1) return { path: ["hooks", event, group] };
  return { path: Object.keys(hooks).length > 1 ? ["hooks", event] : ["hooks"] };
}

function groupSize({ hooks }: Fields, { event, position: [group] }: HookEntry): number {
  return asList(asFields(asList(asFields(hooks)[event])[group]).hooks).length;
}

/** Everything in the settings that is not Interlock's. */
function othersIn({ hooks, ...rest }: Fields): unknown {
  const handlers = Object.entries(asFields(hooks)).flatMap(([event, groups]) =>
    asList(groups).map(asFields).flatMap(({ hooks, ...group }) =>
      asList(hooks).filter((one) => !invocationOf(asFields(one))?.managed).map((one) => [event, group, one])
    )
  );
  return [rest, handlers];
}

/** JSON in which the order of keys does not show. */
function canonical(value: unknown): string {
  return JSON.stringify(
    value,
    (_, part) =>
      isFields(part) ? Object.fromEntries(Object.keys(part).sort().map((key) => [key, part[key]])) : part,
  );
}
