# Bash completion for andon and andon-tool. Commands and flags are read from their --help.
# shellcheck shell=bash

_andon() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local asked=("$1") help kind choices=
    COMPREPLY=()
    # Bash makes a word of the = in --flag=value.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $1 == *andon-tool ]] && ((COMP_CWORD > 1)); then
        asked+=("${COMP_WORDS[1]}")
    fi
    help=$("${asked[@]}" --help 2>/dev/null) || return 0

    # What the help calls the value wanted here: the last flag's, or else the command's operand.
    kind=$(awk -v flag="$previous" '
        $1 == flag && /^  --[^ ]+ [A-Z]/ { value = $2 }
        /^Usage: andon-tool [a-z]/ { operand = $4 }
        END { print value ? value : operand }' <<<"$help")

    if [[ $word == -* || -z $kind || $kind == '[FLAGS]' ]]; then
        choices=$(awk '/^  [-a-z]/ { print $1 } END { print "--help" }' <<<"$help" | sort -u)
    elif [[ $previous == --class ]]; then
        choices="samurai sohei ninja sorcerer"
    elif [[ $kind == PLACE ]]; then
        choices="province cave crypt mansion grove mine pool hall"
    elif [[ $kind == *DIR ]]; then
        compopt -o dirnames
    elif [[ $kind == FILE || $kind == SAVE || $kind == OUT ]]; then
        compopt -o default
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _andon andon andon-tool
