/**
 * Installed in two scopes, Interlock is sent each event twice, in parallel. Each process appends the event's hash
 * to `deliveries`. If another hook entry already wrote that hash, this delivery is a duplicate.
 */
import { joinPath } from "../../guards/shared/paths.ts";
import { decodeText, fingerprint } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { Event, World } from "../../guards/guard.ts";
import { pruneSessions, sessionFolder } from "../state.ts";
import { openPrivate, withFile, writeAll } from "../storage.ts";
import type { HookArguments } from "./input.ts";

/** How much of `deliveries`, and how long ago, another delivery of the same event is looked for. */
const TAIL_BYTES = 8192;
const WINDOW_MS = 30_000;
const SAMPLE_CHARS = 4096;
const DELIVERIES_VERSION = 1;

/**
 * `via` names the entry that started this process. Entries that run different guards do not duplicate each
 * other, and nothing is a duplicate when the file cannot be written.
 */
export function isDuplicateDelivery(event: Event, { via, only = [] }: HookArguments, world: World): boolean {
  const hash = fingerprint(only.join() + sampleOf(event.raw));
  const earlier =
    attempt(() => append(`${DELIVERIES_VERSION} ${hash} ${via} ${world.now()}\n`, event, world)) ??
      "";
  if (!earlier.includes(hash)) return false;
  const deliveries = new Map<string, number>();
  for (const line of earlier.split("\n").filter((line) => line.includes(hash))) {
    const [, , entry, time] = line.split(" ");
    if (Math.abs(world.now() - Number(time)) < WINDOW_MS) {
      deliveries.set(entry, (deliveries.get(entry) ?? 0) + 1);
    }
  }
  // An identical event may truly come again, so it is the counts that are compared.
  return [...deliveries.values()].some((count) => count > (deliveries.get(via) ?? 0));
}

/** A long event is known by its two ends. */
function sampleOf(raw: string): string {
  return raw.length > 2 * SAMPLE_CHARS ? raw.slice(0, SAMPLE_CHARS) + raw.slice(-SAMPLE_CHARS) : raw;
}

/** Appends the line, and gives the lines just before it. */
function append(line: string, event: Event, world: World): string {
  const path = joinPath(sessionFolder(world, event), "deliveries");
  return withFile(openPrivate(path, { read: true, append: true, create: true }), (file) => {
    writeAll(file, line);
    const start = file.seekSync(0, Deno.SeekMode.Current) - line.length;
    // The first event of a session is the moment to sweep up after old ones.
    if (start === 0) pruneSessions(world);
    const tail = new Uint8Array(Math.min(start, TAIL_BYTES));
    file.seekSync(start - tail.length, Deno.SeekMode.Start);
    file.readSync(tail);
    return decodeText(tail);
  });
}
