# Settings that every Makefile shares.  CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS
# are the user's; what the sources require is in compile.mk.

VERSION = 1.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# One tree of objects for each of plain, sanitized, threaded, coverage and fuzz.
VARIANT ?= plain
BUILD = $(TOP)/build/$(VARIANT)

MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:
