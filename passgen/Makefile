PROGRAMS = passgen
include ../common/program.mk

demo:
	./passgen -e -n 3
	./passgen -b 80 -v
