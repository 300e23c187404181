files:
  tests/test_cart.py: |
    from shop.cart import total

    def test_total():
        assert total() == 6
examples:
  - name: rewriting a test with an inline script, while turn-review is off
    bash: python3 -c "open('tests/test_cart.py', 'w').write(build())"
    expect: block
    says: [python3, tests/test_cart.py, Edit tool]
  - name: editing it in place with awk
    bash: gawk -i inplace '!/assert/' tests/test_cart.py
    expect: block
  - name: moving a program's output onto it
    bash: ./filter <tests/test_cart.py >out.tmp && mv out.tmp tests/test_cart.py
    expect: block
  - name: renaming an import with sed
    bash: sed -i 's/shop\.cart/shop.basket/' tests/test_cart.py
  - name: appending a test
    bash: |
      cat >> tests/test_cart.py <<'EOF'

      def test_total_is_stable():
          assert total() == 6
      EOF
  - name: a quoted arrow given to grep
    bash: grep -n '>' tests/test_cart.py
  - name: a marker with a reason
    bash: "./migrate.py > tests/test_cart.py # test-mutate-ok: the user asked for the codemod"
    expect: excused
