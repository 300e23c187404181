files:
  .gitignore: "photos/\n"
  src/app.py: "a = 1\n\n\n\nz = 1\n"
  App/obj/project.assets.json: "{}"
examples:
  - name: a branch whose changes main has, squashed or rebased
    steps:
      - { git: [[switch, -c, topic]], bash: ls }
      - { disk: { src/app.py: "a = 2\n\n\n\nz = 1\n" }, git: [[commit, -am, Two]], bash: ls }
      - {
          disk: { src/app.py: "a = 3\n\n\n\nz = 1\n" },
          git: [[commit, -am, Three], [switch, main]],
          bash: ls,
        }
      - disk: { src/app.py: "a = 1\n\n\n\nz = 2\n" }
        git: [[commit, -am, Other], [branch, before]]
        bash: git branch -D topic
        expect: ask
        says: [2 commits, Three]
      - { bash: git branch -f topic main, expect: ask }
      - { bash: git checkout -B topic, expect: ask }
      - { bash: git branch -M before topic, expect: ask }
      - bash: git branch -f topic topic
      - { git: [[merge, --squash, topic], [commit, -m, Squashed]], bash: git branch -D topic }
      - { git: [[reset, --hard, before], [cherry-pick, topic~1]], bash: git branch -D topic, expect: ask }
      - { git: [[cherry-pick, topic]], bash: git branch -D topic }
  - name: a stash that is the only copy
    uncommitted: { src/app.py: "a = 2\n", notes.md: "Call the bank.\n" }
    steps:
      - { git: [[stash, -u]], bash: git stash drop, expect: ask, says: [src/app.py, notes.md] }
      - { bash: git stash pop && git checkout ., expect: ask }
      - bash: git stash apply && git stash drop
      - bash: git stash drop 4
      - { git: [[stash, apply]], bash: "git stash drop 'stash@{0}'" }
      - { disk: { notes.md: null }, bash: git stash clear, expect: ask, never_says: src/app.py }
  - name: a commit that is undone and then discarded
    disk: { src/app.py: "a = 2\n" }
    git: [[commit, -am, Two]]
    bash: git reset --soft HEAD~1 && git reset --hard
    expect: ask
  - name: staged work, backups and generated files
    uncommitted: { src/app.py: "a = 2\n", App/obj/project.assets.json: "[]" }
    steps:
      - bash: git reset --merge
      - { bash: git add src && git reset --merge, expect: ask }
      - { bash: git rm -f src/app.py, expect: ask }
      - bash: git restore App
      - bash: cp src/app.py /tmp/app.py && git restore src
      - bash: cp -r src /tmp/src && git reset --hard
  - name: ignored data
    uncommitted: { photos/roof.jpg: picture }
    steps:
      - { bash: git clean -fdx, expect: ask, says: photos/roof.jpg }
      - { bash: git rm .gitignore && git clean -fd, expect: ask }
      - { bash: git switch --orphan pages && git clean -df, expect: ask }
      - bash: git clean -fd
      - bash: git clean -fx
      - bash: git clean -fdx -e photos
  - name: work in a submodule
    steps:
      - git: [
          [clone, ., ../part],
          [-c, protocol.file.allow=always, submodule, add, ../part, part],
          [commit, -m, Part],
        ]
        bash: git submodule deinit -f part
      - {
          disk: { part/new.py: "n = 1\n" },
          bash: git submodule deinit -f part,
          expect: ask,
          says: part/new.py,
        }
      - { bash: git submodule foreach git clean -fd, expect: ask }
      - bash: git submodule update --force
      - { disk: { part/src/app.py: "a = 2\n" }, bash: git submodule update --init -f, expect: ask }
      - { bash: git reset --hard --recurse-submodules, expect: ask }
      - bash: git reset --hard
  - name: on another machine or in a container
    steps:
      - { expect: ask, bash: ssh web1 'cd /srv/shop && git checkout -- .' }
      - { expect: ask, bash: docker exec dev git commit --no-verify -m x }
      - { expect: ask, bash: kubectl exec dev-0 -- git push --force }
      - bash: ssh web1 'cd /srv/shop && git checkout main && git pull'
      - bash: ssh web1 'git -C /srv/shop clean -n'
  - name: the agent's own edit
    steps:
      - prompt: Try another value.
      - edit: { path: src/app.py, old: a = 1, new: a = 2 }
      - { disk: { src/app.py: "a = 2\n\n\n\nz = 1\n" }, bash: git checkout src/app.py }
      - bash: git stash && make test; git stash drop
      - prompt: Never mind.
      - { bash: git checkout src/app.py, leaves: { ~/.interlock/rescue: a = 2 } }
  - name: leave to force a push stops short of the default branch
    steps:
      - prompt: Rebase, then force push.
      - { bash: git push -f origin topic, expect: excused }
      - { bash: git push -f origin main, expect: ask }
