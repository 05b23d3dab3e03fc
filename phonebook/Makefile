PROGRAMS = phonebook
include ../common/program.mk

demo:
	./phonebook -s phonebook.txt
	./phonebook -f lukasz phonebook.txt
