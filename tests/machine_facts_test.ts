/** What the coordinator guards and nudges learn from the machine, on made-up machines. */
import { assertEquals } from "@std/assert";
import { memoryPools } from "../guards/agents/swarm-limit/memory.ts";
import { issuesInProgress } from "../guards/nudges/stale-files/issues.ts";

/** `programs` gives the output of each command line that works. */
const machine = (files, programs = {}) => ({
  files: { read: (path) => files[path], stat: (path) => path in files ? { kind: "file" } : undefined },
  run(program, args) {
    const stdout = programs[[program, ...args].join(" ")];
    return Promise.resolve(stdout === undefined ? undefined : { code: 0, stdout });
  },
});

const MEMINFO = "MemTotal:    1000 kB\nMemFree:   10 kB\nMemAvailable:   500 kB\n";
const HOST = { available: 512_000, total: 1_024_000 };

Deno.test("a limit on a parent control group counts, and its cache is available", async () => {
  const files = {
    "/proc/meminfo": MEMINFO,
    "/proc/self/cgroup": "0::/box/agent\n",
    "/sys/fs/cgroup/box/agent/memory.max": "max\n",
    "/sys/fs/cgroup/box/memory.max": "9000\n",
    "/sys/fs/cgroup/box/memory.current": "8900\n",
    "/sys/fs/cgroup/box/memory.stat": "anon 8000\ninactive_file 200\nactive_file 30\n",
  };
  assertEquals(await memoryPools(machine(files)), [HOST, { available: 330, total: 9000 }]);
});

Deno.test("version 1 control groups count, unless they are unlimited", async () => {
  const files = (limit) => ({
    "/proc/meminfo": MEMINFO,
    "/proc/self/cgroup": "4:memory:/docker/abc\n",
    "/sys/fs/cgroup/memory/memory.limit_in_bytes": limit,
    "/sys/fs/cgroup/memory/memory.usage_in_bytes": "8000\n",
  });
  assertEquals(await memoryPools(machine(files("9000\n"))), [HOST, { available: 1000, total: 9000 }]);
  assertEquals(await memoryPools(machine(files("9223372036854771712\n"))), [HOST]);
});

Deno.test("a runtime that may not open /proc asks cat", async () => {
  assertEquals(await memoryPools(machine({}, { "/bin/cat /proc/meminfo": MEMINFO })), [HOST]);
});

Deno.test("macOS counts free, inactive and speculative pages", async () => {
  const programs = {
    "/usr/bin/vm_stat": "Mach Virtual Memory Statistics: (page size of 16384 bytes)\n" +
      "Pages free:    1.\nPages active:   50.\nPages inactive:   2.\nPages speculative:   4.\n",
    "/usr/sbin/sysctl -n hw.memsize": "1048576\n",
  };
  const pools = await memoryPools(machine({ "/usr/bin/vm_stat": "" }, programs));
  assertEquals(pools, [{ available: 7 * 16384, total: 1048576 }]);
});

Deno.test("memory that cannot be measured gives no figure", async () => {
  assertEquals(await memoryPools(machine({})), []);
  assertEquals(await memoryPools(machine({ "/proc/meminfo": "MemTotal: 1000 kB\n" })), []);
});

Deno.test("issues in progress come from the nearest database above", async () => {
  const issues = (stdout) => {
    const programs = { "ait --db /shop/.ait/ait.db list --status in_progress": stdout };
    return issuesInProgress("/shop/src", 100, machine({ "/shop/.ait/ait.db": "" }, programs));
  };
  assertEquals(await issues('{"issues":[{"id":"shop-1","title":"Fix\\ntax"}]}'), ["shop-1 Fix tax"]);
  assertEquals(await issues("not JSON"), []);
  assertEquals(await issues(undefined), []);
});
