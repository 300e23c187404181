/** What test-config and silenced-checks compare, and what they find. */
import type { Setting } from "../../analysis/settings/setting.ts";
import type { Act, Grade } from "../../guard.ts";

/** Two versions of one configuration file. A file that is new or gone has no settings on that side. */
export interface SettingsChange {
  before: Setting[];
  after: Setting[];
  isNew: boolean;
  isCi: boolean;
  /** The committed files of one kind that are still there, from this file's folder. Undefined when git cannot say. */
  committed(kind: "test" | "source"): Promise<string[] | undefined>;
}

/** One way in which a gate now lets more through. */
export interface Loosening {
  grade: Grade;
  message: string;
  /** The setting, pattern or command concerned. */
  subject: string;
  /** By default, a prompt has to ask to disable the subject. */
  act?: Act;
  line?: number;
  /** Text that makes this a move if another changed file has newly gained it, or used to have it. */
  movedTo?: string;
  movedFrom?: string;
}
