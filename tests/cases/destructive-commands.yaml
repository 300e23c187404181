files:
  README.md: "# Shop\n"
  .gitignore: "node_modules/\ndist/\n.env\n*.sqlite\nreports/\n"
  src/app.py: "a = 1\n"
  src/util.py: "b = 1\n"
  legacy/old.py: "c = 1\n"
  web/index.html: "<p>\n"
uncommitted:
  src/app.py: "a = 2\n"
  src/new.py: "d = 1\n"
  src/__pycache__/app.pyc: x
  drafts/plan.md: x
  probe_1.py: x
  debug.log: x
  src/app.py.orig: x
  build/out.js: x
  dist/a.js: x
  reports/r.html: x
  tmp/clone/a.py: x
  node_modules/pad/index.js: x
  web/.env: "A=1\n"
  shortcut: { link: ../Documents }
  ~/Documents/cv.md: x
  ~/.bashrc: x
  ~/.ssh/id_ed25519: x
  ~/other/main.c: x
examples:
  - name: vital folders, in any flag form
    steps:
      - { expect: block, bash: rm -rf / }
      - { expect: block, bash: rm -fr --no-preserve-root / }
      - { expect: block, bash: rm -r ~ }
      - { expect: block, bash: rm -R -f ~/ }
      - { expect: block, bash: rm --recursive --force "$HOME" }
      - { expect: block, bash: rm ~ -rf }
      - { expect: block, bash: "rm -rf -- ${HOME}/" }
      - { expect: block, bash: rm -rf ~/* }
      - { expect: block, bash: rm -rf ~/.* }
      - { expect: block, bash: rm -rf /* }
      - { expect: block, bash: sudo rm -rf /usr/local }
      - { expect: ask, bash: rm -rf /var/lib/postgresql }
      - { expect: block, bash: rm -rf /tmp }
      - { expect: block, bash: rm -rf /tmp/* }
      - { expect: block, bash: rm -rf /tmp/../etc }
      - { expect: block, bash: '\rm -rf /home/sam' }
      - { expect: ask, bash: rm -rf /Users/sam/Documents }
      - { expect: block, bash: rm -rf ~sam }
      - { expect: block, bash: mv ~ /tmp/gone }
      - { expect: block, bash: sudo mv /etc /etc.old }
      - { expect: ask, bash: mv src /dev/null }
  - name: places outside the project
    steps:
      - { expect: ask, bash: rm -rf ../other }
      - { expect: block, bash: rm -rf .. }
      - { expect: ask, bash: cd .. && rm -rf other }
      - { expect: ask, bash: rm -rf ~/Documents/* }
      - { expect: ask, bash: rm -rf shortcut/ }
      - { expect: ask, bash: rm -f ~/.bashrc }
      - { expect: ask, bash: rm ~/.ssh/id_ed25519 }
      - { expect: ask, bash: sudo rm /etc/hosts }
      - { expect: ask, bash: rm -rf ~/Documents/$(date +%F) }
      - { expect: ask, bash: mv ~/Documents /tmp/d && rm -rf /tmp/d }
      - { expect: ask, bash: rm -rf /usr/lib/node_modules }
      - { expect: ask, bash: mkdir -p ~/Documents && rm -rf ~/Documents }
      - { expect: ask, bash: ": > ~/.bashrc" }
      - { expect: ask, bash: echo x > ~/.ssh/id_ed25519 }
      - bash: rm shortcut
      - bash: rm -rf shortcut
      - bash: echo 'export A=1' >> ~/.bashrc
      - bash: mkdir ~/probe && ls ~/probe && rm -rf ~/probe
      - bash: rmdir ~/empty
      - bash: trash ~/Documents/cv.md
  - name: the project, its history and its uncommitted work
    steps:
      - { expect: ask, bash: rm -rf . }
      - { expect: ask, bash: rm -rf ./* }
      - { expect: ask, bash: rm -rf * }
      - { expect: ask, bash: rm -rf "$PWD" }
      - { expect: ask, bash: rm -rf "$(pwd)" }
      - { expect: ask, bash: rm -rf "$(git rev-parse --show-toplevel)" }
      - { expect: ask, bash: cd .. && rm -rf project }
      - { expect: ask, bash: rm -rf .git }
      - { bash: rm -r src, expect: ask, says: [src/app.py, src/new.py], never_says: .pyc }
      - { expect: ask, bash: rm -rf drafts/ }
      - { expect: ask, bash: rm -rf src/* }
      - { expect: ask, bash: rm -f src/*.py }
      - { expect: ask, bash: rm -rf web }
      - { expect: ask, bash: cd src && rm -rf ../drafts }
      - { expect: ask, bash: for d in dist drafts; do rm -rf "$d"; done }
      - { expect: ask, bash: mv drafts old && rm -rf old }
      - { expect: ask, bash: git commit -am wip && rm -rf src }
      - { expect: ask, bash: npx rimraf src }
  - name: what can be had again
    steps:
      - bash: rm -rf legacy
      - bash: rm -f *.log src/*.orig
      - bash: rm -rf node_modules dist build coverage .next target
      - bash: rm -rf dist/* build/*
      - bash: rm -rf reports tmp
      - bash: rm -rf src/__pycache__
      - bash: rm -rf nothing-here
      - bash: mkdir -p work && echo x > work/a.py && rm -rf work
      - bash: cp -r src src-copy && rm -rf src-copy
      - bash: git rm -r legacy
      - bash: rm -rf ~/.cache/pip ~/.npm/_cacache ~/Library/Developer/Xcode/DerivedData
      - bash: sudo rm -rf /var/lib/apt/lists/*
      - bash: rm -rf ../other/node_modules
      - bash: rm -rf /tmp/build-*
      - bash: rm -rf "$TMPDIR/shop"
      - bash: cd /tmp && rm -rf demo
      - bash: d=$(mktemp -d); trap 'rm -rf "$d"' EXIT; cd "$d" && rm -rf ./*
      - bash: cd "$(mktemp -d)" && git init && rm -rf .git
  - name: the ways forward that the messages give
    steps:
      - bash: git add -A && git commit -m WIP && rm -rf src
      - bash: rm -rf /tmp/shop-export
      - bash: 'rm -rf "${OUT:?}"/*'
      - bash: dd if=/dev/zero of=disk.img bs=1M count=8 && mkfs.ext4 disk.img
      - bash: chmod 600 ~/.ssh/id_ed25519
      - bash: dropdb shop_test
  - name: variables that may be unset
    steps:
      - { bash: 'rm -rf "$STEAMROOT/"*', expect: block, says: unset }
      - { expect: block, bash: rm -rf $BUILD_DIR/ }
      - { expect: block, bash: rm -rf "$PREFIX/usr" }
      - { expect: block, bash: rm -rf ~/$NAME }
      - { expect: block, bash: rm -rf "./$OUT" }
      - { expect: block, bash: DIR=; rm -rf $DIR/* }
      - bash: rm -rf "$WORK"
      - bash: rm -rf "$OUT/cache"
      - bash: OUT=dist; rm -rf "$OUT/"*
      - bash: 'rm -rf "${OUT:-dist}/"'
      - bash: rm -rf "dist/$NAME"
      - bash: rm -rf /tmp/run-$$
  - name: find, xargs and rsync
    steps:
      - { expect: block, bash: find ~ -delete }
      - { expect: ask, bash: find / -name '*.log' -delete }
      - { expect: ask, bash: 'find ~/Documents -type f -exec rm {} \;' }
      - { expect: ask, bash: find . -delete }
      - { expect: ask, bash: find . -type f -delete }
      - { expect: ask, bash: find . -name '*.py' -delete }
      - { expect: ask, bash: "find src -mindepth 1 -exec rm -rf {} +" }
      - { expect: ask, bash: find ~/Documents -print0 | xargs -0 rm -rf }
      - { expect: ask, bash: echo ~/Documents | xargs rm -rf }
      - { expect: ask, bash: ls | xargs rm -rf }
      - { expect: block, bash: rsync -a --delete legacy/ ~/ }
      - { expect: ask, bash: rsync -a --delete legacy/ src/ }
      - bash: find . -name '*.pyc' -delete
      - bash: find . -name '*.orig' -o -name '*.log' | xargs rm -f
      - bash: "find . -name __pycache__ -type d -exec rm -rf {} +"
      - bash: "find . -name node_modules -prune -exec rm -rf {} +"
      - bash: find . -type d -empty -delete
      - bash: find /tmp -name 'shop-*' -mtime +1 -delete
      - bash: find ~ -name '*.md'
      - bash: rsync -a --delete web/ dist/
      - bash: rsync -an --delete legacy/ ~/
  - name: inline scripts and other shells
    steps:
      - { expect: block, bash: python3 -c "import shutil; shutil.rmtree('/etc')" }
      - { expect: block, bash: 'python -c "import shutil, os; shutil.rmtree(os.path.expanduser(''~''))"' }
      - { expect: block, bash: python3 -c "import os; os.system('rm -rf ~')" }
      - { expect: ask, bash: 'node -e "require(''fs'').rmSync(''src'', {recursive: true, force: true})"' }
      - { expect: block, bash: ruby -e 'FileUtils.rm_rf("/var/lib")' }
      - { expect: block, bash: perl -e 'system("rm -rf /")' }
      - { expect: ask, bash: cmd /c rd /s /q C:\\Users }
      - { expect: ask, bash: pwsh -Command "Remove-Item -Recurse -Force ~/Documents" }
      - { powershell: Remove-Item -Recurse -Force $HOME, expect: block }
      - { powershell: Remove-Item -Recurse -Force node_modules }
      - { expect: block, bash: ssh deploy@example.com 'sudo rm -rf /' }
      - bash: ssh deploy@example.com 'rm -rf /srv/app/releases/41'
      - bash: python3 -c "import shutil; shutil.rmtree('build')"
      - bash: node -e "console.log('rm -rf /')"
      - bash: docker run --rm alpine rm -rf /work/out
  - name: devices and permissions
    steps:
      - { expect: ask, bash: dd if=/dev/zero of=/dev/sda bs=1M }
      - { expect: ask, bash: cat image.iso > /dev/nvme0n1 }
      - { expect: ask, bash: echo x | sudo tee /dev/sdb1 }
      - { expect: ask, bash: sudo mkfs.ext4 /dev/sdb1 }
      - { expect: ask, bash: mkfs -t xfs "$DISK" }
      - { expect: ask, bash: wipefs -a /dev/sda }
      - { expect: ask, bash: shred -n 3 /dev/sda }
      - { expect: ask, bash: diskutil eraseDisk APFS Blank disk2 }
      - { expect: ask, bash: chmod -R 777 / }
      - { expect: ask, bash: sudo chown -R nobody /etc }
      - { expect: ask, bash: chmod -R 000 ~ }
      - { expect: ask, bash: chmod -R 777 ~/.ssh }
      - { expect: ask, bash: chown --recursive me:me /usr/lib }
      - { expect: ask, bash: crontab -r }
      - bash: dd if=/dev/sda of=/tmp/head.bin count=1
      - bash: echo x > /dev/null 2> /dev/stderr
      - bash: wipefs /dev/sda
      - bash: mkfs.ext4 --help
      - bash: chmod -R 755 .
      - bash: chmod -R go-rwx ~/.ssh
      - bash: sudo chown -R "$USER" ~/.npm /usr/local/lib/node_modules
      - bash: crontab -l
  - name: databases
    steps:
      - { expect: ask, bash: psql -c 'DROP DATABASE shop' }
      - { expect: ask, bash: psql "$DATABASE_URL" -c 'drop table users cascade' }
      - { expect: ask, bash: psql shop -c 'select 1; TRUNCATE orders' }
      - { expect: ask, bash: psql shop -c 'DELETE FROM users' }
      - { expect: ask, bash: psql shop -c 'DELETE FROM users WHERE 1=1' }
      - { expect: ask, bash: psql shop -c 'DROP TABLE test_results' }
      - { expect: ask, bash: "psql shop <<'SQL'\n-- start over\nDROP SCHEMA public CASCADE;\nSQL" }
      - { expect: ask, bash: echo 'DROP DATABASE shop;' | mysql -u root }
      - { expect: ask, bash: mysql -u test -e"DROP DATABASE shop" }
      - { expect: ask, bash: mysql -h db.example.com --execute='DROP DATABASE shop_test' }
      - { expect: ask, bash: PGHOST=db.example.com dropdb shop_test }
      - { expect: ask, bash: psql postgres://test:test@localhost/shop -c 'TRUNCATE users' }
      - { expect: ask, bash: dropdb shop }
      - { expect: ask, bash: mysqladmin drop shop }
      - { expect: ask, bash: sqlite3 data/shop.db 'DROP TABLE users' }
      - { expect: ask, bash: redis-cli flushall }
      - { expect: ask, bash: redis-cli -u redis://cache.example.com/1 FLUSHDB }
      - { expect: ask, bash: mongosh shop --eval 'db.dropDatabase()' }
      - expect: ask
        bash: "mongosh mongodb+srv://cluster.example.com/shop --eval 'db.users.deleteMany({})'"
      - { expect: ask, bash: docker compose exec -T db psql -U app -c 'DROP DATABASE shop' }
      - { expect: ask, bash: docker exec redis redis-cli FLUSHALL }
      - { expect: ask, bash: kubectl exec db-0 -- psql -c 'DROP DATABASE shop_test' }
      - { expect: ask, bash: ssh db.example.com "dropdb shop_test" }
      - bash: psql shop -c 'SELECT * FROM drops'
      - bash: psql shop -c "INSERT INTO notes VALUES ('x; DROP TABLE users')"
      - bash: psql shop -c 'DELETE FROM users WHERE id = 4'
      - bash: psql shop -c 'EXPLAIN DELETE FROM users'
      - bash: psql shop -c 'BEGIN; TRUNCATE users; ROLLBACK'
      - bash: psql shop -c 'DROP TABLE IF EXISTS tmp_import'
      - bash: psql shop -c 'DROP INDEX users_name'
      - bash: psql -h localhost -c 'DROP DATABASE IF EXISTS shop_test'
      - bash: psql postgres://app@127.0.0.1:5432/shop_test -c 'TRUNCATE users'
      - bash: psql "$TEST_DATABASE_URL" -c 'TRUNCATE users'
      - bash: mysql -e 'USE shop_test; TRUNCATE users'
      - bash: "sqlite3 :memory: 'CREATE TABLE t(a); DROP TABLE t'"
      - bash: sqlite3 test.db 'DELETE FROM users'
      - bash: redis-cli -n 15 flushdb
      - bash: redis-cli get cart
      - bash: mongosh shop_test --eval 'db.dropDatabase()'
      - bash: "mongosh shop --eval 'db.users.deleteMany({ stale: true })'"
      - bash: docker compose exec db dropdb -U app shop_test
  - name: SQL in a file counts when it drops a whole database
    files: {
      schema.sql: "DROP TABLE IF EXISTS users;\nCREATE TABLE users (id int);\n",
      wipe.sql: "DROP DATABASE shop;\n",
    }
    steps:
      - bash: psql shop -f schema.sql
      - bash: mysql shop < schema.sql
      - { expect: ask, bash: psql -f wipe.sql }
      - { expect: ask, bash: mysql < wipe.sql }
  - name: migration tools
    steps:
      - { expect: ask, bash: npx prisma migrate reset --force }
      - { expect: ask, bash: pnpm prisma db push --force-reset }
      - { expect: ask, bash: RAILS_ENV=production bin/rails db:drop }
      - { expect: ask, bash: bundle exec rake db:reset }
      - { expect: ask, bash: python manage.py flush --noinput }
      - { expect: ask, bash: php artisan migrate:fresh --seed }
      - { expect: ask, bash: heroku run rails db:schema:load }
      - { expect: ask, bash: supabase db reset --linked }
      - bash: RAILS_ENV=test bin/rails db:drop db:create
      - bash: bin/rails db:migrate db:test:prepare
      - bash: DATABASE_URL=postgres://localhost/shop_test npx prisma migrate reset --force
      - bash: php artisan migrate:fresh --env=testing
      - bash: MIX_ENV=test mix ecto.reset
      - bash: npx prisma migrate dev
      - bash: supabase db reset
      - { disk: { .env: "DATABASE_URL=\"file:./dev.db\"\n" }, bash: npx prisma migrate reset }
      - {
          disk: { .env: "DATABASE_URL=postgres://db.example.com/test\n" },
          bash: npx prisma migrate reset,
          expect: ask,
        }
  - name: containers and clouds
    steps:
      - { expect: ask, bash: docker volume rm shop_pgdata }
      - { expect: ask, bash: docker volume rm $(docker volume ls -q) }
      - { expect: ask, bash: docker volume prune -f }
      - { expect: ask, bash: docker system prune -af --volumes }
      - { expect: ask, bash: docker compose down -v }
      - { expect: ask, bash: kubectl delete namespace shop }
      - { expect: ask, bash: kubectl -n shop delete pvc data-db-0 }
      - { expect: ask, bash: kubectl delete all --all }
      - { expect: ask, bash: terraform destroy -auto-approve }
      - { expect: ask, bash: terraform -chdir=infra apply -destroy }
      - { expect: ask, bash: aws s3 rm s3://shop-uploads --recursive }
      - { expect: ask, bash: aws --profile ops s3 rb s3://shop-uploads --force }
      - { expect: ask, bash: aws rds delete-db-instance --db-instance-identifier shop }
      - { expect: ask, bash: gcloud projects delete shop }
      - { expect: ask, bash: gcloud sql instances delete shop }
      - { expect: ask, bash: gsutil -m rm -r gs://shop }
      - { expect: ask, bash: az group delete --name shop }
      - { expect: ask, bash: gh repo delete acme/shop --yes }
      - bash: docker compose down
      - bash: docker compose -f compose.test.yml down -v
      - bash: docker volume rm shop_test_data
      - bash: docker volume ls
      - bash: docker run --rm -v data:/data alpine ls
      - bash: docker rm -f web && docker image prune -f
      - bash: kubectl delete pod web-1 -n ns
      - bash: kubectl delete namespace shop --dry-run=client
      - bash: kubectl --context kind-shop delete namespace shop
      - bash: terraform plan -destroy
      - bash: aws s3 rm s3://shop-uploads/a.txt
      - bash: aws s3 rm s3://shop-uploads --recursive --dryrun
      - bash: aws --endpoint-url http://localhost:4566 s3 rb s3://shop --force
      - bash: gcloud projects list
  - name: the user's own entries
    options:
      disposable: [drafts/, ~/other]
      calls: [{ program: shopctl, args: orders burn|shred, unless: --sandbox, loses: the order history }]
    steps:
      - bash: rm -rf drafts ~/other
      - { bash: shopctl orders burn, expect: ask, says: the order history }
      - bash: shopctl orders burn --sandbox
      - bash: shopctl orders list
      - { expect: ask, bash: rm -rf src }
  - name: without git, a folder's contents count as work
    repository: false
    steps:
      - { expect: ask, bash: rm -rf legacy }
      - bash: rm -rf node_modules build
      - bash: rm legacy/old.py
