# shellcheck shell=bash
# Completion for bash. The program itself knows its commands and options.
_tilewright_cli() {
  # shellcheck disable=SC2034 # _init_completion sets all four
  local cur prev words cword offers
  _init_completion -n =: || return
  mapfile -t offers < <("${words[0]/#\~\//$HOME/}" --complete "${words[@]:1:cword}" 2>/dev/null | cut -f 1)
  if [ "${offers[0]-}" = :files ]; then
    cur=${cur#--*=}
    _filedir
  else
    COMPREPLY=("${offers[@]#--*=}") # bash replaces only what follows the sign
  fi
}
complete -F _tilewright_cli tilewright-cli
