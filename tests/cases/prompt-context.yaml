examples:
  - name: identical texts are added once
    options: {
      rules: [{ pattern: a, text: Same. }, { pattern: b, text: Other. }, { pattern: c, text: Same. }],
    }
    prompt: a b c
    expect: advice
    says: "Same.\n\nOther."
    never_says: "Other.\n\nSame."
  - name: a rule that is switched off
    options: { rules: [{ pattern: a, text: Dormant., enabled: false }] }
    prompt: a
  - name: a bad pattern is skipped with a warning
    options: { rules: [{ pattern: "a(", text: Broken. }] }
    prompt: a(
    expect: note
    says: [rule 1, config.yaml, not a valid regular expression]
  - name: the other rules outlive a bad and a runaway one
    options:
      rules: [
        { pattern: "a(", text: Broken. },
        { pattern: "/^(a+)+$/i", text: Slow. },
        { pattern: a, text: Fine. },
      ]
    prompt: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!
    expect: advice
    says: [Fine., rule 1, rule 2]
