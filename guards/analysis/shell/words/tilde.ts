/** Tilde expansion. */
import { type Frame, unknown } from "../state.ts";
import type { Word } from "../syntax/tree.ts";

/** `~/notes` becomes `/home/me/notes`. Also expands `~user`, `~+`, `~-`, and a tilde after dd's `if=` or `of=`. */
export function expandTilde(word: Word, { analysis: { world }, scope }: Frame): Word {
  const [first, ...rest] = word;
  const tilde = first?.kind === "text" && !first.quoted && first.text.includes("~") &&
    /^((?:if|of)=)?~([\w.+-]*)(\/[^]*)?$/.exec(first.text);
  if (!tilde) return word;
  const [, key = "", user, path] = tilde;
  if (path === undefined && rest.length > 0) return word;

  let home = scope.variables.get("HOME")?.[0] ?? world.home;
  if (user === "+") home = scope.cwd;
  else if (user === "-") home = scope.variables.get("OLDPWD")?.[0] ?? unknown("~-");
  else if (/^\d/.test(user)) return word;
  else if (user !== "" && user !== world.env.USER) home = user === "root" ? "/root" : `/home/${user}`;
  return [
    { kind: "text", text: key + home, quoted: true },
    { kind: "text", text: path ?? "", quoted: false },
    ...rest,
  ];
}
