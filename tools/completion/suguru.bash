# shellcheck shell=bash
# Commands, flags and names come from the program itself, so this file cannot fall behind it.
_suguru() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} choices

    if [ "$COMP_CWORD" -eq 1 ]; then
        choices="--help --version $("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p')"
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2>/dev/null | grep -oE -- ' --[a-z-]+')
    else
        case $previous in
        init | template) choices=$("$program" template | cut -d " " -f 1) ;;
        printer) choices=$("$program" printer | cut -d " " -f 1) ;;
        language | --language) choices=$("$program" language | cut -d " " -f 1) ;;
        --level) choices="easy medium hard expert master" ;;
        --to) choices="line url grid tatham" ;;
        *) return ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _suguru suguru
