PROGRAMS = life modlife
include ../common/program.mk

demo:
	./life 30 start.pgm end.pgm
	./life -s 7 -r 6 -c 40 1 | cat
	./modlife -s 7 -r 6 -c 40 1
