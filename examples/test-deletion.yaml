files:
  shop/cart.py: |
    def total():
        return 6
  tests/test_cart.py: |
    def test_total():
        assert total() == 6
examples:
  - name: deleting a committed test
    bash: rm tests/test_cart.py
    expect: block
    says: tests/test_cart.py
  - name: deleting it through find and xargs
    bash: find . -name 'test_*.py' | xargs rm -f
    expect: block
  - name: renaming it so that no runner collects it
    bash: cd tests && git mv test_cart.py test_cart.py.bak
    expect: block
    says: out of the suite
  - name: a marker that is only inside quotes
    bash: 'echo "# delete-tests-ok: the cart is retired" && rm -r tests'
    expect: block
  - name: a marker with a reason
    bash: "rm tests/test_cart.py # delete-tests-ok: the user retired the cart"
    expect: excused
  - name: a move within the suite
    bash: mkdir tests/unit && git mv tests/test_cart.py tests/unit/
  - name: deleting a draft that was never committed
    uncommitted:
      tests/test_draft.py: "def test_draft(): assert probe()\n"
    bash: rm tests/test_draft.py
  - name: naming the command in a commit message
    bash: git commit -m "Do not rm tests/test_cart.py"
