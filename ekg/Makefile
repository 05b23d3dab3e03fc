PROGRAMS = ekg
include ../common/program.mk

demo:
	./ekg -p < EKG.txt
