# What a file is follows from its name; common/README.md has the table.

TOP = ..
NEEDS = check
CHOSEN_SOURCES = $(foreach folder,$(ONLY),$(folder)/% fuzz/$(folder)_%)
test:
include $(TOP)/common/compile.mk

CHECK_LIBS := $(call ask_pkg_config,--libs,check)
FOLDERS := $(or $(ONLY),$(filter-out bench fuzz,$(patsubst %/,%,$(wildcard */))))
chosen = $(sort $(wildcard $(foreach folder,$(FOLDERS),$(subst FOLDER,$(folder),$(1)))))
binaries = $(patsubst %.c,$(OBJECTS_DIR)/%,$(1))

UNITS := $(call binaries,$(call chosen,FOLDER/test_*.c))
TOOLS := $(call binaries,$(call chosen,FOLDER/tool_*.c))
FUZZERS := $(call binaries,$(call chosen,fuzz/FOLDER_*.c))
SUPPORT = $(OBJECTS_DIR)/support.a
SUPPORT_SOURCES := $(filter-out check_main.c $(wildcard */test_*.c */tool_*.c fuzz/*.c),$(SOURCES))

# The parts of the program that tests/NAME/ or fuzz/NAME_* is named after.
parts = $(wildcard $(BUILD)/$(firstword $(subst /, ,$(subst _, ,$(1:fuzz/%=%))))/parts.a)

export PATH := $(subst $() ,,$(foreach folder,bin $(addprefix tests/,$(FOLDERS)), \
	$(abspath $(BUILD)/$(folder)):))$(PATH)
export VARIANT

# `make -j2` runs two test files at a time.
RUN = JOBS=$(patsubst -j%,%,$(filter -j%,$(MAKEFLAGS))) bash run.sh

# The naive stepper is not under test, and would take most of a sanitized run's time.
FLAGS_naive.c = -fno-sanitize=all
# Optimising the emulated instructions takes far longer than running them.
FLAGS_common/emulated_avx512.c = -Og

# A report must not look like an expected status 1.
export ASAN_OPTIONS = exitcode=99:allocator_may_return_null=1
export UBSAN_OPTIONS = exitcode=99:print_stacktrace=1
export TSAN_OPTIONS = exitcode=99

test: $(UNITS) $(TOOLS)
	@$(RUN) $(UNITS) $(call chosen,FOLDER/test_*.sh)

interop: $(TOOLS)
	@$(RUN) $(call chosen,FOLDER/interop_*.sh)

bench: $(TOOLS)
	@for script in $(call chosen,bench/FOLDER*.sh); do bash $$script || exit; done

fuzz: $(FUZZERS)
	@bash fuzz/run.sh $(or $(FUZZ_SECONDS),0) $(FUZZERS)

coverage: $(UNITS) $(TOOLS)
	@find $(BUILD) -name '*.gcda' -delete
	@$(MAKE) test
	@gcovr --root $(TOP) --exclude '$(CURDIR)/' $(if $(ONLY),--filter $(TOP)/$(ONLY)/) \
	    --gcov-ignore-parse-errors --fail-under-line 90 $(BUILD)

$(SUPPORT): $(call objects,$(SUPPORT_SOURCES))

.SECONDEXPANSION:
LINKED = $(OBJECTS_DIR)/%.o $(SUPPORT) $$(call parts,$$*) $(LIBCOMMON)

$(UNITS): $(OBJECTS_DIR)/%: $(OBJECTS_DIR)/check_main.o $(LINKED)
	$(call show,ld) $(LINK) -o $@ $^ $(CHECK_LIBS) $(LIBRARIES)

$(TOOLS): $(OBJECTS_DIR)/%: $(LINKED)
	$(call show,ld) $(LINK) -o $@ $^ $(LIBRARIES)

$(FUZZERS): $(OBJECTS_DIR)/%: $(LINKED)
	$(call show,ld) $(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

.PHONY: test interop bench fuzz coverage
