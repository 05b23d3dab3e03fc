# Only these files may use instructions that not every x86-64 has.
ifneq ($(filter __x86_64__,$(TARGET_MACROS)),)
FLAGS_detect/kernel_avx2.c = -mavx2
# Some compilers, such as zig, have a second switch for the widest registers.
FLAGS_detect/kernel_avx512.c = -mavx512bw -mavx512vnni \
	$(shell $(CC) -Werror -mevex512 -E -x c /dev/null >/dev/null 2>&1 && echo -mevex512)
endif
