/** Compares two configurations, and says in which ways the second lets more through. */
import { listSome } from "../../guards/shared/text.ts";
import { isFields } from "../../guards/shared/values.ts";
import { guardsOn, isIdle } from "../config/resolve.ts";
import type { Config, GuardSetting } from "../config/types.ts";
import { RULE_OPTIONS, STRENGTH } from "../config/weakened.ts";
import { loadGuard } from "../load-guards.ts";

/** From the weakest to the strongest. */
const MARKERS: Config["markers"][] = ["allow", "ask", "off"];

/** Each completes "It …". */
export async function lossesBetween(before: Config, after: Config): Promise<string[]> {
  const [ids, stillOn] = [before, after].map((config) =>
    guardsOn(config).filter((id) => !isIdle(id, config))
  );
  const off = ids.filter((id) => !stillOn.includes(id));
  const losses = off.length > 0 ? [`switches off ${listSome(off)}`] : [];
  for (const id of ids.filter((id) => !off.includes(id))) {
    losses.push(...await lossesOfGuard(id, before.guards[id], after.guards[id]));
  }
  if (after.observe && !before.observe) losses.push("sets `observe`");
  if (MARKERS.indexOf(after.markers) < MARKERS.indexOf(before.markers)) losses.push("lowers `markers`");
  for (const key of ["generated", "audit_exclude"] as const) {
    if (widens(before.settings[key], after.settings[key])) losses.push(`widens \`${key}\``);
  }
  if (widens(after.settings.tests, before.settings.tests)) losses.push("narrows `tests`");
  return losses;
}

async function lossesOfGuard(id: string, before: GuardSetting, after: GuardSetting): Promise<string[]> {
  const { options = {} } = await loadGuard(id);
  const ofOptions = Object.entries(options).flatMap(([name, { default: usual, loosens }]) => {
    const [was, is] = [before, after].map((setting) => entriesOf(setting.options[name] ?? usual));
    if (loosens) return widens(was, is) ? `widens ${id}'s \`${name}\`` : [];
    return RULE_OPTIONS.includes(name) && widens(is, was)
      ? `drops or alters some of ${id}'s \`${name}\``
      : [];
  });
  return [
    ...STRENGTH.indexOf(after.mode) < STRENGTH.indexOf(before.mode) ? [`lowers ${id} to ${after.mode}`] : [],
    ...widens(before.exclude, after.exclude) ? [`widens ${id}'s \`exclude\``] : [],
    ...ofOptions,
  ];
}

/** Whether the second list takes in something that the first does not. An entry that starts with `!` takes out. */
function widens(before: string[], after: string[]): boolean {
  return after.some((entry) => !entry.startsWith("!") && !before.includes(entry)) ||
    before.some((entry) => entry.startsWith("!") && !after.includes(entry));
}

/** A value as a flat list. A rule stays the same when only its message changes. */
function entriesOf(value: unknown): string[] {
  if (isFields(value)) {
    return Object.entries(value).flatMap(([key, inner]) =>
      entriesOf(inner).map((entry) => `${key} ${entry}`)
    );
  }
  return [value].flat().map((entry) =>
    typeof entry === "string"
      ? entry
      : JSON.stringify(entry, (key, part) => key === "message" ? undefined : part)
  );
}
