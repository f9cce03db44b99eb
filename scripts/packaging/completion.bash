# shellcheck shell=bash
# Bash completion for queensat. The words come from its own help, so they never go stale.

_queensat() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help | awk '/^  [a-z]+ +[A-Z]/ { print $1 }')"
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $previous == --amo ]]; then
            words=$(sed -n 's/^Encodings: //p' <<<"$help")
        elif [[ $current == -* ]]; then
            words=$(grep -oE '^  (-., |    )--[a-z-]+' <<<"$help" | cut -c 7-)
        elif [[ $previous == --* ]]; then
            words=$(grep -oE -e " $previous=[a-z0-9|]+" <<<"$help" | cut -d = -f 2 | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _queensat queensat
