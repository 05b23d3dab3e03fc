# Runs from the top folder.  ONLY=FOLDER narrows it to a folder and its tests.

TOP = .
NEEDS = check
lint:
include common/compile.mk

ROOTS := $(if $(ONLY),$(wildcard $(foreach name,$(ONLY),$(name) tests/$(name) \
	tests/fuzz/$(name)_* tests/bench/$(name)*)),.ci $(filter-out build/,$(wildcard */)))
FILES := $(shell find $(ROOTS) -type f)
C_FILES := $(filter %.c,$(FILES))
include $(filter %/kernels.mk,$(FILES))

# The two that take longest in one piece come first, so that -j ends evenly.
lint: cppcheck scripts format manuals headers rings layers symbols $(addprefix tidy/,$(C_FILES))

headers rings layers:
	@bash common/structure.sh $@ $(filter %.c %.h,$(FILES))

# It reads the objects that `make test` uses.  A folder's symbols may also clash with common's.
LINKED_FILES := $(sort $(C_FILES) $(shell find common -name '*.c'))
top_folder = $(firstword $(subst /, ,$(1)))
symbols:
	+@for folder in $(sort $(foreach file,$(LINKED_FILES),$(call top_folder,$(file)))); do \
	    $(MAKE) -C $$folder objects || exit; done
	@bash common/structure.sh $@ $(patsubst %.c,$(BUILD)/%.o,$(LINKED_FILES))

format:
	@clang-format --dry-run --Werror $(filter %.c %.h,$(FILES))

# One file for each run, or clang-tidy 14 reports false va_list errors.
tidy/%: FORCE
	@echo '  clang-tidy $*'
	@report=$$(clang-tidy --quiet $* -- $(LANGUAGE) \
	    $(FLAGS_$(patsubst $(call top_folder,$*)/%,%,$*)) 2>&1) || \
	    { printf '%s\n' "$$report"; exit 1; }

# It does not look into Check's macros, where a test uses the members of its table.
cppcheck:
	@cppcheck --quiet --error-exitcode=1 --std=c11 --library=posix --inline-suppr \
	    --enable=warning,style,performance,portability '--suppress=unusedStructMember:tests/*' \
	    '-DETUDES_VERSION="0"' -Dnoreturn=_Noreturn -I common -I . $(C_FILES)

# Style messages are left out: they depend on which other manuals are installed.
manuals:
	@echo $(filter %.1 %.7,$(FILES)) | xargs -r mandoc -Tlint -Wwarning

scripts:
	@echo $(filter %.sh .ci/run,$(FILES)) | xargs -r shellcheck

.PHONY: lint headers rings layers symbols format cppcheck manuals scripts
