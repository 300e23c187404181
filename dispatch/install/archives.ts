/** Reads one file, by its base name, out of a release archive. Nothing is unpacked onto the disk. */
import { unzipSync } from "fflate/browser";
import { parseTarGzip } from "nanotar";
import { baseName } from "../../guards/shared/paths.ts";

export async function fromTarGz(archive: Uint8Array, name: string): Promise<Uint8Array | undefined> {
  const members = await parseTarGzip(archive);
  return members.find((member) => member.type === "file" && baseName(member.name) === name)?.data;
}

export function fromZip(archive: Uint8Array, name: string): Uint8Array | undefined {
  const members = unzipSync(archive, {
    filter: (member) => baseName(member.name.replaceAll("\\", "/")) === name,
  });
  return Object.values(members)[0];
}
