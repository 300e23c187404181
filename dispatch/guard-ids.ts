/** Guards' ids as operands of a command. */
import { quote } from "../guards/shared/text.ts";
import { REGISTRY } from "../guards/registry.ts";
import { didYouMean } from "./suggest.ts";

/** Throws unless an operand is a guard's id, or one of the other words that the command takes. */
export function requireGuardId(id: string, otherWords: string[] = []): void {
  const known = [...Object.keys(REGISTRY), ...otherWords];
  if (known.includes(id)) return;
  throw new Error(`there is no guard "${quote(id)}".${didYouMean(id, known)} See \`interlock guards\`.`);
}
