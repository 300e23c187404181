import type { Context, Services } from "../../guards/guard.ts";

export default function (_context: Context): Services["review"] {
  throw new Error("not built"); // SEAM
}
