examples:
  - name: calls that change the stash
    steps:
      - { expect: block, bash: git stash }
      - { expect: block, bash: git stash -u }
      - { expect: block, bash: git stash -m list }
      - { expect: block, bash: git stash push -- src }
      - { expect: block, bash: git stash save wip }
      - { expect: block, bash: "git stash apply stash@{1}" }
      - { expect: block, bash: git stash drop }
      - { expect: block, bash: git stash clear }
      - { expect: block, bash: git -C src stash }
      - { expect: block, bash: git --git-dir .git stash pop }
      - { expect: block, bash: git --git-dir=.git stash pop }
      - { expect: block, bash: git -c alias.s=stash s }
      - { expect: block, bash: make && (git stash; make) }
      - { bash: git stash -m private-words, expect: block, says: git stash push, never_says: private-words }
  - name: reading the stash, and mentions
    steps:
      - bash: git stash list
      - bash: git stash show -p
      - bash: git stash branch topic
      - bash: git stash --help
      - bash: git log --grep stash
      - bash: grep -r 'git stash' docs
      - bash: git commit -m 'git stash pop'
      - bash: git add -A && git commit -m "WIP"
