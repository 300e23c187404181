/**
 * The calls of database, container, cloud, backup and disk tools that destroy data. A new tool is a row here and an
 * example in tests/cases/destructive-commands.tools.yaml. Users add rows with the `calls` option.
 */
import type { CallRow } from "../shared/call-patterns.ts";
import type { DestructiveCall } from "./context.ts";
import { REDIS_CLIENTS } from "./statements.ts";

function group(loses: string, when: DestructiveCall["when"], rows: CallRow[]): DestructiveCall[] {
  return rows.map(([program, args, unless]) => ({ program, args, unless, loses, when }));
}

const DOCKER = "docker|podman|nerdctl";
const PODS_AND_JOBS = "can-i|pod|pods|po|pod/*|job|jobs|job/*";
const HTTP_DELETE = "DELETE|-XDELETE|--request=DELETE|--method=DELETE";
/** Mirroring one of these into a bucket is how a site is deployed. */
const BUILD_OUTPUT = ["dist", "build", "out", "public", "_site", "site"]
  .flatMap((folder) => [folder, `${folder}/*`, `./${folder}`, `./${folder}/*`]).join("|");

export const DESTRUCTIVE_CALLS: DestructiveCall[] = [
  ...group("everything on a disk", undefined, [
    ["diskutil", "erase*|zeroDisk|secureErase|partitionDisk|deleteVolume|deleteContainer"],
    ["format|format.com", "*:"],
    ["Format-Volume|Clear-Disk|Remove-Partition"],
  ]),
  ...group("everything on a disk", "device", [
    ["mkfs*|mke2fs|mkswap|newfs*|blkdiscard|shred"],
    ["wipefs", "-a*|-fa|--all|-o|--offset*", "-n|--no-act"],
    ["sgdisk", "--zap*|--delete*"],
    ["fdisk|sfdisk", "", "-l|--list*|-d|--dump|-J|--json"],
    ["parted", "mklabel|rm"],
    ["cryptsetup", "luksFormat|erase"],
    ["nvme", "format|sanitize"],
    ["mdadm", "--zero-superblock"],
  ]),
  ...group("everything on a volume", undefined, [
    ["lvremove|vgremove|pvremove"],
    ["zfs|zpool", "destroy", "-n*"],
    ["btrfs", "subvolume delete"],
  ]),
  ...group("a virtual machine and its files", undefined, [
    ["wsl", "--unregister"],
    ["VBoxManage", "unregistervm --delete*"],
    ["virsh", "undefine --remove-all-storage"],
    ["virsh", "vol-delete|vol-wipe"],
    ["qm|pct", "destroy"],
    ["multipass", "delete --purge|-p"],
    ["colima|limactl|orb|orbctl", "delete"],
  ]),
  ...group("the files of another machine", undefined, [["rsync", "--delete* *:/|*:~|*:~/", "-n"]]),
  ...group("all scheduled jobs", undefined, [["crontab", "-r"]]),
  ...group("the stored PATH, which setx replaces and cuts short", undefined, [["setx", "path"]]),
  ...group("settings in the registry", undefined, [["reg", "delete"]]),
  ...group("stored keys and passwords", undefined, [
    ["security", "delete-keychain"],
    ["gpg|gpg2", "--delete-secret*"],
    ["op", "item|vault delete", "--archive"],
  ]),
  ...group("the data on a real device", "phone", [
    ["adb", "uninstall", "-k"],
    ["adb", "pm clear"],
    ["adb", "*pm*clear*"],
  ]),
  ...group("the data on a real device", undefined, [
    ["fastboot", "erase|-w"],
    ["xcrun", "devicectl uninstall"],
    ["ideviceinstaller", "uninstall|--uninstall"],
  ]),

  ...group("uncommitted work, which Interlock cannot look at outside git", undefined, [
    ["hg|sl", "purge|clean", "-p|--print"],
    ["hg|sl", "revert --no-backup"],
    ["hg|sl", "update|up|goto --clean"],
    ["svn", "revert -R|--recursive"],
    ["svn", "cleanup --remove-unversioned"],
  ]),
  ...group("backups", undefined, [
    ["restic|rustic", "forget", "-n"],
    ["borg|borgmatic", "delete|prune|repo-delete", "-n"],
    ["kopia", "snapshot delete"],
    ["duplicity", "remove-* --force"],
    ["velero", "backup|backups delete"],
    ["pgbackrest", "expire|stanza-delete"],
    ["wal-g", "delete --confirm"],
    ["barman|tmutil|snapper", "delete*"],
    ["timeshift", "--delete*"],
    ["vssadmin|wbadmin", "delete"],
  ]),

  ...group("the data in a database", "database", [
    ["dropdb"],
    ["mysqladmin|mariadb-admin", "drop"],
    [REDIS_CLIENTS, "flushall|flushdb", "get|set|keys|command|acl"],
    ["mongorestore|mongoimport", "--drop"],
    ["influx", "bucket delete"],
    ["prisma", "migrate reset"],
    ["prisma", "push --force-reset|--accept-data-loss"],
    [
      "rails|rake",
      "db:drop*|db:reset*|db:purge*|db:truncate_all|db:migrate:reset|db:schema:load|db:seed:replant",
    ],
    ["django-admin|manage.py", "flush|reset_db|reset_schema"],
    ["artisan", "migrate:fresh|migrate:reset|migrate:refresh|db:wipe"],
    ["console|symfony", "doctrine:database:drop|doctrine:schema:drop"],
    ["console|symfony", "doctrine:fixtures:load|hautelook:fixtures:load", "--append"],
    ["wp", "db drop|reset|clean"],
    ["drush", "sql-drop|sql:drop"],
    ["mix", "ecto.drop|ecto.reset"],
    ["sequelize|sequelize-cli|typeorm*", "db:drop|schema:drop|db:migrate:undo:all"],
    ["mikro-orm", "schema:drop|schema:fresh|migration:fresh"],
    ["ace", "migration:fresh|migration:reset|migration:refresh|db:wipe|db:truncate"],
    ["knex", "migrate:rollback --all"],
    ["alembic|flask", "downgrade base"],
    ["flyway", "clean"],
    ["mvn|mvnw|gradle|gradlew", "flyway:clean|flywayClean|liquibase:dropAll"],
    ["liquibase", "dropAll|drop-all"],
    ["dotnet|diesel|sqlx", "database drop|reset"],
    ["dbmate|migrate", "drop"],
    ["goose", "reset"],
    ["atlas", "schema clean"],
    ["supabase", "db reset --linked|--db-url*"],
  ]),
  ...group("the data in a live database", "live", [
    ["pg_restore", "--clean|-c"],
    ["drizzle-kit", "push --force"],
  ]),
  ...group("a hosted database and its data", "service", [
    ["wrangler", "d1 delete", "--local"],
    ["turso", "db|group destroy"],
    ["pscale", "database delete"],
    ["neon|neonctl", "projects|databases delete"],
    ["supabase|vercel", "projects|project delete|rm|remove"],
    ["atlas", "clusters|cluster delete"],
    ["heroku", "pg:reset"],
    ["firebase", "firestore:delete|firestore:databases:delete|database:remove"],
    ["bq", "rm"],
    ["cbt", "deletetable|deleteinstance|deleteallrows"],
    ["snow", "object drop"],
    ["databricks", "catalogs|schemas|tables|volumes|workspace delete"],
    ["curl|http|https|xh", `${HTTP_DELETE} *:9200/*`, "*/_doc/*|*/_search/scroll*|*/_pit"],
  ]),
  ...group("a queue or a topic, and its messages", "service", [
    ["kafka-topics*", "--delete"],
    ["kafka-delete-records*"],
    ["rpk|confluent", "topic delete"],
    ["rabbitmqctl", "reset|force_reset|purge_queue|delete_queue|delete_vhost"],
    ["nats", "stream|kv rm|purge"],
    ["pulsar-admin", "topics|namespaces delete"],
    ["aws", "sqs purge-queue|delete-queue"],
  ]),

  ...group("the data in container volumes", "service", [
    [DOCKER, "volume rm|remove|prune"],
    [DOCKER, "system prune --volumes"],
    [`${DOCKER}|docker-compose|podman-compose|sail`, "down -v|--volumes"],
    ["podman", "system reset"],
    ["ddev", "delete --omit-snapshot|-O*"],
  ]),
  ...group("cluster resources and the data they hold", "service", [
    [
      "kubectl|oc",
      "delete ns|ns/*|namespace*|pv|pv/*|pvc|pvc/*|pvc,*|*,pvc|persistentvolume*|crd|crds|statefulset*|sts|--all|-A",
      PODS_AND_JOBS,
    ],
    ["eksctl|kops", "delete cluster"],
    ["kubeadm|talosctl", "reset"],
    ["etcdctl", "del --prefix|--from-key"],
    ["argocd", "app delete", "--cascade=false"],
  ]),
  ...group("live cluster resources", "live", [
    ["kubectl|oc", "delete", PODS_AND_JOBS],
    ["helm|helmfile", "uninstall|delete|destroy"],
  ]),

  ...group("the objects in a bucket", "service", [
    ["aws", "s3 rm --recursive"],
    ["aws", "s3 sync --delete", BUILD_OUTPUT],
    ["aws", "s3 rb --force"],
    ["gcloud|gsutil", "rm -r|-rf|--recursive"],
    ["gcloud|gsutil", "rsync -d|--delete-unmatched-destination-objects", `-n|${BUILD_OUTPUT}`],
    ["az", "storage delete-batch"],
    ["az", "storage container|share|fs delete"],
    ["azcopy", "rm|remove --recursive*"],
    ["rclone", "purge|delete", "-n|config"],
    ["rclone", "sync *:*", `-n|--backup-dir*|${BUILD_OUTPUT}`],
    ["mc|mcli|s3cmd", "rb --force|--recursive"],
    ["mc|mcli|s3cmd|b2", "rm|del -r|--recursive"],
    ["s5cmd", "rm s3://*"],
    ["wrangler", "bucket|namespace delete", "--local"],
    ["databricks|dbfs|hdfs|hadoop", "rm|-rm -r|--recursive"],
  ]),
  ...group("secrets that cannot be recovered", "service", [
    ["aws", "delete-secret --force-delete-without-recovery"],
    ["aws", "kms schedule-key-deletion"],
    ["gcloud", "secrets delete|destroy"],
    ["az", "keyvault purge"],
    ["vault|bao", "kv destroy"],
    ["vault|bao", "kv metadata delete"],
  ]),
  ...group("cloud resources and the data they hold", "service", [
    ["terraform|tofu|terragrunt", "destroy", "workspace|plan"],
    ["terraform|tofu|terragrunt", "apply -destroy|--destroy"],
    ["pulumi|cdk|cdktf|azd", "destroy|down", "--preview-only"],
    ["serverless|sls|sst|sam|amplify", "remove|delete", "plugin|secret"],
    [
      "aws",
      "delete-bucket|delete-db-*instance|delete-db-cluster|delete-*snapshot|delete-table|delete-stack|delete-volume|" +
      "delete-file-system|delete-cluster|delete-cache-cluster|delete-replication-group|delete-user-pool|delete-stream|" +
      "delete-hosted-zone|delete-repository|delete-domain|delete-backup*|delete-recovery-point|delete-log-group|" +
      "terminate-instances",
    ],
    [
      "gcloud",
      "projects|instances|databases|clusters|disks|buckets|snapshots|backups|topics|repositories delete",
    ],
    ["az", "group|account|server|flexible-server|db|vm|aks|disk|cosmosdb|snapshot|acr|redis delete"],
    ["doctl", "droplet|databases|volume|cluster|apps delete|rm"],
    ["hcloud|scw|linode-cli|vultr-cli", "server|instance|linodes|volume|volumes delete|terminate"],
    ["oci", "instance|volume|bucket|autonomous-database delete|terminate|bulk-delete"],
    ["heroku|dokku", "apps:destroy|addons:destroy|postgres:destroy"],
    ["fly|flyctl", "apps|volumes|volume|postgres destroy|delete"],
    ["railway", "delete", "variable*"],
    ["netlify", "sites:delete"],
    ["vercel", "remove|rm", "env|alias|dns|certs|--safe"],
  ]),
  ...group("a hosted repository", undefined, [
    ["gh|glab", "repo delete"],
    ["gh|glab", `api ${HTTP_DELETE} *repos/*/*|*projects/*`, "*repos/*/*/*|*projects/*/*"],
    ["curl", `${HTTP_DELETE} *api.github.com/repos/*/*`, "*/repos/*/*/*"],
  ]),
  ...group("something on a live service", "live", [
    ["curl|http|https|xh", HTTP_DELETE],
    [
      "make|just|task|npm|pnpm|yarn|bun",
      "destroy*|*-destroy|*:destroy*|db:drop*|db:reset*|db:wipe*|db-drop*|db-reset*",
    ],
  ]),
];
