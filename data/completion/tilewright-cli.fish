# Completion for fish. The program itself knows its commands and options.
function __tilewright_cli_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l offers (tilewright-cli --complete $words[2..] "$typed" 2>/dev/null)
    if test "$offers[1]" = :files
        set -l parts (string match -r -- '^(--[^=]*=|)(.*)' "$typed")
        string join \n -- "$parts[2]"(__fish_complete_path "$parts[3]")
    else
        string join \n -- $offers
    end
end
complete -c tilewright-cli -f -a '(__tilewright_cli_offers)'
