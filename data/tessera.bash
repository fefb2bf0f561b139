# Bash completion for tessera and tessera-app. It reads --help, so it knows what the command knows.

_tessera()
{
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local path=("$1") help commands word value words
    local list_commands='/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p'

    help=$("$1" --help 2>/dev/null)
    commands=$(sed -n "$list_commands" <<<"$help")
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]]; then
            path+=("$word")
            help=$("${path[@]}" --help 2>/dev/null)
            commands=$(sed -n "$list_commands" <<<"$help")
        fi
    done

    if [[ $previous =~ ^--[a-z-]+$ ]]; then
        value=$(sed -n "s/^  $previous[ =]\([^ ][^ ]*\).*/\1/p" <<<"$help")
    fi
    if [[ $value == *'|'* ]]; then
        words=${value//|/ }
    elif [[ $value ]]; then
        words=
    elif [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z][a-z-]*\).*/\2/p' <<<"$help")
    else
        words=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _tessera tessera tessera-app
