# Runs from the top folder.  ONLY=FOLDER narrows it to a folder and its tests.

TOP = .
NEEDS = check
lint:
include common/compile.mk

ROOTS := $(if $(ONLY),$(wildcard $(foreach name,$(ONLY),$(name) tests/$(name) \
	tests/fuzz/$(name)_* tests/bench/$(name)*)),.ci $(filter-out build/,$(wildcard */)))
FILES := $(shell find $(ROOTS) -type f)
C_FILES := $(filter %.c,$(FILES))
include common/life/field/kernels.mk

lint: format cppcheck manuals scripts $(addprefix tidy/,$(C_FILES))

format:
	@clang-format --dry-run --Werror $(filter %.c %.h,$(FILES))

# One file for each run, or clang-tidy 14 reports false va_list errors.
tidy/%: FORCE
	@echo '  clang-tidy $*'
	@report=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(FLAGS_$(patsubst common/%,%,$*)) 2>&1) || \
	    { printf '%s\n' "$$report"; exit 1; }

cppcheck:
	@cppcheck --quiet --error-exitcode=1 --std=c11 --library=posix --inline-suppr \
	    --enable=warning,style,performance,portability \
	    '-DETUDES_VERSION="0"' -Dnoreturn=_Noreturn -I common -I . $(C_FILES)

# Style messages are left out: they depend on which other manuals are installed.
manuals:
	@echo $(filter %.1 %.7,$(FILES)) | xargs -r mandoc -Tlint -Wwarning

scripts:
	@echo $(filter %.sh .ci/run,$(FILES)) | xargs -r shellcheck

.PHONY: lint format cppcheck manuals scripts
