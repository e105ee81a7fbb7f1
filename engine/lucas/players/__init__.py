"""The simulated players. Neither sees the order of the stock.

`fair` searches with the solver and plays as well as it can. `short_sighted` plays as well as it is
told to; `panels` grades deals with it, and the coach's report costs positions as it does.
"""
