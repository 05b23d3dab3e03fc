PROGRAMS = ekg
include ../common/program.mk
include detect/kernels.mk

demo:
	./ekg -p < EKG.txt
