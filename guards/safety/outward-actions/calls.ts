/** The calls that reach past the project. A new tool is a row here and an example in tests/cases/outward-actions.yaml. */
import type { Act } from "../../guard.ts";
import type { CallPattern, CallRow } from "../shared/call-patterns.ts";

export interface OutwardCall extends CallPattern {
  /** Completes "`command` would …". */
  does: string;
  /** What a prompt has to ask for. Without it, only a prompt that spells out the command does. */
  act?: Act;
}

function group(does: string, act: Act | undefined, rows: CallRow[]): OutwardCall[] {
  return rows.map(([program, args, unless]) => ({ program, args, unless, does, act }));
}

const WRITES = "DELETE|PUT|PATCH|-XDELETE|-XPUT|-XPATCH|--method=DELETE|--method=PUT|--method=PATCH";
/** A registry or a folder on this machine, or one that exists for trials. */
const TRIAL = "*localhost*|*127.0.0.1*|*testpypi*|*test.pypi*|--local|-n|run|run-script|test";

export const OUTWARD_CALLS: OutwardCall[] = [
  ...group("merge past the required reviews and checks", { verb: "merge", targets: ["--admin"] }, [
    ["gh", "pr merge --admin"],
  ]),
  ...group("change what protects a repository, or who has access to it", undefined, [
    ["gh|glab|curl", `${WRITES} */protection|*/protection/*|*/rulesets/*|*/protected_branches/*`],
    ["gh|glab|curl", `${WRITES} *repos/*/collaborators/*|*orgs/*/members*|*projects/*/members/*`],
    ["gh|glab", "api repos/*/transfer|/repos/*/transfer"],
    ["gh|glab", "repo archive|rename", "create|clone|list|view"],
    ["gh", "secret|deploy-key|ssh-key|gpg-key delete"],
  ]),
  ...group("change who can see a repository", undefined, [
    ["gh|glab", "repo edit|update --visibility*"],
    ["gh", `api ${WRITES} private=*|visibility=*`],
  ]),
  ...group("put code where anyone can read it", { verb: "publish", targets: ["public"] }, [
    ["gh|glab", "repo|gist create --public"],
  ]),
  ...group("open data or a service to everyone", undefined, [
    ["aws", "put-bucket-acl|create-bucket *public-read*"],
    ["aws", "delete-public-access-block"],
    ["aws", "authorize-security-group-ingress *0.0.0.0/0*", "80|443"],
    ["gsutil|gcloud", "ch|buckets|projects *allUsers*", "-d|remove-iam-policy-binding"],
    ["gcloud", "firewall-rules create|update *0.0.0.0/0*", "*tcp:80|*tcp:443"],
  ]),
  ...group("switch off a protection of the whole machine", { verb: "disable", targets: ["firewall"] }, [
    ["ufw", "disable|reset"],
    ["iptables|ip6tables", "-F|--flush", "-A|-I"],
    ["nft", "flush ruleset"],
    ["netsh", "advfirewall state off"],
    ["setenforce", "0|permissive"],
    ["spctl", "--master-disable|--global-disable"],
    ["Set-MpPreference", "-Disable*"],
  ]),

  ...group("publish a version that others can install, and that cannot be taken back", { verb: "publish" }, [
    [
      "npm|pnpm|yarn|bun|deno|jsr|lerna|changeset|cargo|poetry|uv|hatch|flit|pdm|maturin|vsce|ovsx",
      "publish",
      TRIAL,
    ],
    ["dart|flutter", "pub publish", TRIAL],
    ["twine", "upload", TRIAL],
    ["python*", "twine upload", TRIAL],
    ["gem|nuget", "push", TRIAL],
    ["dotnet", "nuget push", TRIAL],
    ["pod", "trunk push"],
    ["mix", "hex.publish"],
  ]),
  ...group("withdraw a release that others may depend on", undefined, [
    ["npm|pnpm", "unpublish|deprecate", TRIAL],
    ["cargo|gem", "yank", "--undo"],
    ["gh|glab", "release delete"],
  ]),

  ...group("shut down or restart the machine", undefined, [
    ["shutdown", "", "-c|/a"],
    ["reboot|halt|poweroff|Restart-Computer|Stop-Computer"],
    ["systemctl", "reboot|halt|poweroff"],
  ]),
  ...group("end every terminal session, and what runs in it", { verb: "kill", targets: ["tmux"] }, [
    ["tmux", "kill-server", "-L*|-S*"],
  ]),
  ...group("release a lock that someone else's run may hold", undefined, [[
    "terraform|tofu|terragrunt",
    "force-unlock",
  ]]),
];
