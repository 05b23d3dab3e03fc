# How the C files below the current folder become objects in $(OBJECTS_DIR).

include $(TOP)/common/config.mk

ask_pkg_config = $(if $(strip $(2)),$(shell $(PKG_CONFIG) $(if $(IS_STATIC),--static) $(1) $(2)))

ifeq ($(filter clean uninstall,$(MAKECMDGOALS)),)
MISSING := $(shell CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh $(TOP)/common/deps.sh list \
	$(LIBBSD) $(NEEDS))
ifneq ($(MISSING),)
$(error missing $(MISSING); run `make deps` in the top folder to install)
endif
PACKAGE_CFLAGS := $(call ask_pkg_config,--cflags,$(LIBBSD) $(NEEDS))
PACKAGE_LIBS := $(call ask_pkg_config,--libs,$(LIBBSD))
endif

LANGUAGE = -std=c17 $(SYSTEM_CPPFLAGS) -DETUDES_VERSION=\"$(VERSION)\" \
	-iquote $(TOP)/common -iquote $(TOP) $(PACKAGE_CFLAGS)
# Enumerations serve as plain constants here, and no vector is passed to a library.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wvla -Wwrite-strings \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-enum-float-conversion -Wno-psabi \
	$(if $(WERROR),-Werror)

# Fortifying needs the optimiser, and a level that the user gives is kept.
FORTIFY = $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),$(if \
	$(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))

# A variant with no flags of its own is built like the plain one.
VARIANT_FLAGS = $(or $(FLAGS_$(VARIANT)),$(FORTIFY) -fstack-protector-strong $(SYSTEM_HARDENING))
FLAGS_sanitized = -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_threaded = -fsanitize=thread
# Atomic counters slow the kernels down.  Without them only threads' counts are inexact.
FLAGS_coverage = --coverage -fprofile-abs-path -fprofile-update=single
FLAGS_fuzz = $(FLAGS_sanitized) -fsanitize=fuzzer-no-link -DBOARD_MOST_CELLS=1048576L

# Without contraction, a floating-point result is the same on every processor.
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread -fPIE -ffp-contract=off \
	$(VARIANT_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(SYSTEM_LDFLAGS) $(VARIANT_FLAGS) $(CFLAGS) $(LDFLAGS)
LIBRARIES = $(PACKAGE_LIBS) $(SYSTEM_LIBS) -lm $(LDLIBS)

LIBCOMMON = $(BUILD)/common/libcommon.a
OBJECTS_DIR = $(BUILD)/$(notdir $(CURDIR))
SOURCES := $(wildcard *.c */*.c */*/*.c */*/*/*.c)
objects = $(patsubst %.c,$(OBJECTS_DIR)/%.o,$(1))

# Commands show as one short line each, or in full with V=1.
show = $(if $(V),,@echo '  $(1) $(subst $(BUILD)/,,$@)';)

# FLAGS_name.c holds flags for that one file, such as an instruction set.
$(OBJECTS_DIR)/%.o: %.c $(OBJECTS_DIR)/settings
	@mkdir -p $(@D)
	$(call show,cc) $(COMPILE) $(FLAGS_$<) -MMD -MP -c -o $@ $<

$(OBJECTS_DIR)/%.a: $(OBJECTS_DIR)/settings
	$(call show,ar) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

# Writes shell words as the lines of the target, and leaves it alone if it already has them.
quote = '$(subst ','\'',$(1))'
record = mkdir -p $(@D); printf '%s\n' $(1) | cmp -s - $@ || printf '%s\n' $(1) >$@

# A change in the flags or in the list of sources rebuilds the folder.
$(OBJECTS_DIR)/settings: FORCE
	@$(call record,$(call quote,$(COMPILE) $(LINK) $(LIBRARIES) $(SOURCES)))

objects: $(call objects,$(filter $(or $(CHOSEN_SOURCES),%),$(SOURCES)))

.PHONY: FORCE objects
-include $(patsubst %.o,%.d,$(call objects,$(SOURCES)))
