import { assertEquals } from "@std/assert";
import { decodeText } from "../guards/shared/text.ts";

Deno.test("a byte-order mark chooses the encoding, also for text that is all ASCII", () => {
  for (
    const bytes of [[65, 10], [0xef, 0xbb, 0xbf, 65, 10], [0xff, 0xfe, 65, 0, 10, 0], [
      0xfe,
      0xff,
      0,
      65,
      0,
      10,
    ]]
  ) {
    assertEquals(decodeText(Uint8Array.from(bytes)), "A\n");
  }
  assertEquals(decodeText(Uint8Array.of(65, 0xe9)), "A\ufffd");
});
