#!/usr/bin/env bash
# A fault in code that both engines use must not pass for agreement, nor one in the prover for a
# proof. Each case changes one line of the source, links that into the command or a test, and expects
# a check to fail.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"

compile() { cc -O1 -D_GNU_SOURCE -I"$root/src" -I"$root/include" -I"$root/tests" -I/usr/include/picosat "$@"; }

# link FILE OLD NEW FLAG...: the flags of find leave out objects, and `extra` adds some.
link() {
    local source objects
    source=$(<"$root/src/$1")
    [[ $source == *"$2"* ]] || fail "$1 lacks: $2"
    printf '%s\n' "${source/"$2"/"$3"}" >planted.c
    mapfile -t objects < <(release_objects ! -path "*/$1.o" "${@:4}")
    compile planted.c "${objects[@]}" "${extra[@]}" -lpicosat -ljansson -lseccomp -lz -llzma -lbz2 -lm -pthread -o planted
}

# plant FILE OLD NEW
plant() {
    extra=()
    link "$@"
    rm -f journal
}

caught() {
    expect 1 ./planted "$@"
    says differ
}

caught_in_every_total() {
    caught count 10 --engine sat --journal journal "$@"
    caught merge journal
    caught count 10 --check full "$@"
}

plant resume/partition.c 'open[place] = is_open(' 'open[place] = place != 3 && is_open('
caught_in_every_total
caught solve 8 --shard 1/1
# One shard cannot tell, and must not say that it can.
expect 0 ./planted count 10 --engine sat --shard 1/2
says 'items was not checked'

plant resume/partition.c 'if (order < 0)' 'if (order < 0 && symmetry != 3)'
caught_in_every_total
plant resume/partition.c 'item->fixing |=' 'item->fixing &= 1 |'
caught_in_every_total
plant resume/partition.c 'i < partition->line_count; i++)
        qs_board_set' 'i + 1 < partition->line_count; i++)
        qs_board_set'
caught_in_every_total
plant resume/record.c '*total += more;' '*total += more - (more == 16);'
caught_in_every_total
plant solve/cut_by_lines.c '/ qs_group_order(item->fixing)' ''
caught_in_every_total

plant board/symmetry.c 'if (order < 0)' 'if (order <= 0)'
caught solve 10 --unique
caught count 10 --engine sat
caught_in_every_total --unique
caught solve 10 --unique --engine backtrack --check full

plant board/symmetry.c 'qs_group_order(group) / fixing;' 'qs_group_order(group);'
caught count 10 --engine sat

plant board/symmetry.c 'if (preserves(symmetry, board))' 'if (symmetry < 2 && preserves(symmetry, board))'
caught solve 8 --unique
caught solve 18 --unique --limit 200
caught_in_every_total --unique

plant board/symmetry.c 'if (preserves(symmetry, board))' 'if (symmetry == 4 || preserves(symmetry, board))'
caught solve 8 --unique --block b1
caught count 10 --check full --block b1

plant board/symmetry.c 'if (symmetry & QS_TRANSPOSE)' 'if (symmetry == QS_TRANSPOSE)'
caught solve 8 --unique
caught_in_every_total

plant board/board.c 'row < size; row++)
        if (a[row] != b[row])' 'row < 1; row++)
        if (a[row] != b[row])'
caught solve 10 --unique

plant solve/listing.c 'listing->weighs ? weight : 1;' '(listing->weighs ? weight : 1) + (columns[0] == 1);'
caught solve 8
caught count 8 --engine sat

# The two counters check each other's totals, and the lister checks their work items.
plant backtrack/counter.c '*count += waiting;' '*count += waiting > 0;'
caught count 11 --check full
caught count 11 --check full --shard 1/2
plant backtrack/quarters/keys.c '*ties += pattern == key;' '*ties += pattern == key && symmetry != 1;'
caught count 11 --check full
caught count 11 --check full --cut 2
caught count 11 --check full --cut 2 --shard 1/2
plant backtrack/lister.c 'open[row] &= ~bit;' 'open[row] &= ~(bit | bit << 1);'
caught solve 8 --block b1
caught count 8 --check full --block b1 --shard 1/2

# On a sparse board the line search both counts and checks, and must never do both in one run.
awk 'BEGIN { for (i = 1; i <= 400; i++) { x = (x * 75 + 74) % 65537; printf "%s%s", x % 100 < 38 ? "." : "x", i % 20 ? "" : "\n" } }' >sparse
caught_on_a_sparse_board() {
    caught solve --board sparse
    caught solve --board sparse --engine backtrack --check full
    caught count --board sparse --check full
    caught count --board sparse --engine sat --journal journal
}
plant backtrack/line_search.c 'while (line.slots != 0 &&' 'while (line.slots > 1 &&'
caught_on_a_sparse_board
plant backtrack/open_squares.c '!= QS_BLOCKED' '!= QS_BLOCKED && row != column'
caught_on_a_sparse_board

# loosen OLD NEW STATUS FALSE FILE FLAG...: under a looser rule, that exit status gives way to a false one.
loosen() {
    expect "$3" queensat validate "$root/tests/faults/$5" "${@:6}"
    plant validate/verdict.c "$1" "$2"
    expect "$4" ./planted validate "$root/tests/faults/$5" "${@:6}"
}
loosen '< QS_CLOSE &&' '< 2 * QS_CLOSE &&' 2 1 binary-with-a-unit-4.cnf
loosen 'only_omits && !fit->has_impostor' only_omits 2 0 register-as-given-corner-4.cnf \
    --size 4 --queen r1c2,r4c3
loosen 'CHANCE_SOLUTIONS = 2' 'CHANCE_SOLUTIONS = 1' 1 0 last-line-4.cnf --size 4
loosen 'SMALLEST_TELLING_SIZE = 4' 'SMALLEST_TELLING_SIZE = 3' 2 0 nine-variables.cnf
# Here the verdict stands, but a clause is advised that would cost a solution.
loosen 'QS_CLOSE / 2' QS_CLOSE 1 1 bishops-loosely-read-4.cnf
shows 'add "-3 -8 0"'

# The property tests force each way to a verdict in turn, so none of them may be spared.
compile -c -DSOURCE_DIRECTORY="\"$root\"" -DCHECKER="\"$RELEASE/queensat-check\"" \
    "$root"/tests/support/{support,encoders,formulas,proofs}.c "$root"/tests/property/{mutants,constraints}_test.c

# fails TEST FILE OLD NEW
fails() {
    extra=("$1_test.o" support.o encoders.o formulas.o proofs.o -lcmocka)
    link "prove/$2" "$3" "$4" ! -path '*/queensat_cli.dir/*'
    ! CMOCKA_TEST_ABORT=1 ./planted >"$out" 2>"$err" || fail "$1 passes with this in $2: $4"
    grep -q 'Failure!\|^ERROR' "$out" "$err" || fail "$1 ends by no assertion with this in $2: $4"
}

# The circuit and the refutations.
fails constraints circuit.c 'return last != 0 && last ==' 'return last != 0 && (last < 0 && clause.length == 3) | last =='
fails constraints refutation.c 'if (answer == QS_SATISFIABLE)
                return answer;' 'if (answer == QS_SATISFIABLE)
                return QS_UNSATISFIABLE;'
fails constraints counter.c 'self->tree->root, self->most + 1)' 'self->tree->root, self->most + 1) * 0 - 1'
fails mutants premise.c 'listed > 0 && listed ==' 'listed > 0 && listed <='
fails mutants implication.c 'status = settle_pending(self);' ';'

# The shortcuts.
fails mutants implication.c 'in_row == subject->size' 'in_row + 1 >= subject->size'
fails mutants implication.c 'return place >= subject->size &&' 'return'
fails constraints implication.c 'trues > count->most' 'trues >= count->most'
fails constraints implication.c 'return conflicts;' 'return conflicts || clause.length == 3;'
fails mutants line_constraints.c 'all->accepts &= consistent &&' 'all->accepts &= !consistent ||'
fails mutants line_constraints.c 'rejects = other > inputs &&' 'rejects = other >= inputs &&'
fails mutants line_constraints.c 'clauses->count * sizeof *clauses->items) == 0' '0) == 0'
fails mutants completeness.c 'qs_formula_append(&key, &own->component.formula);' ''
fails constraints canonical.c '&copy) >= theirs' '&copy) > theirs'
fails constraints induction.c 'known->count = kept;' ''
fails constraints induction.c '|= k == goal.length' '= k == goal.length'
fails constraints induction.c '*settled = !left_out->is_possible ||' '*settled = input == 1 || !left_out->is_possible ||'
fails constraints miscount.c 'return keeps_least &&' 'return keeps_least ||'
fails mutants soundness.c 'conflicts && sign >= -1' 'conflicts && sign >= 0'
fails mutants replay.c 'if (!rejected && !qs_completes_greedily(propagator))' 'rejected = false; if (false)'
fails constraints replay.c 'trues->count > (size_t)count->most' 'trues->count >= (size_t)count->most'

# A false witness is never shown.
queensat encode 6 -o six.cnf
plant prove/replay.c 'return rejected;' 'return true;'
expect 1 ./planted validate six.cnf
says 'failed its recheck'
