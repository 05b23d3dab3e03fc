PROGRAMS = tictactoe
include ../common/program.mk

demo:
	echo 1 4 2 5 3 | ./tictactoe | tail -n 13
