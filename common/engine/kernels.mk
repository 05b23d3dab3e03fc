# Only these files may use instructions that not every x86-64 has.
ifneq ($(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
FLAGS_engine/kernel_avx2.c = -mavx2
FLAGS_engine/kernel_avx512.c = -mavx512f
endif
