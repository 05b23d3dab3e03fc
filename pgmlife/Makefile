PROGRAMS = pgmlife
include ../common/program.mk

demo:
	./pgmlife -r 7 -c 40 4 <glider.rle | ./pgmlife -F cells 4
