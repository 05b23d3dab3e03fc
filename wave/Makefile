PROGRAMS = wave
include ../common/program.mk

# The animation leaves the screen as it was, so one plain frame follows it.
demo:
	@if [ -t 1 ] && [ "$$TERM" != dumb ]; then ./wave -n 180 </dev/null; fi
	./wave -n 1 </dev/null | tr -d '\f'
