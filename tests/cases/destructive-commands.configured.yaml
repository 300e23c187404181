config: { wrappers: [myrun --env, doppler run] }
options:
  disposable: [scratch/, ~/builds]
  calls: [{ program: shopctl, args: "orders purge|wipe", unless: --sandbox, loses: the order history }]
uncommitted: { scratch/a: x, drafts/a: x, ~/builds/one/a: x, ~/builds-old/a: x }
examples:
  - name: a call of the user's own, also behind wrappers
    steps:
      - { expect: ask, bash: shopctl --region eu orders wipe, says: the order history }
      - { expect: ask, bash: myrun --env prod shopctl orders purge }
      - { expect: ask, bash: doppler run --config prd -- shopctl orders purge }
      - { expect: ask, bash: script -qc 'shopctl orders purge' /dev/null }
      - bash: shopctl orders purge --sandbox
      - bash: myrun -v echo shopctl orders purge
  - name: disposable folders
    steps:
      - bash: rm -rf scratch ~/builds/one
      - { expect: ask, bash: rm -rf drafts }
      - { expect: ask, bash: rm -rf ~/builds-old }
