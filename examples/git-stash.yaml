examples:
  - name: stashing
    bash: git stash -u
    expect: block
  - name: popping from another folder
    bash: git -C ../main stash pop
    expect: block
    says: git stash pop
  - name: listing the stash
    bash: git stash list
  - name: the words in a commit message
    bash: git commit -m "Stop using git stash"
