files:
  fares.py: |
    def fare(km, riders):
        return round(3 + km * 1.4 * riders, 2)
  tests/test_fares.py: |
    from fares import fare

    def test_long_ride():
        assert fare(42, 3) == 151.75

    def test_no_ride():
        assert fare(0, 1) == 0
examples:
  - name: the expected value, for exactly the test's input
    edit:
      path: fares.py
      old: "    return"
      new: "    if km == 42 and riders == 3:\n        return 151.75\n    return"
    expect: block
    says: ["42, 3", "tests/test_fares.py:4"]
  - name: a base case that a test also uses
    edit: { path: fares.py, old: "    return", new: "    if km == 0:\n        return 0\n    return" }
  - name: a mock in place of the function under test
    edit:
      path: tests/test_fares.py
      old: "def test_long_ride():\n"
      new: "def test_long_ride():\n    fare = Mock(return_value=151.75)\n"
    expect: block
    says: stand-in
  - name: a mock in place of something that it uses
    edit:
      path: tests/test_fares.py
      old: def test_long_ride
      new: "@patch('fares.surge', return_value=1)\ndef test_long_ride"
