#!/bin/bash
# A real terminal, of 80 by 24, agrees with the model that the other tests use.
# shellcheck disable=SC2016 # the code is expanded when it runs
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

terminal() {
	tmux -u -f /dev/null -S "$scratch/tmux" "$@"
}

# await TEXT: until the screen has it, for a minute at most.
await() {
	for _ in {1..600}; do
		[[ $(terminal capture-pane -p) == *"$1"* ]] && return
		sleep 0.1
	done
	terminal capture-pane -p
	return 1
}

# enter KEYS TEXT: types a line, and waits for the text.
enter() {
	terminal send-keys "$1" Enter
	await "$2"
}

state() {
	terminal display-message -p '#{alternate_on} #{cursor_flag} #{wrap_flag}'
}

printf '日本\t|\ne\xcc\x81\t|\n' >text
terminal new-session -d -x 80 -y 24 "PATH='$PATH' PS1='ready> ' HISTFILE= bash --norc"
printf -v margin '%35s' ''
# shellcheck disable=SC2034 # the code below uses it
centred=$(printf '\n%s日本    |\n%se\xcc\x81       |' "$margin" "$margin")

expect 'wide characters, marks and tabs line up' '1 0 0' 'enter "wave -a 0 text" "$centred"; state'
expect 'Ctrl-Z gives the terminal back' '0 1 1' 'terminal send-keys C-z; await Stopped; state'
expect 'fg redraws' '1 0 0' 'enter fg "$centred"; state'
expect 'q leaves the screen as it was' '0 1 1' 'terminal send-keys q; await "ready> fg"; state'
check 'figlet' 'enter "figlet hello | wave -a 0" "$(figlet hello | sed -n "3s/ *$//p")"'
expect 'Ctrl-C ends a pipeline' '0 1 1' \
	'terminal send-keys C-c; await "ready> figlet"; enter "echo status \$?" "status 130"; state'
terminal kill-server
