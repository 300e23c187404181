/** The services that a guard can ask its context for. Each loads on first use. */
import type { Context, Services } from "../../guards/guard.ts";
import type { Run } from "../hook/run.ts";

type ServiceModule<Name extends keyof Services> = { default(context: Context, run: Run): Services[Name] };

export const SERVICES: { [Name in keyof Services]: () => Promise<ServiceModule<Name>> } = {
  archive: () => import("./archive.ts"),
  network: () => Promise.resolve({ default: () => ({ fetch }) }),
  receipts: () => import("./receipts.ts"),
  review: () => import("./review.ts"),
};
