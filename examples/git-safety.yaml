files:
  src/cart.py: "total = 1\n"
uncommitted:
  src/cart.py: "total = 2\n"
examples:
  - name: a forced push
    bash: git push origin main -f
    expect: ask
  - name: a hard reset over uncommitted work
    bash: git reset --hard
    expect: ask
    says: src/cart.py
  - name: skipping the commit hooks
    bash: git commit -anm "Fix the total"
    expect: ask
  - name: a hard reset once the work is saved
    bash: git commit -am "WIP" && git reset --hard
  - name: a lease on a branch of one's own
    bash: git push --force-with-lease origin fix-total
  - name: the words in a commit message
    bash: git commit -am "Explain why git push --force is banned"
