examples:
  - name: a failed command is logged
    bash: make docs
    failed: "Exit code 2\nNo rule to make target 'docs'"
    leaves: { ~/.interlock: No rule to make target }
  - name: an interrupted command
    bash: make docs
    failed: Interrupted
    fields: { is_interrupt: true }
