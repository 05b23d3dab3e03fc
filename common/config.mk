# Settings that every Makefile shares.  CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS
# are the user's; what the sources require is in compile.mk.

VERSION = 2.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/etudes
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Each variant, such as plain, sanitized or musl, has its own tree of objects.
VARIANT ?= plain
BUILD = $(TOP)/build/$(VARIANT)

# `make install` installs what was built, so it takes the settings of the last build.
ifneq ($(INSTALLING)$(filter install,$(MAKECMDGOALS)),)
export INSTALLING = yes
-include $(wildcard $(BUILD)/chosen.mk)
endif

# The compiler's own macros name its target, also under -m32 or -target.
TARGET_MACROS := $(filter __APPLE__ __FreeBSD__ __NetBSD__ __OpenBSD__ __x86_64__, \
	$(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null))

# What differs between systems; portable.h has the differences in C.  macOS and the BSDs
# declare all of their libc unless a macro such as _XOPEN_SOURCE hides some.
ifneq ($(filter __APPLE__,$(TARGET_MACROS)),)
SYSTEM_CPPFLAGS = -D__STDC_WANT_LIB_EXT1__=1
SYSTEM_LIBS = -liconv
else
SYSTEM_LDFLAGS = $(if $(IS_STATIC),,-pie) -Wl,-z,relro,-z,now,--as-needed
ifeq ($(filter %BSD__,$(TARGET_MACROS)),)
SYSTEM_CPPFLAGS = -D_GNU_SOURCE= -D_FILE_OFFSET_BITS=64
SYSTEM_HARDENING = -fstack-clash-protection
LIBBSD = libbsd-overlay
endif
endif

IS_STATIC = $(filter -static --static -static-pie,$(CC) $(CFLAGS) $(LDFLAGS))

MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:
