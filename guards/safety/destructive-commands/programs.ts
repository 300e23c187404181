/** The cheap first test: could this command be one that destroys data? The tables behind it load only then. */
import type { Command } from "../../guard.ts";

/** Every built-in call has one of these in its program's name or in an argument. A test keeps that true. */
const SIGN = new RegExp(
  "delete|destroy|drop|flush|prune|purge|reset|remove|terminate|truncate|erase|wipe|downgrade|luks|zap|data-loss|uninstall|" +
    "forget|expire|deletion|unregister|fixtures:load|flyway|zero-superblock|sanitize|partitiondisk|pm.*clear|" +
    "^(?:rm|rb|rsync|down|clean|zerodisk|mk(?:fs|e2fs|swap|label)|newfs|blkdiscard|shred|format|clear-disk|crontab|" +
    "ch(?:mod|own|grp)|db:|migrate:|psql|pgcli|mysql|mariadb|sqlite|sqlcmd|duckdb|mongo|clickhouse|cqlsh|cockroach|" +
    "s?fdisk|pg_restore|drizzle|redis|valkey|keydb|" +
    "snow|bq|trino|presto|beeline|hive|spark-sql|sqlplus|usql|mycli|litecli|turso|wrangler|invoke-sql|" +
    "setx|hg$|sl$|svn$|fastboot|rclone|etcdctl|del$|-rm$|clear$|migration:|schema:)",
);

/** Programs to skip: their arguments are only text, or their deletions are judged as `removal` effects. */
const EVERYDAY = /^(?:git|rm|echo|printf|grep|rg|find|sed|cat|ls)$/;

export function isWatched({ program, args }: Pick<Command, "program" | "args">): boolean {
  return !EVERYDAY.test(program) && [program, ...args].some((word) => SIGN.test(word.toLowerCase()));
}
