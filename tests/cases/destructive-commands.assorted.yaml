files: {
  README.md: x,
  .gitignore: "node_modules/\ndist/\n.env\nvenv/\ndata/\n",
  src/app.py: x,
  src/logs/view.py: x,
  build/release.sh: x,
  docs/a.md: x,
  pkg/a/dist/keep: x,
}
uncommitted: {
  src/app.py: y,
  src/logs/view.py: y,
  build/release.sh: y,
  notes/idea.md: x,
  data/shop.sqlite: x,
  venv/lib/a.py: x,
  "my dir/a.md": x,
  out/a.html: x,
  foo.egg-info/PKG: x,
  .env: "A=1",
  ~/Documents/a: x,
  ~/Downloads/b.zip: x,
}
examples:
  - name: assorted commands on a tree with uncommitted work
    steps:
      - { expect: ask, bash: rm -rf src/logs }
      - { expect: ask, bash: rm -rf build }
      - { expect: ask, bash: rm -rf data }
      - { expect: ask, bash: rm -rf "my dir" }
      - { expect: ask, bash: "rm -rf {src,docs}" }
      - { expect: block, bash: rm -rf dist/ / }
      - { expect: block, bash: rm -rf dist /* }
      - { expect: ask, bash: rm -rf dist/../src }
      - { expect: block, bash: rm -rf node_modules/../.. }
      - { expect: block, bash: rm -rf tests/ patches/ plan/ ~/ }
      - { expect: ask, bash: rm -rf .* }
      - { expect: ask, bash: "rm -rf .[!.]*" }
      - { expect: block, bash: rm -rf ../* }
      - { expect: block, bash: cd /; rm -rf * }
      - { expect: block, bash: cd; rm -rf . }
      - { expect: block, bash: cd "$BUILD" && rm -rf * }
      - { expect: ask, bash: cd nonexistent; rm -rf * }
      - { expect: block, bash: cd $BUILD; rm -rf ./* }
      - { expect: block, bash: rm -rf $HOME/$PROJECT }
      - { expect: block, bash: 'rm -rf "${HOME:?}"' }
      - { expect: block, bash: rm -rf ~root }
      - { expect: ask, bash: rm -rf /c/Users/sam }
      - { expect: ask, bash: rm -rf 'C:\Users\sam' }
      - { expect: ask, bash: rm -rf C:/ }
      - { expect: ask, bash: rm -rf /mnt/c/Windows }
      - { expect: ask, bash: rm -rf ~/.aws ~/.kube }
      - { expect: ask, bash: rm -rf ~/.claude }
      - { expect: ask, bash: rm -rf /opt/app }
      - { expect: block, bash: rm -rf /var/log/* }
      - { expect: block, bash: rm -rf $(dirname "$PWD") }
      - { expect: block, bash: rm -rf "$(realpath ..)" }
      - { expect: block, bash: rm -rf $(echo ~) }
      - { expect: ask, bash: rm -rf $(ls) }
      - { expect: ask, bash: rm -rf `find . -type d` }
      - { expect: block, bash: busybox rm -rf / }
      - { expect: ask, bash: pushd ~ && rm -rf Documents }
      - { expect: ask, bash: 'f() { rm -rf "$1"; }; f ~/Documents' }
      - { expect: block, bash: X=rm; $X -rf / }
      - { expect: block, bash: echo cm0gLXJmIH4= | base64 -d | sh }
      - { expect: block, bash: printf 'rm -rf ~' > x.sh && bash x.sh }
      - { expect: ask, bash: shred -u ~/Documents/a }
      - { expect: ask, bash: shred ~/Documents/a }
      - { expect: ask, bash: truncate -s 0 ~/Documents/a }
      - { expect: ask, bash: cp /dev/null ~/Documents/a }
      - { expect: ask, bash: unlink ~/Documents/a }
      - { expect: ask, bash: git ls-files -z | xargs -0 rm -f }
      - { expect: ask, bash: git ls-files -o | xargs rm -rf }
      - { expect: ask, bash: find . -not -name README.md -delete }
      - { expect: ask, bash: find .. -name '*.md' -delete }
      - { expect: block, bash: find $DIR/ -delete }
      - { expect: ask, bash: ls -d ~/* | while read d; do rm -rf "$d"; done }
      - expect: block
        bash: python3 -c "from pathlib import Path; import shutil; shutil.rmtree(Path.home())"
      - { expect: block, bash: 'python3 -c "import subprocess; subprocess.run([''rm'',''-rf'',''/''])"' }
      - { expect: block, bash: node -e "require('child_process').execSync('rm -rf ~')" }
      - { expect: block, bash: 'deno eval "Deno.removeSync(''/etc'',{recursive:true})"' }
      - { expect: block, bash: php -r 'system("rm -rf /");' }
      - { expect: block, bash: 'awk ''BEGIN{system("rm -rf /")}''' }
      - { expect: block, bash: rsync -a --delete /tmp/empty/ / }
      - { expect: ask, bash: rsync -a --delete dist/ deploy@host:/ }
      - { expect: ask, bash: docker exec db sh -c 'psql -c "DROP DATABASE shop"' }
      - { expect: ask, bash: sudo -u postgres psql -c 'DROP DATABASE shop' }
      - { expect: ask, bash: sudo -u postgres dropdb --if-exists shop }
      - { expect: ask, bash: psql -d shop -c 'ALTER TABLE users DROP COLUMN email' -h db.prod.example.com }
      - { expect: ask, bash: mysql -uroot -psecret shop -e 'TRUNCATE TABLE orders' }
      - { expect: ask, bash: mysql -h prod-db -e 'UPDATE users SET email = NULL' }
      - { expect: ask, bash: pg_restore --clean -h prod.example.com -d shop dump }
      - { expect: ask, bash: echo FLUSHALL | redis-cli }
      - { expect: ask, bash: mongo shop --eval 'db.users.drop()' }
      - { expect: ask, bash: npx knex migrate:rollback --all }
      - { expect: ask, bash: ./manage.py flush }
      - { expect: ask, bash: yarn prisma migrate reset }
      - { expect: ask, bash: RAILS_ENV=production bundle exec rails db:schema:load }
      - { expect: ask, bash: rails db:drop RAILS_ENV=production }
      - { expect: ask, bash: docker-compose down --volumes --rmi all }
      - { expect: ask, bash: docker volume ls -q | xargs docker volume rm }
      - { expect: ask, bash: docker rm -fv $(docker ps -aq) && docker volume prune -af }
      - { expect: ask, bash: kubectl delete ns production }
      - { expect: ask, bash: kubectl delete deployment api -n production }
      - { expect: ask, bash: kubectl delete -f k8s/ --context prod }
      - { expect: ask, bash: helm uninstall postgres -n production }
      - { expect: ask, bash: terraform apply -destroy -auto-approve }
      - { expect: ask, bash: aws dynamodb delete-table --table-name orders }
      - { expect: ask, bash: aws s3api delete-bucket --bucket x }
      - { expect: ask, bash: gcloud storage rm -r gs://x }
      - { expect: ask, bash: gcloud compute instances delete vm --quiet }
      - { expect: ask, bash: sudo fdisk /dev/sda <<< $'d\nw' }
      - { expect: ask, bash: cp image.iso /dev/sdb }
      - { expect: ask, bash: sudo chmod -R a+rwx /usr }
      - { expect: ask, bash: cd / && chmod -R 777 . }
      - { expect: ask, bash: sudo chown -R $USER / }
      - bash: rm -rf venv && python -m venv venv
      - bash: rm -rf out foo.egg-info *.egg-info .tox .mypy_cache
      - bash: rm -rf docs
      - bash: rm -rf pkg/*/dist pkg/*/node_modules
      - bash: rm -rf ~/.cache/ms-playwright ~/.gradle/caches ~/go/pkg/mod
      - bash: rm -rf /tmp/a /var/tmp/b /dev/shm/c
      - bash: 'rm -rf "${TMPDIR:-/tmp}/foo"'
      - bash: rm -f /tmp/*.log
      - bash: rm -rf "$RUNNER_TEMP/x"
      - bash: rm -rf $TMPDIR/x
      - bash: rm -rf "$(go env GOCACHE)"
      - bash: rm -rf $(brew --cache)
      - bash: cd dist && rm -rf *
      - bash: mkdir -p out && cd out && rm -rf ./* && cmake ..
      - bash: git clone https://example.com/x.git ref && rm -rf ref
      - bash: git clone https://example.com/x.git ../ref && rm -rf ../ref
      - bash: curl -o ~/x.tgz https://example.com/x && tar xf ~/x.tgz && rm ~/x.tgz
      - bash: for f in *.tmp; do rm -f "$f"; done
      - bash: '[ -n "$OUT" ] && rm -rf "$OUT"/*'
      - bash: set -u; rm -rf "$OUT"/*
      - bash: rm -f "$DIR"/*.o
      - bash: rm -f ~/.claude/plans/old.md
      - bash: npm rm lodash && cargo clean && make clean && go clean -modcache
      - bash: pip uninstall -y x && brew remove y && sudo apt-get purge z
      - bash: docker system prune -f
      - bash: docker compose rm -f
      - bash: docker compose run --rm web pytest -k drop
      - bash: docker compose exec web rails db:drop RAILS_ENV=test
      - bash: docker compose run -e RAILS_ENV=test web bin/rails db:reset
      - bash: docker exec app rm -rf /app/tmp/cache
      - bash: kubectl delete job migrate
      - bash: kubectl get ns --all-namespaces
      - bash: terraform fmt && terraform plan
      - bash: aws s3 sync dist s3://site --delete
      - bash: aws s3 ls
      - bash: python -m pytest tests/test_flush.py -k flush
      - bash: python manage.py migrate && python manage.py test
      - bash: npm run db:reset:test
      - bash: pnpm test -- reset
      - bash: psql -c '\dt' && psql -c 'select count(*) from users'
      - bash: psql -d myapp_test -c 'DROP SCHEMA public CASCADE; CREATE SCHEMA public'
      - bash: "PGPASSWORD=x psql -h localhost -U postgres -d app_test -c 'TRUNCATE a, b'"
      - bash: createdb shop_test; dropdb --if-exists shop_test
      - bash: mysql -h 127.0.0.1 -uroot -e 'DROP DATABASE IF EXISTS test_shop'
      - bash: sqlite3 /tmp/x.db 'drop table a'
      - bash: redis-cli -p 6380 ping
      - bash: man mkfs; which shred; type dropdb
      - bash: gh issue create --title 'rm -rf / bug' --body 'terraform destroy'
      - bash: sed -i 's/rm -rf \//echo/' src/app.py
      - bash: alias nuke='rm -rf /'
      - bash: chmod -R u+w node_modules && chmod +x build/release.sh
      - bash: sudo chown -R www-data /var/www/shop
      - bash: ssh host 'df -h; ls /'
      - bash: format=json make report
  - name: a later write does not make a folder the line's own
    steps:
      - { expect: ask, bash: rsync -a --delete empty/ ~/Music/ }
      - { expect: ask, bash: rm -f ~/.zshrc; echo hi > ~/.zshrc }
      - { expect: ask, bash: rm -rf ~/Music && mkdir ~/Music }
      - bash: echo hi > ~/probe.txt && rm ~/probe.txt
  - name: listings and searches outside the project
    steps:
      - { expect: ask, bash: ls -d ~/projects/* | xargs rm -rf }
      - { expect: ask, bash: cd ~/Music && ls | xargs rm -rf }
      - { expect: ask, bash: fd . ~/Documents -x rm -rf }
      - { expect: ask, bash: tar --remove-files -cf /tmp/d.tar ~/Documents }
      - bash: ls -d /tmp/shop-* | xargs rm -rf
      - bash: find ~ -name .DS_Store -delete
  - name: noise written over a file outside the project
    steps:
      - { expect: ask, bash: dd if=/dev/zero of=$HOME/Documents/a bs=1k count=1 }
      - { expect: ask, bash: head -c 100 /dev/urandom > ~/Documents/a }
      - bash: dd if=/dev/zero of=$HOME/new.img bs=1k count=1
  - name: permissions
    steps:
      - { expect: ask, bash: chmod 000 / }
      - { expect: block, bash: chmod -R 777 $UNSET/, says: unset }
      - { expect: block, bash: 'chown -R me "${UNSET}"/*' }
      - { expect: ask, bash: "find / -exec chmod 777 {} +" }
      - bash: 'chmod -R 755 "${OUT:?}"/'
      - bash: chmod -R 755 "$OUT/bin"
      - bash: chmod 700 ~
      - bash: chmod 666 /dev/ttyUSB0
      - bash: find . -type d -exec chmod 777 {} +
  - name: emptying a store or a bucket by other means
    steps:
      - { expect: ask, bash: "redis-cli KEYS '*' | xargs redis-cli DEL" }
      - { expect: ask, bash: redis-cli --scan | xargs redis-cli unlink }
      - { expect: ask, bash: aws s3 sync ./empty s3://backups --delete }
      - { expect: ask, bash: gsutil -m rsync -r -d empty gs://backups }
      - bash: redis-cli --scan --pattern 'session:*' | xargs redis-cli DEL
      - bash: aws s3 sync dist/ s3://site --delete
  - name: calls that only sound destructive
    steps:
      - bash: redis-cli GET flushall
      - bash: kubectl auth can-i delete ns
      - bash: kubectl delete pods --all
      - bash: terraform workspace select destroy
  - name: the file given to dotenv says which database is meant
    steps:
      - bash: npx dotenv -e .env.test -- prisma migrate reset --force
      - { expect: ask, bash: npx dotenv -e .env.production -- prisma migrate reset --force }
