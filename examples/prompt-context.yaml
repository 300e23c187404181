options:
  rules:
    - { pattern: /deploy|release/i, text: Follow docs/releasing.md. }
    - { pattern: \bmigration, text: Migrations have to be reversible. }
examples:
  - name: a matching prompt
    prompt: Deploy the shop
    expect: advice
    says: Follow docs/releasing.md.
    never_says: reversible
  - name: two rules match
    prompt: release the migration
    expect: advice
    says: [Follow docs/releasing.md., Migrations have to be reversible.]
  - name: no rule matches
    prompt: Fix the cart total
  - name: a word that only holds the pattern
    prompt: Translate the immigration form
