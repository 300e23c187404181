/** A configuration: each file as a layer, and what the layers come to. */
import type { Fields } from "../../guards/shared/values.ts";
import type { Mode, Selection, Settings } from "../../guards/guard.ts";

/** One configuration file, before it is parsed. */
export interface ConfigSource {
  path: string;
  /** `project` is the repository's file, and `local` one person's for that repository. */
  scope: "user" | "project" | "package" | "local";
  text: string;
  /** For a package: its folder, from the project's root. */
  prefix?: string;
  /** A link to nothing, or to a file that may be private and so is never quoted. */
  link?: "dangling" | "foreign";
}

/** One file, checked and in plain form. It is JSON, so that it can be cached. */
export interface Layer {
  scope: ConfigSource["scope"];
  path: string;
  extends?: { selections: Selection[]; at: string };
  /** `at` is a file and line. */
  guards: Record<string, { mode: Mode; options: Fields; exclude?: string[]; at: string; loosened?: boolean }>;
  values: Partial<Settings> & Partial<Pick<Config, "log" | "markers" | "observe">> & {
    allow_no_guards?: boolean;
    rescue_megabytes?: number;
    rescue_days?: number;
  };
  warnings: string[];
}

export interface GuardSetting {
  mode: Mode;
  /** For a guard with a floor: its mode by the user's own configuration, which a project cannot lower. */
  floorMode?: Mode;
  /** Only those that a file sets. */
  options: Fields;
  /** Globs for the files that it leaves alone: those of all layers together. */
  exclude: string[];
  /** The file and line that name the guard. */
  at?: string;
  /** The folder of the package whose file gives it options, or else switches it on. */
  packageFolder?: string;
  /** Why it has this mode, in words. */
  why: string;
}

export interface Config {
  /** Every guard, in the registry's order. */
  guards: Record<string, GuardSetting>;
  settings: Settings;
  log: boolean;
  /** What an agent's own escape marker is worth. */
  markers: "allow" | "ask" | "off";
  /** Judge and log, but interrupt only at the floor. */
  observe: boolean;
  /** How much the rescue store holds, and for how long. */
  rescue: { bytes: number; days: number };
  /** Unknown keys and the like: the user is told, and the rest of the file holds. */
  warnings: string[];
  /** Set when no guard is on and no file says that this is meant. */
  emptyProblem?: string;
  /** Set when this is an earlier configuration that stands in for one which no longer loads. */
  broken?: ConfigError;
  layers: Layer[];
  /** The files read. */
  sources: ConfigSource[];
  /** Changes whenever a file does. */
  version: string;
  /** Whether its layers may be cached on disk. */
  cached?: boolean;
  /** The guards that `--only` narrows it to. */
  only?: readonly string[];
}

/** A file that does not parse, or an invalid value. The message starts with the file and line. */
export class ConfigError extends Error {
  override name = "ConfigError";

  constructor(readonly path: string, line: number | undefined, problem: string) {
    super(`${path}${line ? `:${line}` : ""}: ${problem}`);
  }
}
