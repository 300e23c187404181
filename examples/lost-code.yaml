files:
  shop/tax.py: |
    def tax(net):
        rate = lookup(net.region)
        return net.amount * rate


    def gross(net):
        return net.amount + tax(net)
examples:
  - name: a working body replaced by a stub
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    raise NotImplementedError\n"
    expect: block
    says: "`tax` had a working body"
  - name: a comment in place of the rest of the file
    write:
      path: shop/tax.py
      content: |
        def tax(net):
            return net.amount * 0.2


        # ... existing code ...
    expect: block
    says: "`gross`"
  - name: new code that says that it is not real
    write:
      path: shop/pay.py
      content: |
        def pay(order):
            # In a real system this would charge the card.
            return "paid"
    expect: note
  - name: a body made shorter
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    return net.amount * lookup(net.region)\n"
    expect: pass
  - name: a stub with a reason
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    raise NotImplementedError  # stub-ok: each region overrides this\n"
    expect: excused
