"""At most k of the variables 1 to n: no k + 1 of them are all true. It has a fault that shows at one k."""

import sys
from itertools import combinations

n, k = map(int, sys.argv[1:])
clauses = [[-variable for variable in subset] for subset in combinations(range(1, n + 1), max(k, 1) + 1)]

print("p cnf", n, len(clauses))
for clause in clauses:
    print(*clause, 0)
