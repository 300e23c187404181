examples:
  - name: killing every process of a common name
    bash: pkill -9 python3
    expect: ask
    says: all python3 processes
  - name: merging past the required checks
    bash: gh pr merge 12 --admin
    expect: ask
    says: required reviews
  - name: applying a change to infrastructure unseen
    bash: terraform apply -auto-approve
    expect: ask
  - name: killing one server by its script
    bash: pkill -f "python3 tools/serve.py"
  - name: an ordinary merge
    bash: gh pr merge 12 --squash
