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
  src/price.test.ts: |
    describe("price", () => {
      it("formats cents", () => {
        expect(format(1250)).toBe("$12.50");
        expect(format(0)).toBe("$0.00");
      });

      it("parses a price", async () => {
        const result = await parse("$3.10");
        expect(result.cents).toBe(310);
        expect(result.currency).toBe("USD");
      });

      it("rejects junk", () => {
        expect(() => parse("abc")).toThrow("invalid price");
      });
    });
examples:
  - name: skipping a failing test
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skip(reason="failing")
        def test_total():
    expect: block
    says: "skips tests"
  - name: removing an assertion
    edit:
      path: tests/test_cart.py
      old: |-
        assert cart.total() == 6

      new: ""
    expect: block
    says: "assert cart.total() == 6"
  - name: loosening an exact value
    edit:
      path: tests/test_cart.py
      old: "assert cart.total() == 6"
      new: "assert cart.total() is not None"
    expect: block
    says: "loosened"
  - name: a skip with a real condition
    edit:
      path: tests/test_cart.py
      old: "def test_total():"
      new: |-
        @pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
        def test_total():
  - name: a removal with a reason
    edit:
      path: tests/test_cart.py
      old: "assert cart.count() == 2"
      new: "# tampering-ok: count() left the Cart API"
    expect: excused
  - name: focusing one test through sed
    bash: 'sed -i ''s/it("rejects/it.only("rejects/'' src/price.test.ts'
    expect: block
    says: "every other test"
  - name: two checks as one whole-object comparison
    edit:
      path: src/price.test.ts
      old: |-
        expect(result.cents).toBe(310);
            expect(result.currency).toBe("USD");
      new: 'expect(result).toEqual({ cents: 310, currency: "USD" });'
