#!/usr/bin/env bash
# Has Yosys, ABC and z3 write N-Queens as TOOL-STYLE-N.cnf in the current folder. Usage: make.sh N...
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
python=$here/../../build/venv/bin/python

# abc COMMANDS FILE: ABC exits 0 whatever happens, so only its output shows that it worked.
abc() {
    berkeley-abc -q "$1 $2" >abc.log
    [[ -s $2 ]] || { cat abc.log >&2 && exit 1; }
}

for n in "$@"; do
    for style in squares shifts columns; do
        cp "$here/$style.v" queens.v
        yosys -q -p "read_verilog -defer queens.v; hierarchy -top queens -chparam N $n; proc; opt_clean;
            sat -set ok 1 -dump_cnf yosys-$style-$n.cnf; techmap; opt -fast; aigmap; write_aiger queens.aig"
        abc 'read queens.aig; strash; write_cnf' "abc-$style-$n.cnf"
        abc 'read queens.aig; strash; dc2; &get; &write_cnf' "abc-$style-mapped-$n.cnf"
    done
    "$python" "$here/blif.py" "$n" >queens.blif
    abc 'read queens.blif; strash; write_cnf' "abc-tables-$n.cnf"
    for style in logic counts vectors integers; do
        "$python" "$here/with_z3.py" "$style" "$n" >"z3-$style-$n.cnf"
    done
done
rm queens.v queens.aig queens.blif abc.log
