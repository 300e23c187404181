/** How much memory is left for new processes. */
import type { World } from "../../guard.ts";
import { ancestors, joinPath } from "../../shared/paths.ts";

/** In bytes. */
export interface Memory {
  available: number;
  total: number;
}

type Machine = Pick<World, "files" | "run">;

/** Where each version of Linux's control groups keeps a container's limit, its use, and the cache in that use. */
const CGROUPS = [
  {
    mount: "/sys/fs/cgroup",
    own: /^0::(\/.*)$/m,
    limit: "memory.max",
    used: "memory.current",
    cache: ["active_file", "inactive_file"],
  },
  {
    mount: "/sys/fs/cgroup/memory",
    own: /^\d+:memory:(\/.*)$/m,
    limit: "memory.limit_in_bytes",
    used: "memory.usage_in_bytes",
    cache: ["total_active_file", "total_inactive_file"],
  },
];

/** The figures of the machine, then those of each container limit that applies. Empty when none are known. */
export async function memoryPools(machine: Machine): Promise<Memory[]> {
  const pools = machine.files.stat("/usr/bin/vm_stat")
    ? await macMemory(machine)
    : await linuxMemory(machine);
  return pools.filter(({ available, total }) => Number.isFinite(available) && total > 0);
}

async function linuxMemory({ files, run }: Machine): Promise<Memory[]> {
  // Deno 2 opens /proc and /sys only for a binary that has every permission, which this one has not.
  const isOpen = files.stat("/proc/meminfo") !== undefined;
  const read = async (path: string) =>
    (isOpen ? files.read(path) : (await run("/bin/cat", [path], { timeoutMs: 1000 }))?.stdout) ?? "";

  const info = await read("/proc/meminfo");
  if (info === "") return [];
  const pools = [{ available: figure(info, "MemAvailable") * 1024, total: figure(info, "MemTotal") * 1024 }];

  const membership = await read("/proc/self/cgroup");
  for (const { mount, own, limit, used, cache } of CGROUPS) {
    const group = own.exec(membership)?.[1];
    for (const folder of group ? ancestors(group) : []) {
      const readHere = (name: string) => read(joinPath(mount + folder, name));
      const total = parseInt(await readHere(limit));
      if (!(total < pools[0].total)) continue;
      // The kernel gives cached file pages back under pressure, as MemAvailable also assumes.
      const stat = await readHere("memory.stat");
      const reclaimable = cache.reduce((sum, name) => sum + (figure(stat, name) || 0), 0);
      pools.push({ available: Math.max(0, total - parseInt(await readHere(used)) + reclaimable), total });
    }
  }
  return pools;
}

async function macMemory({ run }: Machine): Promise<Memory[]> {
  const [stats, size] = await Promise.all([
    run("/usr/bin/vm_stat", [], { timeoutMs: 1000 }),
    run("/usr/sbin/sysctl", ["-n", "hw.memsize"], { timeoutMs: 1000 }),
  ]);
  if (!stats || !size) return [];
  const pageSize = Number(/page size of (\d+)/.exec(stats.stdout)?.[1]);
  const pages = (kind: string) => figure(stats.stdout, `Pages ${kind}`);
  const available = (pages("free") + pages("inactive") + pages("speculative")) * pageSize;
  return [{ available, total: parseInt(size.stdout) }];
}

/** The number on the line that starts with this name; NaN when there is none. */
function figure(text: string, name: string): number {
  return Number(new RegExp(`^${name}:? +(\\d+)`, "m").exec(text)?.[1]);
}
