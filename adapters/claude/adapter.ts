/** Claude Code. */
import type { Adapter } from "../adapter.ts";
import { readEvent, stageOf } from "./events.ts";
import { host } from "./host.ts";
import { reply } from "./replies.ts";

export default { host, stageOf, readEvent, reply } satisfies Adapter;
