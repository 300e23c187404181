/** The cheap first test: could this command reach past the project? The tables behind it load only then. */
import type { Command } from "../../guard.ts";

/** Every row of the table has one of these as its program or as an argument. A test keeps that true. */
const SIGN = new RegExp(
  "^(?:(?:p|task)?kill(?:all|-server)?|stop-(?:process|computer)|spps|shutdown|reboot|halt|poweroff|restart-computer|" +
    "ufw|ip6?tables|nft|setenforce|netsh|spctl|set-mppreference|terraform|tofu|terragrunt|pulumi|" +
    "(?:un)?publish|hex.publish|yank|deprecate|upload|push|stop|rm|archive|rename|delete|put|patch|-x(?:delete|put|patch)|" +
    "--(?:admin|public|visibility.*|method=.*))$|/transfer$|public-(?:read|access)|allusers|0\\.0\\.0\\.0/0",
);

/** Their arguments are only text or paths, or git-safety judges them. */
const EVERYDAY = /^(?:git|rm|echo|printf|grep|rg|find|sed|cat|ls|cd|mkdir)$/;

export function isWatched({ program, args }: Pick<Command, "program" | "args">): boolean {
  return !EVERYDAY.test(program) && [program, ...args].some((word) => SIGN.test(word.toLowerCase()));
}
