PROGRAMS = wave
include ../common/program.mk

# The animation leaves the screen as it was, so one plain frame follows it.
demo:
	@if [ -t 1 ] && [ "$$TERM" != dumb ]; then ./wave -n 180 </dev/null; fi
	echo 'Merry Christmas and a Happy New Year' | ./wave -a 2 -w 24 -n 1 | tr -d '\f'
