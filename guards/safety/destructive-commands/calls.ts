/** Calls of database, migration, container, cloud and disk tools that destroy data. Users add to these. */
import type { DestructiveCall } from "./loss.ts";
import { REDIS_CLIENTS } from "./statements.ts";

const RAILS = "db:drop*|db:reset*|db:purge*|db:truncate_all|db:migrate:reset|db:schema:load|db:seed:replant";

/** Commands that destroy a database. They pass when it is clearly a local test database. */
export const DATABASE_CALLS: DestructiveCall[] = [
  { program: "dropdb" },
  { program: "mysqladmin|mariadb-admin", args: "drop" },
  { program: REDIS_CLIENTS, args: "flushall|flushdb", unless: "get|set|keys|command|acl" },
  { program: "mongorestore", args: "--drop" },
  { program: "prisma", args: "migrate reset" },
  { program: "prisma", args: "push --force-reset|--accept-data-loss" },
  { program: "rails|rake", args: RAILS },
  { program: "django-admin|manage.py", args: "flush|reset_db" },
  { program: "artisan", args: "migrate:fresh|migrate:reset|migrate:refresh|db:wipe" },
  { program: "console", args: "doctrine:database:drop|doctrine:schema:drop" },
  { program: "mix", args: "ecto.drop|ecto.reset" },
  { program: "sequelize|sequelize-cli|typeorm", args: "db:drop|schema:drop" },
  { program: "knex", args: "migrate:rollback --all" },
  { program: "alembic", args: "downgrade base" },
  { program: "flyway", args: "clean" },
  { program: "liquibase", args: "dropAll|drop-all" },
  { program: "dotnet|diesel|sqlx", args: "database drop|reset" },
  { program: "dbmate|migrate", args: "drop" },
  { program: "supabase", args: "db reset --linked|--db-url*" },
].map((call) => ({ ...call, loses: "the data in a database" }));

const PODS_AND_JOBS = "pod|pods|po|pod/*|job|jobs|job/*";
/** Mirroring one of these into a bucket is how a site is deployed. */
const BUILD_OUTPUT = ["dist", "build", "out", "public", "_site", "site"]
  .flatMap((folder) => [folder, `${folder}/*`, `./${folder}`, `./${folder}/*`]).join("|");

const VOLUMES = "the data in container volumes";
const CLUSTER = "cluster resources and the data they hold";
const CLOUD = "cloud resources and the data they hold";
const BUCKET = "the objects in a bucket";

/** Commands that destroy a service's data. They pass when the target is clearly a local test set-up. */
export const SERVICE_CALLS: DestructiveCall[] = [
  { program: "docker|podman|nerdctl", args: "volume rm|remove|prune", loses: VOLUMES },
  { program: "docker|podman|nerdctl", args: "system prune --volumes", loses: VOLUMES },
  {
    program: "docker|podman|nerdctl|docker-compose|podman-compose",
    args: "down -v|--volumes",
    loses: VOLUMES,
  },
  { program: "podman", args: "system reset", loses: VOLUMES },
  {
    program: "kubectl|oc",
    args:
      "delete ns|ns/*|namespace*|pv|pv/*|pvc|pvc/*|pvc,*|*,pvc|persistentvolume*|crd|crds|statefulset*|sts|--all|-A",
    unless: `can-i|${PODS_AND_JOBS}`,
    loses: CLUSTER,
  },
  { program: "terraform|tofu|terragrunt", args: "destroy", unless: "workspace|plan", loses: CLOUD },
  { program: "terraform|tofu|terragrunt", args: "apply -destroy|--destroy", loses: CLOUD },
  { program: "pulumi|cdk|cdktf", args: "destroy|down", unless: "--preview-only", loses: CLOUD },
  { program: "aws", args: "s3 rm --recursive", loses: BUCKET },
  { program: "aws", args: "s3 sync --delete", unless: BUILD_OUTPUT, loses: BUCKET },
  { program: "aws", args: "s3 rb --force", loses: BUCKET },
  {
    program: "aws",
    args: "delete-bucket|delete-db-instance|delete-db-cluster|delete-db-snapshot|delete-table|delete-stack|" +
      "delete-volume|delete-file-system|delete-cluster|delete-user-pool|terminate-instances",
    loses: CLOUD,
  },
  { program: "gcloud", args: "projects|instances|databases|clusters|disks|buckets delete", loses: CLOUD },
  { program: "gcloud|gsutil", args: "rm -r|-rf|--recursive", loses: BUCKET },
  {
    program: "gcloud|gsutil",
    args: "rsync -d|--delete-unmatched-destination-objects",
    unless: `-n|${BUILD_OUTPUT}`,
    loses: BUCKET,
  },
  { program: "bq", args: "rm", loses: CLOUD },
  {
    program: "az",
    args: "group|account|server|flexible-server|db|vm|aks|disk|cosmosdb delete",
    loses: CLOUD,
  },
  { program: "az", args: "storage delete-batch", loses: BUCKET },
  { program: "rclone", args: "purge", loses: BUCKET },
  { program: "heroku", args: "pg:reset|apps:destroy|addons:destroy", loses: CLOUD },
  { program: "fly|flyctl", args: "apps|volumes|volume destroy", loses: CLOUD },
  { program: "firebase", args: "firestore:delete|database:remove", loses: CLOUD },
  { program: "gh|glab", args: "repo delete", loses: "a hosted repository" },
];

/** Commands that count as destructive only when an argument or a variable says `prod`, `live` or `staging`. */
export const LIVE_CALLS: DestructiveCall[] = [
  {
    program: "kubectl|oc",
    args: "delete",
    unless: `can-i|${PODS_AND_JOBS}`,
    loses: "live cluster resources",
  },
  { program: "helm", args: "uninstall|delete", loses: "live cluster resources" },
  { program: "pg_restore", args: "--clean|-c", loses: "the data in a live database" },
  { program: "drizzle-kit", args: "push --force", loses: "the data in a live database" },
];

/** These destroy only when they are aimed at a device: making a file system in an image file passes. */
export const DEVICE_CALLS: DestructiveCall[] = [
  { program: "mkfs*|mke2fs|mkswap|newfs*|blkdiscard|shred" },
  { program: "wipefs", args: "-a*|-fa|--all|-o|--offset*", unless: "-n|--no-act" },
  { program: "sgdisk", args: "--zap*|--delete*" },
  { program: "fdisk|sfdisk", unless: "-l|--list*|-d|--dump|-J|--json" },
  { program: "parted", args: "mklabel|rm" },
  { program: "cryptsetup", args: "luksFormat|erase" },
].map((call) => ({ ...call, loses: "everything on a disk" }));

export const MACHINE_CALLS: DestructiveCall[] = [
  { program: "diskutil", args: "erase*|zeroDisk", loses: "everything on a disk" },
  { program: "format|format.com", args: "*:", loses: "everything on a disk" },
  { program: "Format-Volume|Clear-Disk", loses: "everything on a disk" },
  { program: "lvremove|vgremove|pvremove", loses: "everything on a volume" },
  { program: "zfs|zpool", args: "destroy", unless: "-n*", loses: "everything on a volume" },
  { program: "rsync", args: "--delete* *:/|*:~|*:~/", unless: "-n", loses: "the files of another machine" },
  { program: "crontab", args: "-r", loses: "all scheduled jobs" },
];
