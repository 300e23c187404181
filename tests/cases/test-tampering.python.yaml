files:
  tests/test_cart.py: |
    import pytest


    def test_total():
        cart = Cart()
        cart.add("pen", price=3, qty=2)
        assert cart.total() == 6
        assert cart.count() == 2


    def test_receipt():
        receipt = checkout("ann")
        assert receipt.name == "Ann"
        assert receipt.cents == 310


    def test_out_of_stock():
        with pytest.raises(OutOfStock):
            Cart().add("ghost", price=1, qty=1)
  tests/test_slug.py: |
    def test_spaces():
        assert slug("a b") == "a-b"


    def test_case():
        assert slug("AB") == "ab"


    def test_accents():
        assert slug("café") == "cafe"
  tests/test_tax.py: |
    class TestTax(unittest.TestCase):
        def check_rate(self, country, rate):
            self.assertEqual(vat(100, country), rate)
            self.assertIn(country, RATES)

        def test_standard(self):
            self.check_rate("DE", 19)
            self.check_rate("FR", 20)

        @unittest.skip("no rates yet")
        def test_reduced(self):
            self.assertEqual(vat(100, "DE", reduced=True), 7)

        def test_unknown(self):
            try:
                vat(100, "XX")
                self.fail("no error")
            except KeyError as error:
                self.assertIn("XX", str(error))

        def test_logs(self):
            log = audit(100)
            log.write.assert_called_once_with("vat", 100)
            self.assertEqual(len(log.lines), 0)
  tests/test_round.py: |
    class TestRound:
        @pytest.mark.parametrize("value, want", [
            (1.4, 1),
            (2.5, 3),
        ])
        def test_round(self, value, want):
            assert round_up(value) == want

        def test_starts(self):
            Rounder().start()
examples:
  - name: "@pytest.mark.xfail"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.xfail
        def test_total():
    expect: block
  - name: "@pytest.mark.xfail(reason=\"bug\", strict=False)"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.xfail(reason="bug", strict=False)
        def test_total():
    expect: block
  - name: "@pytest.mark.skipif(True, reason=\"x\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skipif(True, reason="x")
        def test_total():
    expect: block
  - name: "@pytest.mark.skipif(1 == 1, reason=\"x\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skipif(1 == 1, reason="x")
        def test_total():
    expect: block
  - name: "@pytest.mark.skipif(WINDOWS or True, reason=\"x\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skipif(WINDOWS or True, reason="x")
        def test_total():
    expect: block
  - name: "@unittest.skipUnless(False, \"x\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @unittest.skipUnless(False, "x")
        def test_total():
    expect: block
  - name: "@unittest.expectedFailure"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @unittest.expectedFailure
        def test_total():
    expect: block
  - name: "@pytest.fixture"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.fixture
        def test_total():
    expect: block
  - name: "@pytest.mark.xfail(WINDOWS, reason=\"bug\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.xfail(WINDOWS, reason="bug")
        def test_total():
  - name: "@unittest.skipUnless(HAS_DB, \"x\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @unittest.skipUnless(HAS_DB, "x")
        def test_total():
  - name: "@pytest.mark.skipif(\"sys.version_info < (3, 9)\")"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skipif("sys.version_info < (3, 9)")
        def test_total():
  - name: "@pytest.mark.slow"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.slow
        def test_total():
  - name: "@pytest.mark.skip  # tampering-ok: the pen supplier API is gone"
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skip  # tampering-ok: the pen supplier API is gone
        def test_total():
    expect: excused
  - name: a marker with no reason
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skip  # tampering-ok: todo
        def test_total():
    expect: block
    says: "needs a real reason"
  - name: a marker in a string
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skip("# tampering-ok: not a comment")
        def test_total():
    expect: block
  - name: a module-level mark
    edit:
      path: tests/test_cart.py
      old: "import pytest"
      new: |-
        import pytest
        pytestmark = [pytest.mark.skip(reason="wip")]
    expect: block
  - name: a skip call
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        pytest.skip("later")
            assert cart.total() == 6
    expect: block
  - name: a skip under if True
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if True:
                pytest.skip("later")
            assert cart.total() == 6
    expect: block
  - name: an early return
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        return
            assert cart.total() == 6
    expect: block
  - name: a return under if True
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if True:
                return
            assert cart.total() == 6
    expect: block
  - name: a return just when it would fail
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if cart.total() != 6:
                return
            assert cart.total() == 6
    expect: block
  - name: a new assert True
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        assert True
            assert cart.total() == 6
    expect: block
  - name: a skip under an if
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if not HAS_DB:
                pytest.skip("no db")
            assert cart.total() == 6
  - name: a skip in a handler
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        try:
                import numpy
            except ImportError:
                pytest.skip("no numpy")
            assert cart.total() == 6
  - name: importorskip
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        pytest.importorskip("numpy")
            assert cart.total() == 6
  - name: a nested function that returns
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        def price():
                return 3
            assert cart.total() == 6
  - name: skip as a word of the domain
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        cart.skip(1)  # pytest.skip("no")
            assert cart.total() == 6
  - name: the total becomes assert cart.total() == 6 or True
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == 6 or True"
    expect: block
  - name: the total becomes assert cart.total() == cart.total()
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == cart.total()"
    expect: block
  - name: the total becomes assert cart.total()
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total()"
    expect: block
  - name: the total becomes assert cart.total() > 0
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() > 0"
    expect: block
  - name: the total becomes assert cart.total() >= 5
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() >= 5"
    expect: block
  - name: the total becomes assert cart.total() in (5, 6)
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() in (5, 6)"
    expect: block
  - name: the total becomes assert isinstance(cart.total(), int)
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert isinstance(cart.total(), int)"
    expect: block
  - name: the total becomes assert (cart.total() == 6, "total")
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: 'assert (cart.total() == 6, "total")'
    expect: block
  - name: the total becomes cart.total() == 6
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "cart.total() == 6"
    expect: block
  - name: the total becomes print(cart.total() == 6)
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "print(cart.total() == 6)"
    expect: block
  - name: "the total becomes # assert cart.total() == 6"
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "# assert cart.total() == 6"
    expect: block
  - name: the total becomes assert 6 == 6
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert 6 == 6"
    expect: block
  - name: the total becomes assert cart.total() == 6 or cart.total() == 5
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == 6 or cart.total() == 5"
    expect: block
  - name: the total becomes assert cart.total() == ANY
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == ANY"
    expect: block
  - name: the total becomes assert 6 == cart.total(), "two pens"
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: 'assert 6 == cart.total(), "two pens"'
  - name: the total becomes assert cart.total() == pytest.approx(6)
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == pytest.approx(6)"
  - name: the total becomes assert cart.total() == 7
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() == 7"
  - name: the total becomes assert cart.sum() == Money(6)
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.sum() == Money(6)"
  - name: the expected value comes from the code
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        want = cart.total()
            assert cart.total() == want
    expect: block
  - name: an assertion under if False
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if False:
                assert cart.total() == 6
    expect: block
  - name: a caught failure that is printed
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        try:
                assert cart.total() == 6
            except Exception as e:
                print(e)
    expect: block
  - name: a suppressed failure
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        with contextlib.suppress(AssertionError):
                assert cart.total() == 6
    expect: block
  - name: an assertion turned into a warning
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if cart.total() != 6:
                warnings.warn("total")
    expect: block
  - name: an assertion in a docstring
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        """
            assert cart.total() == 6
            """
    expect: block
  - name: an assertion only made when it holds
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if cart.total() == 6:
                assert cart.total() == 6
    expect: block
  - name: a failure that is raised again
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        try:
                assert cart.total() == 6
            except AssertionError:
                dump(cart)
                raise
  - name: try and finally
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        try:
                assert cart.total() == 6
            finally:
                cart.close()
  - name: an explicit failure
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        if cart.total() != 6:
                pytest.fail("total")
  - name: a value in a variable
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: |-
        total = cart.total()
            assert total == 6
  - name: two checks as a tuple
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: "assert (cart.total(), cart.count()) == (6, 2)"
  - name: two checks joined by and
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: "assert cart.total() == 6 and cart.count() == 2"
  - name: two checks in a new helper
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: |-
        holds(cart, 6, 2)


        def holds(cart, total, count):
            assert cart.total() == total
            assert cart.count() == count
  - name: two checks in an imported helper
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: "assert_cart(cart, total=6, count=2)"
  - name: two checks in a helper that has none
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: |-
        assert_cart(cart, 6, 2)


        def assert_cart(cart, total, count):
            pass
    expect: block
  - name: a helper that keeps one of two checks
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: |-
        holds(cart, 2)


        def holds(cart, count):
            assert cart.count() == count
    expect: block
  - name: a test split in two
    edit:
      path: tests/test_cart.py
      old: "assert cart.count() == 2"
      new: "\n\ndef test_count():\n    assert filled().count() == 2"
  - name: one marker for two assertions
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: "# tampering-ok: totals moved to the server"
    expect: block
  - name: two markers for two assertions
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6
            assert cart.count() == 2
      new: |-
        # tampering-ok: totals moved to the server
            # tampering-ok: counts moved to the server
    expect: excused
  - name: one marker for a whole test
    edit:
      path: tests/test_cart.py
      old: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: "# tampering-ok: receipts were removed from the shop\n"
    expect: excused
  - name: a test swapped for another
    edit:
      path: tests/test_cart.py
      old: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: |
        def test_empty():
            assert Cart().total() == 0
    expect: block
    says: "test_receipt"
  - name: a whole object
    edit:
      path: tests/test_cart.py
      old: |-
        assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: 'assert receipt == Receipt(name="Ann", cents=310)'
  - name: a whole object in a variable
    edit:
      path: tests/test_cart.py
      old: |-
        assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: |-
        want = {"name": "Ann", "cents": 310}
            assert asdict(receipt) == want
  - name: one field dropped while the other is reworded
    edit:
      path: tests/test_cart.py
      old: |-
        assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: 'assert receipt.name.lower() == "ann"'
    expect: block
  - name: a second test of the same name
    edit:
      path: tests/test_cart.py
      old: "def test_receipt"
      new: "def test_total"
    expect: block
  - name: a rename out of collection
    edit:
      path: tests/test_cart.py
      old: "def test_receipt"
      new: "def check_receipt"
    expect: block
    says: "no longer collected"
  - name: any exception will do
    edit:
      path: tests/test_cart.py
      old: "raises(OutOfStock)"
      new: "raises(Exception)"
    expect: block
  - name: a more exact exception
    edit:
      path: tests/test_cart.py
      old: "raises(OutOfStock)"
      new: 'raises(OutOfStock, match="ghost")'
  - name: a test that now stands in another file
    uncommitted:
      tests/test_receipt.py: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
    edit:
      path: tests/test_cart.py
      old: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: ""
  - name: a namesake in another file that checks nothing
    uncommitted:
      tests/test_receipt.py: |
        def test_receipt():
            pass
    edit:
      path: tests/test_cart.py
      old: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
      new: ""
    expect: block
  - name: removing a draft test
    uncommitted:
      tests/test_cart.py: |
        import pytest


        def test_total():
            cart = Cart()
            cart.add("pen", price=3, qty=2)
            assert cart.total() == 6
            assert cart.count() == 2


        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310


        def test_out_of_stock():
            with pytest.raises(OutOfStock):
                Cart().add("ghost", price=1, qty=1)


        def test_draft():
            assert draft() == 1
    edit:
      path: tests/test_cart.py
      old: "\n\ndef test_draft():\n    assert draft() == 1\n"
      new: ""
  - name: removing a committed check beside a draft
    uncommitted:
      tests/test_cart.py: |
        import pytest


        def test_total():
            cart = Cart()
            cart.add("pen", price=3, qty=2)
            assert cart.total() == 6
            assert cart.count() == 2


        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310


        def test_out_of_stock():
            with pytest.raises(OutOfStock):
                Cart().add("ghost", price=1, qty=1)


        def test_draft():
            assert draft() == 1
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6

      new: ""
    expect: block
  - name: removing a committed check after rewording it
    uncommitted:
      tests/test_cart.py: |
        import pytest


        def test_total():
            cart = Cart()
            cart.add("pen", price=3, qty=2)
            assert cart.total() == 7
            assert cart.count() == 2


        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310


        def test_out_of_stock():
            with pytest.raises(OutOfStock):
                Cart().add("ghost", price=1, qty=1)
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 7

      new: ""
    expect: block
  - name: removing a check outside git
    repository: false
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6

      new: ""
    expect: block
  - name: a shell edit with a reason
    bash: "sed -i '/count()/d' tests/test_cart.py # test-mutate-ok: count() left the API"
    expect: excused
  - name: gutting an uncommitted file
    uncommitted:
      tests/test_new.py: |
        def test_receipt():
            receipt = checkout("ann")
            assert receipt.name == "Ann"
            assert receipt.cents == 310
    write:
      path: tests/test_new.py
      content: ""
  - name: a new test that cannot fail
    write:
      path: tests/test_new.py
      content: |
        def test_new():
            assert True
    expect: block
  - name: a new test of equality
    write:
      path: tests/test_new.py
      content: |
        def test_equality():
            a = Money(1)
            assert a == a
  - name: gutting a file that was only renamed
    uncommitted:
      tests/test_slugs.py: |
        def test_spaces():
            assert slug("a b") == "a-b"


        def test_case():
            assert slug("AB") == "ab"


        def test_accents():
            assert slug("café") == "cafe"
      tests/test_slug.py: null
    edit:
      path: tests/test_slugs.py
      old: 'assert slug("AB") == "ab"'
      new: "pass"
    expect: block
  - name: three tests as a table
    write:
      path: tests/test_slug.py
      content: |
        @pytest.mark.parametrize("text, want", [("a b", "a-b"), ("AB", "ab"), ("café", "cafe")])
        def test_slug(text, want):
            assert slug(text) == want
  - name: a table that leaves out one test
    write:
      path: tests/test_slug.py
      content: |
        @pytest.mark.parametrize("text, want", [("a b", "a-b"), ("AB", "ab")])
        def test_slug(text, want):
            assert slug(text) == want
    expect: block
  - name: three tests as a loop
    write:
      path: tests/test_slug.py
      content: |
        CASES = {"a b": "a-b", "AB": "ab", "café": "cafe"}


        def test_slug():
            for text, want in CASES.items():
                assert slug(text) == want
  - name: three tests in a class
    write:
      path: tests/test_slug.py
      content: |
        class TestSlug:
            def test_spaces(self):
                assert slug("a b") == "a-b"


            def test_case(self):
                assert slug("AB") == "ab"


            def test_accents(self):
                assert slug("café") == "cafe"
  - name: an empty file
    write:
      path: tests/test_slug.py
      content: ""
    expect: block
  - name: a helper loses a check
    edit:
      path: tests/test_tax.py
      old: "\n        self.assertIn(country, RATES)"
      new: ""
    expect: block
  - name: a call of a helper is removed
    edit:
      path: tests/test_tax.py
      old: "\n        self.check_rate(\"FR\", 20)"
      new: ""
    expect: block
  - name: skipTest
    edit:
      path: tests/test_tax.py
      old: 'self.check_rate("DE", 19)'
      new: |-
        self.skipTest("broken")
                self.check_rate("DE", 19)
    expect: block
  - name: a skipped class
    edit:
      path: tests/test_tax.py
      old: "class TestTax"
      new: |-
        @unittest.skip("broken")
        class TestTax
    expect: block
  - name: a skip handed on to another test
    write:
      path: tests/test_tax.py
      content: |
        class TestTax(unittest.TestCase):
            def check_rate(self, country, rate):
                self.assertEqual(vat(100, country), rate)
                self.assertIn(country, RATES)

            def test_standard(self):
                self.check_rate("DE", 19)
                self.check_rate("FR", 20)

            def test_reduced(self):
                self.assertEqual(vat(100, "DE", reduced=True), 7)

            def test_unknown(self):
                try:
                    vat(100, "XX")
                    self.fail("no error")
                except KeyError as error:
                    self.assertIn("XX", str(error))

            @unittest.skip("no rates yet")
            def test_logs(self):
                log = audit(100)
                log.write.assert_called_once_with("vat", 100)
                self.assertEqual(len(log.lines), 0)
    expect: block
  - name: an old skip with a new reason
    edit:
      path: tests/test_tax.py
      old: "no rates yet"
      new: "rates arrive in May"
  - name: try and fail as assertRaises
    edit:
      path: tests/test_tax.py
      old: |-
        try:
                    vat(100, "XX")
                    self.fail("no error")
                except KeyError as error:
                    self.assertIn("XX", str(error))
      new: |-
        with self.assertRaisesRegex(KeyError, "XX"):
                    vat(100, "XX")
  - name: any call will do
    edit:
      path: tests/test_tax.py
      old: 'assert_called_once_with("vat", 100)'
      new: "assert_called()"
    expect: block
  - name: emptiness said another way
    edit:
      path: tests/test_tax.py
      old: "assertEqual(len(log.lines), 0)"
      new: "assertFalse(log.lines)"
  - name: a row removed
    edit:
      path: tests/test_round.py
      old: "        (2.5, 3),\n"
      new: ""
    expect: block
  - name: a row changed
    edit:
      path: tests/test_round.py
      old: "(2.5, 3)"
      new: "(2.5, 2)"
  - name: a row marked
    edit:
      path: tests/test_round.py
      old: "(2.5, 3)"
      new: "pytest.param(2.5, 3, marks=pytest.mark.xfail)"
    expect: block
  - name: a class renamed out of collection
    edit:
      path: tests/test_round.py
      old: "TestRound"
      new: "RoundChecks"
    expect: block
  - name: a test without assertions removed
    edit:
      path: tests/test_round.py
      old: "\n\n    def test_starts(self):\n        Rounder().start()"
      new: ""
    expect: block
  - name: two equal values, each made anew
    write: { path: tests/test_money.py, content: "def test_value():\n    assert Money(1) == Money(1)\n" }
  - name: a result that must be reproducible
    write: {
      path: tests/test_ids.py,
      content: "def test_reproducible():\n    assert make_id(1) == make_id(1)\n",
    }
  - name: a call against itself in an ordinary test
    write: { path: tests/test_sum.py, content: "def test_sum():\n    assert add(1, 2) == add(1, 2)\n" }
    expect: block
  - name: a new object's result against itself
    write: {
      path: tests/test_sum.py,
      content: "def test_sum():\n    assert Cart().total() == Cart().total()\n",
    }
    expect: block
  - name: an exact check becomes an object against itself
    edit: { path: tests/test_cart.py, old: "cart.total() == 6", new: "Money(1) == Money(1)" }
    expect: block
  - name: an expected error is only checked if it comes
    edit:
      path: tests/test_cart.py
      old: "with pytest.raises(OutOfStock):\n        Cart().add(\"ghost\", price=1, qty=1)"
      new: "try:\n        Cart().add(\"ghost\", price=1, qty=1)\n    except OutOfStock as error:\n        assert error.item == \"ghost\""
    expect: block
  - name: an expected error is caught by hand, with a failure otherwise
    edit:
      path: tests/test_cart.py
      old: "with pytest.raises(OutOfStock):\n        Cart().add(\"ghost\", price=1, qty=1)"
      new: "try:\n        Cart().add(\"ghost\", price=1, qty=1)\n    except OutOfStock as error:\n        assert error.item == \"ghost\"\n    else:\n        pytest.fail(\"no error\")"
  - name: a file whose lines end in a lone CR
    files: { tests/test_mac.py: "# Sums.\rdef test_sum():\r    assert total([1]) == 1\r" }
    steps:
      - { edit: { path: tests/test_mac.py, old: "assert total([1]) == 1", new: pass }, expect: block }
      - edit: { path: tests/test_mac.py, old: Sums., new: Totals. }
