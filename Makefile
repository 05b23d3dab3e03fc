# Builds common first, then the programs, then the tests.  No rule here calls
# pkg-config, because `make deps` may still have to install it.

TOP = .
include common/config.mk

# Every other folder with a Makefile holds programs.
FOLDERS := $(filter-out common tests,$(sort $(subst /Makefile,,$(wildcard */Makefile))))

# These goals finish before any other starts, also under -j.
FIRST := $(filter deps clean,$(MAKECMDGOALS))

ZIG ?= zig
LIBRARIES_DIR ?= build/libraries

each = for folder in $(1); do $(MAKE) -C $$folder $(2) || exit; done

all: common $(FOLDERS)

common: $(FIRST)
	@$(MAKE) -C $@

$(FOLDERS): common
	@$(MAKE) -C $@

deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh common/deps.sh install $(LIBBSD) check

demo: all
	+@$(call each,$(FOLDERS),demo)

test interop bench: all
	@$(MAKE) -C tests $@

sanitize: $(FIRST)
	@$(MAKE) VARIANT=sanitized test

race: $(FIRST)
	@$(MAKE) VARIANT=threaded ONLY=common test

coverage: $(FIRST)
	@$(MAKE) VARIANT=coverage all
	@$(MAKE) VARIANT=coverage -C tests coverage

clang: $(FIRST)
	@$(MAKE) VARIANT=clang CC=clang all

fuzz: $(FIRST)
	@$(MAKE) VARIANT=fuzz CC=clang all
	@$(MAKE) VARIANT=fuzz CC=clang -C tests fuzz

CC_macos = $(ZIG) cc -target aarch64-macos
CC_freebsd = $(ZIG) cc -target x86_64-freebsd
# clang's warnings need no optimiser.  Without it, zig would add a sanitizer.
cross_make = $(MAKE) VARIANT=$@ CC='$(CC_$@)' AR='$(ZIG) ar' WERROR=1 \
	CFLAGS='-O0 -g0 -fno-sanitize=undefined'

cross: macos freebsd

# zig has the headers of other systems, and of this machine's the tests get only Check's.  It
# lacks libiconv and a way to ask for the processor's features, so passgen alone tries the linker.
macos freebsd: $(FIRST)
	@command -v $(ZIG) >/dev/null || { echo 'make cross needs zig, on PATH or as ZIG=' >&2; exit 1; }
	@mkdir -p build/$@/check
	@cp -p "$$($(PKG_CONFIG) --variable=includedir check)"/check*.h build/$@/check
	+@for folder in $(filter common $(FOLDERS),$(or $(ONLY),common $(FOLDERS))); do \
	    $(cross_make) -C $$folder objects || exit; done
	+@$(cross_make) -C tests objects PACKAGE_CFLAGS='-isystem ../build/$@/check'
	+@$(if $(ONLY),,$(cross_make) -C passgen SYSTEM_LIBS=)

CC_musl = musl-gcc
CC_i386 = i686-linux-gnu-gcc

# LIBRARIES_DIR holds libbsd and Check for each of these.
musl i386: %: $(FIRST) $(LIBRARIES_DIR)/%/lib/pkgconfig/check.pc
	@PKG_CONFIG_LIBDIR=$(abspath $(LIBRARIES_DIR))/$@/lib/pkgconfig \
	    $(MAKE) VARIANT=$@ CC='$(CC_$@)' PKG_CONFIG='$(PKG_CONFIG) --static' test

$(LIBRARIES_DIR)/%/lib/pkgconfig/check.pc: | $(FIRST)
	@bash tests/libraries.sh $(LIBRARIES_DIR)/$* '$(CC_$*)'

train: common
	@test -n '$(DATA)' || { echo 'make train needs DATA=FOLDER' >&2; exit 1; }
	@$(MAKE) -C ekg train DATA='$(if $(filter /%,$(firstword $(DATA))),,$(CURDIR)/)$(DATA)'

lint: $(FIRST)
	@$(MAKE) -f common/lint.mk

install: all
	+@$(call each,common $(FOLDERS),install)

uninstall: $(FIRST)
	+@$(call each,common $(FOLDERS),uninstall)

# git gives the files the date of the commit, so one commit always gives the same bytes.
dist: $(FIRST)
	@mkdir -p build
	git -c tar.umask=022 archive --prefix=etudes-$(VERSION)/ -o build/etudes-$(VERSION).tar.gz HEAD
	@git diff --quiet HEAD || echo 'The tarball lacks the changes that are not committed.' >&2

clean:
	+@$(call each,$(FOLDERS),clean)
	rm -rf build

.PHONY: all common $(FOLDERS) deps demo test interop bench sanitize race \
	coverage clang fuzz cross macos freebsd musl i386 train lint install uninstall dist clean
