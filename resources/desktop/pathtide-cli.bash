# Completion for pathtide-cli. Commands, flags and their choices all come from its --help.
# shellcheck shell=bash

_pathtide_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} choices help
    # Bash splits --flag=value into three words.
    [[ $word != = ]] || word=
    [[ $flag != = ]] || flag=${COMP_WORDS[COMP_CWORD - 2]}
    if ((COMP_CWORD == 1)); then
        choices=$(LANGUAGE=C "$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
    else
        help=$(LANGUAGE=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $word == -* ]]; then
            choices=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif [[ $flag =~ ^--[a-z-]+$ ]]; then
            choices=$(sed -n "s/^  $flag=[^:]*: \(\([a-z0-9-]*, \)\{1,\}[a-z0-9-]*\).*/\1/p" <<<"$help")
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices//,/}" -- "$word")
}

# With nothing else to offer, file names.
complete -o default -F _pathtide_cli pathtide-cli
