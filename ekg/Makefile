PROGRAMS = ekg
include ../common/program.mk
include detect/kernels.mk
include train/train.mk

demo:
	./ekg -p < EKG.txt
