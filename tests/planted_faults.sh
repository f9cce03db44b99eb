#!/usr/bin/env bash
# A fault in code that both engines use must not pass for agreement. Each case changes one line of
# the source, links that into the command, and expects the cross-check to fail.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"

# plant FILE OLD NEW
plant() {
    local source objects
    source=$(<"$root/src/$1")
    [[ $source == *"$2"* ]] || fail "$1 lacks: $2"
    printf '%s\n' "${source/"$2"/"$3"}" >planted.c
    mapfile -t objects < <(find "$RELEASE/src/CMakeFiles" -name '*.c.o' ! -path "*/$1.o")
    cc -O1 -D_GNU_SOURCE -I"$root/src" -I"$root/include" planted.c "${objects[@]}" \
        -lpicosat -ljansson -lseccomp -lz -llzma -lbz2 -lm -pthread -o planted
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
