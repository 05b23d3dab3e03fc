# How the C files below the current folder become objects in $(OBJECTS_DIR).

include $(TOP)/common/config.mk

ifeq ($(filter clean uninstall,$(MAKECMDGOALS)),)
MISSING := $(shell CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh $(TOP)/common/deps.sh list $(NEEDS))
ifneq ($(MISSING),)
$(error missing $(MISSING); run `make deps` in the top folder to install)
endif
BSD_CFLAGS := $(shell $(PKG_CONFIG) --cflags libbsd-overlay)
BSD_LIBS := $(shell $(PKG_CONFIG) --libs libbsd-overlay)
endif

LANGUAGE = -std=c17 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	-DETUDES_VERSION=\"$(VERSION)\" -iquote $(TOP)/common -iquote $(TOP) $(BSD_CFLAGS)
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wvla -Wwrite-strings \
	-Wstrict-prototypes -Wmissing-prototypes $(if $(WERROR),-Werror)

# Fortifying needs the optimiser, and a level that the user gives is kept.
FORTIFY = $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),$(if \
	$(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))

FLAGS_plain = $(FORTIFY) -fstack-protector-strong -fstack-clash-protection
FLAGS_sanitized = -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_threaded = -fsanitize=thread
FLAGS_coverage = --coverage -fprofile-abs-path
FLAGS_fuzz = $(FLAGS_sanitized) -fsanitize=fuzzer-no-link -DBOARD_MOST_CELLS=1048576L

# Without contraction, a floating-point result is the same on every processor.
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread -fPIE -ffp-contract=off \
	$(FLAGS_$(VARIANT)) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread -pie -Wl,-z,relro,-z,now,--as-needed $(FLAGS_$(VARIANT)) \
	$(CFLAGS) $(LDFLAGS)
LIBRARIES = $(BSD_LIBS) -lm $(LDLIBS)

LIBCOMMON = $(BUILD)/common/libcommon.a
OBJECTS_DIR = $(BUILD)/$(notdir $(CURDIR))
SOURCES := $(wildcard *.c */*.c)
objects = $(patsubst %.c,$(OBJECTS_DIR)/%.o,$(1))

# Commands show as one short line each, or in full with V=1.
show = $(if $(V),,@echo '  $(1) $(subst $(BUILD)/,,$@)';)

# FLAGS_name.c holds flags for that one file, such as an instruction set.
$(OBJECTS_DIR)/%.o: %.c $(OBJECTS_DIR)/settings
	@mkdir -p $(@D)
	$(call show,cc) $(COMPILE) $(FLAGS_$<) -MMD -MP -c -o $@ $<

$(OBJECTS_DIR)/%.a: $(OBJECTS_DIR)/settings
	$(call show,ar) rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

# Rewritten only when the flags or the list of sources change, which rebuilds.
SETTINGS = '$(subst ','\'',$(COMPILE) $(LINK) $(LIBRARIES) $(SOURCES))'
$(OBJECTS_DIR)/settings: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' $(SETTINGS) | cmp -s - $@ || printf '%s\n' $(SETTINGS) >$@

.PHONY: FORCE
-include $(patsubst %.o,%.d,$(call objects,$(SOURCES)))
