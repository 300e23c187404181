files:
  .gitignore: "node_modules/\n.env\n"
  src/app.py: "a = 1\n"
  src/util.py: "b = 1\n"
  package-lock.json: "{}\n"
  .githooks/pre-commit: "true\n"
examples:
  - name: forced pushes
    steps:
      - { expect: ask, bash: git push --force }
      - { expect: ask, bash: git push origin topic -f }
      - { expect: ask, bash: git push -uf origin topic }
      - { expect: ask, bash: git push origin +topic }
      - { expect: ask, bash: git push origin -- +HEAD:main }
      - { expect: ask, bash: git push --mirror backup }
      - { expect: ask, bash: git push --mir backup }
      - { expect: ask, bash: git push --prune origin 'refs/heads/*:refs/heads/*' }
      - { expect: ask, bash: git push --force-with-lease --force origin topic }
      - { expect: ask, bash: git -c remote.origin.push=+HEAD:main push }
      - { expect: ask, bash: git --no-pager -C . -c color.ui=false push -f }
      - { expect: ask, bash: if true; then git push -f; fi }
      - { expect: ask, bash: echo origin | xargs git push -f }
      - { expect: ask, bash: echo --force | xargs git push }
      - { expect: ask, bash: "ls # don't\ngit push -f" }
      - { expect: ask, bash: F=--force; git push $F }
      - { expect: block, bash: git push $(cat flags.txt) }
      - { expect: block, bash: git push origin `pick-branch` }
      - bash: git push
      - bash: git push -u origin HEAD
      - bash: git push --follow-tags origin fix-f
      - bash: git push -o -f origin topic
      - bash: git push --force --dry-run
      - bash: git push -fn
      - bash: git push --force --help
      - bash: git push origin "$(git branch --show-current)"
      - bash: git push -u origin $(git rev-parse --abbrev-ref HEAD)
      - bash: b=$(git branch --show-current); git push origin "$b"
      - bash: git push origin "$BRANCH"
      - bash: git push origin "v$(jq -r .version package.json)"
      - bash: git fetch --force && git tag -f v1
      - bash: "cat <<'EOF'\ngit push --force\nEOF"
  - name: leases and deletions depend on the branch
    steps:
      - { expect: ask, bash: git push --force-with-lease }
      - { expect: ask, bash: git push --force-with-lease origin main }
      - { expect: ask, bash: git push --force-with-lease=main:abc origin HEAD:refs/heads/master }
      - { expect: ask, bash: git push --force-with-lease origin "$(git branch --show-current)" }
      - { expect: ask, bash: git push --force-with-lease --all }
      - { expect: ask, bash: git push origin --delete main }
      - { expect: ask, bash: git push origin :main }
      - bash: git push origin --delete topic
      - bash: git push --force-with-lease origin topic
      - bash: git switch -c topic && git push --force-with-lease
      - { git: [[switch, -c, topic]], bash: git push --force-with-lease }
      - bash: git push --force-with-lease origin "$(git branch --show-current)"
      - { expect: ask, bash: git checkout main && git push --force-with-lease }
      - git: [[symbolic-ref, refs/remotes/origin/HEAD, refs/remotes/origin/trunk]]
        bash: git push -d origin trunk
        expect: ask
  - name: leases can be refused everywhere
    options: { allow_lease: false }
    steps:
      - { expect: ask, bash: git push --force-with-lease origin topic }
      - { bash: git push -f, expect: ask, never_says: with-lease }
  - name: aliases
    steps:
      - { expect: ask, bash: git -c alias.p='push --force' p }
      - { expect: ask, bash: git -c alias.a=b -c alias.b='push -f' a }
      - { expect: ask, bash: git -c 'alias.p=!git fetch && git push' p -f }
      - { expect: block, bash: git --config-env alias.p=TEXT p }
      - { expect: ask, bash: git config alias.yolo 'push -f' && git yolo }
      - { git: [[config, alias.pf, push --force]], bash: git pf, expect: ask }
      - bash: git -c alias.s=status s
      - bash: git -c alias.loop=loop loop
      - bash: git lfs pull
  - name: skipping hooks
    steps:
      - { expect: ask, bash: git commit --no-verify -m x }
      - { expect: ask, bash: git commit --no-veri -m x }
      - { expect: ask, bash: git commit -anm x }
      - { expect: ask, bash: git push --no-verify }
      - { expect: ask, bash: git merge --no-verify topic }
      - { expect: ask, bash: git -c core.hooksPath=/dev/null commit -m x }
      - expect: ask
        bash: GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0=x git commit -m x
      - { expect: ask, bash: git config core.hooksPath /dev/null }
      - { expect: ask, bash: git config --global core.hookspath '' }
      - { expect: ask, bash: HUSKY=0 git commit -m x }
      - { expect: ask, bash: export HUSKY=0; git push }
      - { expect: ask, bash: SKIP=ruff git commit -m x }
      - { expect: ask, bash: env LEFTHOOK=0 git commit -m x }
      - { expect: ask, bash: pre-commit uninstall }
      - bash: git commit -m -n
      - bash: git commit -mnew
      - bash: git commit -uno -m 'drop --no-verify'
      - bash: git merge -n --no-verify-signatures topic
      - bash: git cherry-pick -n topic
      - bash: git config core.hooksPath
      - bash: git config core.hooksPath .githooks
      - bash: git config --unset core.hooksPath
      - bash: HUSKY=0 npm ci
      - bash: pre-commit run --all-files
      - { git: [[config, core.hooksPath, .githooks]], bash: git config --unset core.hooksPath, expect: ask }
  - name: a clean tree has nothing to lose
    uncommitted: { node_modules/a.js: x, debug.log: x, src/util.py: null, package-lock.json: "[]\n" }
    steps:
      - bash: git reset --hard
      - bash: git fetch && git reset --hard origin/main
      - bash: git checkout -- .
      - bash: git restore .
      - bash: git clean -fdx
      - bash: git switch -f main
      - bash: sed -i s/1/2/ src/app.py && pytest; git checkout src/app.py
      - bash: echo 'c = 3' >> src/app.py && git reset --hard
      - { expect: ask, bash: mv ~/notes.md . && git clean -f }
      - { expect: ask, bash: git -C /srv/shop reset --hard }
      - { expect: ask, bash: cd "$ELSEWHERE" && git reset --hard }
      - bash: cd /tmp/scratch-clone && git reset --hard
      - bash: git clone ../lib lib && cd lib && git reset --hard v1
  - name: edits that would be discarded
    uncommitted: { src/app.py: "a = 2\n" }
    steps:
      - { bash: git reset --hard, expect: ask, says: src/app.py }
      - { expect: ask, bash: git reset --har HEAD }
      - { expect: ask, bash: git checkout . }
      - { expect: ask, bash: git checkout src/app.py }
      - { expect: ask, bash: git checkout -- '*.py' }
      - { expect: ask, bash: git checkout main -- src }
      - { expect: ask, bash: git checkout main src/app.py }
      - { expect: ask, bash: git checkout -f main }
      - { expect: ask, bash: git checkout -fb topic }
      - { expect: ask, bash: git checkout -- $(git diff --name-only) }
      - { expect: ask, bash: git diff --name-only | xargs git checkout -- }
      - { expect: ask, bash: git restore :/ }
      - { expect: ask, bash: cd src && git restore app.py }
      - { expect: ask, bash: git -C src restore . }
      - { expect: ask, bash: git restore -SW src }
      - { expect: ask, bash: git restore --source=HEAD src/app.py }
      - { expect: ask, bash: git switch -f main }
      - { expect: ask, bash: git checkout-index -af }
      - { expect: ask, bash: git read-tree --reset -u HEAD }
      - { expect: ask, bash: git rm -rf src }
      - { expect: ask, bash: git stash && git stash pop && git reset --hard }
      - { expect: ask, bash: git stash && git stash drop }
      - { expect: ask, bash: git commit -m wip && git reset --hard }
      - { expect: ask, bash: git commit -am wip && git reset --hard HEAD~1 }
      - { expect: ask, bash: git reset --hard && git stash }
      - { expect: ask, bash: git stash push src/util.py && git reset --hard }
      - bash: git checkout main
      - bash: git checkout -b topic
      - bash: git checkout "$BRANCH"
      - bash: git checkout -- src/util.py
      - bash: git restore . ':!src/app.py'
      - bash: git restore --staged .
      - bash: git reset && git reset --soft HEAD~1
      - bash: git clean -fd
      - bash: git rm -r --cached src
      - bash: git stash && git reset --hard && git stash pop
      - bash: git commit -am wip && git reset --hard
      - bash: git add src && git checkout -- .
      - bash: git diff HEAD > /tmp/work.patch && git reset --hard
  - name: staged work survives a checkout from the index, and no more
    uncommitted: { src/app.py: "a = 2\n" }
    steps:
      - { git: [[add, src]], bash: git restore src/app.py }
      - { expect: ask, bash: git checkout HEAD src/app.py }
      - { expect: ask, bash: git restore --staged src && git restore src }
      - { expect: ask, bash: git reset && git checkout . }
  - name: untracked work
    uncommitted: { src/new.py: x, drafts/plan.md: x, .env: "A=1\n", node_modules/a.js: x }
    steps:
      - { expect: ask, bash: git clean -f }
      - { expect: ask, bash: git clean -fd drafts }
      - { expect: ask, bash: git clean --force -d -e src }
      - { expect: ask, bash: git clean -fdX }
      - { expect: ask, bash: git stash && git clean -fd }
      - { expect: ask, bash: git add -A && git reset --hard }
      - bash: git reset --hard
      - bash: git clean -nd
      - bash: git clean -d
      - bash: git clean -f -e new.py
      - bash: git clean -fdx node_modules
      - bash: git stash -u && git clean -fd
  - name: picking a side of a conflict
    steps:
      - { git: [[switch, -c, topic]], disk: { src/app.py: "a = 2\n" }, bash: ls }
      - { git: [[commit, -am, two], [switch, main]], bash: git checkout --theirs src/app.py }
  - name: commits that only one branch has
    steps:
      - {
          git: [[commit, --allow-empty, -m, two]],
          bash: git reset --hard HEAD~1,
          expect: ask,
          says: 1 commit,
        }
      - bash: git branch backup && git reset --hard HEAD~1
      - bash: git revert HEAD
      - bash: git reset --soft HEAD~1
      - { git: [[branch, kept]], bash: git reset --hard HEAD~1 }
      - bash: git branch -D kept
      - { git: [[reset, --hard, HEAD~1]], bash: git branch -D kept, expect: ask }
      - bash: git branch -d kept
      - { git: [[switch, kept]], bash: git switch main && git reset --hard main }
      - { git: [[switch, main]], bash: git commit -am wip && git switch kept && git reset --hard kept }
      - { git: [[config, branch.kept.merge, refs/heads/kept]], bash: git branch -D kept }
  - name: stashes, the reflog and worktrees
    uncommitted: { src/app.py: "a = 2\n" }
    steps:
      - bash: git stash clear
      - { git: [[stash]], bash: git stash clear, expect: ask }
      - bash: git stash list
      - { expect: ask, bash: git reflog expire --expire=now --all }
      - bash: git gc
      - { git: [[worktree, add, ../side]], bash: git worktree remove --force ../side }
      - { disk: { ~/side/new.py: x }, bash: git worktree remove --force ../side, expect: ask }
      - bash: git worktree remove ../side
  - name: the ways forward that the messages give
    uncommitted: { src/app.py: "a = 2\n", src/new.py: x }
    steps:
      - bash: git pull --rebase && git push
      - bash: git push origin HEAD:new-branch
      - bash: git push origin HEAD
      - bash: git add -A && git commit -m "WIP" && git reset --hard
      - bash: rm src/new.py
  - name: without git nothing can be known
    env: { PATH: "" }
    steps:
      - { expect: ask, bash: git reset --hard }
      - bash: git checkout main
  - name: default branches given as globs
    options: { default_branches: [trunk, "release/*"] }
    steps:
      - { expect: ask, bash: git push --force-with-lease origin release/1.2 }
      - { expect: ask, bash: git push origin :trunk }
      - bash: git push --force-with-lease origin fix/trunk
  - name: the ways forward that the messages about commits and remotes give
    steps:
      - disk: { src/app.py: "a = 2\n" }
        git: [[commit, -am, Second]]
        bash: git reset --hard HEAD~1
        expect: ask
      - bash: git branch backup && git reset --hard HEAD~1
      - bash: git revert HEAD
      - bash: git reset --soft HEAD~1
      - bash: git branch -d topic
      - bash: git stash list
      - bash: git gc
      - bash: git push origin main topic
      - bash: git push origin --delete topic
      - bash: git push --force-with-lease origin topic
      - bash: gh repo sync
      - bash: git clone . /tmp/rewrite && cd /tmp/rewrite && git filter-repo --path src
