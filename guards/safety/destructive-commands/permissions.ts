/** Changes of mode or owner that reach the root, a home folder or the system. */
import { parentOf, resolvePath, samePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { matchesPattern } from "../shared/call-patterns.ts";
import { ask, block, commandSubject } from "../shared/objections.ts";
import { type DestructiveCommandsContext, shown } from "./context.ts";
import { isSystemTree, vitalName, withoutWildcard } from "./places.ts";

const RECURSIVE = /^-[a-zA-Z]*R|^--recursive$/;
/** A mode that lets everyone write, or nobody read. */
const DRASTIC_MODE = /^0?(?:777|666|000)$|^(?:a|o|ugo)[+=]r?w/;
/** These look like options, and stand where the mode does. */
const DASHED_MODE = /^-[rwx]+$|^--reference/;
/** `$NAME/` or `$NAME/*`, which is the root when nothing has set the variable. */
const ROOT_IF_UNSET = /^\0\$(?:\w+|\{\w+\})\0?\/\*?$/;

const BY_NAME = "Change only the files that need it, by name.";

export function judgePermissions(command: Command, context: DestructiveCommandsContext): Finding | undefined {
  const { program, args, cwd, wrappers } = command;
  if (!matchesPattern("chmod|chown|chgrp", program)) return;
  const [mode = "", ...targets] = args.filter((arg) => !arg.startsWith("-") || DASHED_MODE.test(arg));
  const isDrastic = DRASTIC_MODE.test(mode);
  const isSearch = wrappers.includes("find");
  const isRecursive = args.some((arg) => RECURSIVE.test(arg)) || isSearch && isDrastic;
  if (!isRecursive && !isDrastic) return;

  for (const target of targets) {
    if (ROOT_IF_UNSET.test(target)) {
      return block({
        message: `If a variable in its path is unset, this ${program} changes the root.`,
        hint: BY_NAME,
      });
    }
    // What a search outside the project finds is unknown, but lies under its start.
    const spelled = isSearch ? target.split(UNKNOWN)[0] : target;
    const path = withoutWildcard(resolvePath(cwd, spelled, context.home));
    if (!isKnown(path) || context.project.locate(path) !== undefined) continue;
    const isPersonal = isDrastic && samePath(parentOf(path), context.home);
    if (vitalName(path, context) || isRecursive && (isSystemTree(path) || isPersonal)) {
      const message = `${program} on ${
        shown(path, context)
      } would replace permissions that cannot be put back.`;
      return ask({ message, hint: BY_NAME, subject: commandSubject(command) });
    }
  }
}
