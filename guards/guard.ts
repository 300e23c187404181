/**
 * The guard contract. A guard is one declared value: what it is, how it is configured, and a handler for
 * each kind of effect it listens to. Everything a guard or an adapter needs to name is exported from here.
 */
import type { Context } from "./contract/context.ts";
import type { EffectKind, EffectOf } from "./contract/effects.ts";
import type { Finding, Outcome } from "./contract/findings.ts";
import type { Options, OptionValues } from "./contract/options.ts";

export type * from "./contract/acts.ts";
export type * from "./contract/context.ts";
export type * from "./contract/situation.ts";
export type * from "./contract/situation/user-word.ts";
export type * from "./contract/situation/ownership.ts";
export type * from "./contract/situation/related-change.ts";
export type * from "./contract/situation/recoverability.ts";
export type * from "./contract/effects.ts";
export type * from "./contract/event.ts";
export type * from "./contract/transcript.ts";
export type * from "./contract/world.ts";
export type * from "./contract/findings.ts";
export type * from "./contract/options.ts";

/** A named set of guards that a configuration can extend. */
export type Selection = "recommended" | "coordinator" | "vault" | "nudges" | "strict";

/** What a handler answers. Nothing means no objection. */
export type Findings = Finding | Finding[] | undefined | void;

export type Handlers<Values> = {
  [Kind in EffectKind]?: (effect: EffectOf<Kind>, context: Context<Values>) => Findings | Promise<Findings>;
};

export interface Guard<Declared extends Options = Options> {
  /** The public name: in configuration, in messages, and of the guard's file and its examples. */
  id: string;
  /** One line for listings. */
  summary: string;
  /** The guard's section of docs/guards.md, in Markdown: what trips it, what passes, its limits. */
  details: string;
  /** The mode it has once switched on. A guard that only advises uses `warn`. */
  mode: "on" | "warn";
  /** The selections that switch it on. */
  selections: Selection[];
  options?: Declared;
  /** The names of its escape markers, such as `tampering-ok`. */
  markers?: string[];
  /**
   * It judges what a change is, not who makes it or how, so the turn's review and `check` run it on their diffs.
   * With `history`, only `check` does.
   */
  judgesDiffs?: true | "history";
  /** The commit trailer that acknowledges its findings in `check`. By default it is named after the guard. */
  trailer?: string;
  /** Some of its objections are at the floor, so it runs for those even where a project switches it off. */
  hasFloor?: boolean;
  /** A skip of `all` leaves this guard on: the user has to name it. */
  skipByNameOnly?: boolean;
  /** Only the user's own configuration can switch it on, never a project's. */
  userOnly?: boolean;
  /** Where no configuration names it, this variable or this file at the repository's top switches it on. */
  armedBy?: { variable: string; file: string };
  /** What the installer says when the guard is on, after its id: that it stores or sends something. */
  notice?: string;
  /** It does nothing until a configuration gives it options, so until then it is not even loaded. */
  needsOptions?: boolean;
  on: Handlers<OptionValues<Declared>>;
  /** For a guard that keeps count: runs after one of its handlers did, once the final outcome is known. */
  observe?(outcome: Outcome, context: Context<OptionValues<Declared>>): void | Promise<void>;
}

/** What dispatch knows of a guard without loading it. */
export interface RegistryEntry extends
  Pick<
    Guard,
    "mode" | "selections" | "userOnly" | "armedBy" | "needsOptions" | "judgesDiffs" | "hasFloor"
  > {
  listens: EffectKind[];
}

/** Declares a guard, typing each handler's `context.options` from the declared options. */
export function defineGuard<Declared extends Options>(guard: Guard<Declared>): Guard {
  return guard as unknown as Guard;
}
