#!/bin/sh
# Stands in for a solver's command, under that name: keeps the formula, and ends the run.
solver=${0##*/}

# The run is a process group of its own. Left alive, the program would go on without an answer.
refuse() {
    echo "queensat recorder: cannot record $solver $1" >&2
    kill -s KILL 0
}

input='' missing='' previous='' is_dimacs=''
for word; do
    case $word in
    -h | -help | --help* | -version | --version | --build | --copyright)
        echo "$solver, as queensat stands in for it"
        exit 0
        ;;
    -a) refuse "-a, whose assumption is not in the formula" ;;
    -dimacs | *.cnf | *.dimacs) is_dimacs=yes ;;
    esac
    case $previous in
    -o | -w) ;; # the word names an output
    *)
        if [ -e "$word" ] && [ ! -d "$word" ]; then
            input=${input:-$word}
        elif [ "$word" = - ]; then
            input=${input:-/dev/stdin}
        else
            case $word in -* | *=*) ;; *[!0-9]*) missing=${missing:-$word} ;; esac
        fi
        ;;
    esac
    previous=$word
done

[ "$solver" != z3 ] || [ "$is_dimacs" ] || refuse "on SMT-LIB, which is not clauses; it needs -dimacs"
if [ -z "$input" ] && [ "$missing" ]; then
    echo "$solver: there is no file $missing" >&2
    exit 1
fi

draft=${QUEENSAT_FORMULA:?}.$$ # the run is ended as soon as the formula exists
case $input in
'' | /dev/stdin) cat ;;
*) cat -- "$input" ;;
esac >"$draft" || refuse "${input:-on its standard input}, which could not be copied"
case $solver in cryptominisat*) ! grep -q '^x' "$draft" || refuse "with XOR lines, which are not clauses" ;; esac
[ -e "$QUEENSAT_FORMULA" ] || mv "$draft" "$QUEENSAT_FORMULA"
kill -s KILL 0
