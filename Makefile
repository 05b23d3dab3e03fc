# Builds common first, then the programs, then the tests.  No rule here calls
# pkg-config, because `make deps` may still have to install it.

TOP = .
include common/config.mk

# Every other folder with a Makefile holds programs.
FOLDERS := $(filter-out common tests,$(sort $(subst /Makefile,,$(wildcard */Makefile))))

# These goals finish before any other starts, also under -j.
FIRST := $(filter deps clean,$(MAKECMDGOALS))

each = for folder in $(1); do $(MAKE) -C $$folder $(2) || exit; done

all: common $(FOLDERS)

common: $(FIRST)
	@$(MAKE) -C $@

$(FOLDERS): common
	@$(MAKE) -C $@

deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh common/deps.sh install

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

fuzz: $(FIRST)
	@$(MAKE) VARIANT=fuzz CC=clang all
	@$(MAKE) VARIANT=fuzz CC=clang -C tests fuzz

lint: $(FIRST)
	@$(MAKE) -f common/lint.mk

install: all
	+@$(call each,common $(FOLDERS),install)

uninstall: $(FIRST)
	+@$(call each,common $(FOLDERS),uninstall)

dist: $(FIRST)
	mkdir -p build
	tar -czf build/etudes-$(VERSION).tar.gz --exclude-from=.gitignore \
	    --sort=name --owner=0 --group=0 --transform='s,^,etudes-$(VERSION)/,' \
	    Makefile README.md .ci .clang-format .clang-tidy .gitattributes \
	    .gitignore .shellcheckrc common $(FOLDERS) tests

clean:
	+@$(call each,$(FOLDERS),clean)
	rm -rf build

.PHONY: all common $(FOLDERS) deps demo test interop bench sanitize race \
	coverage fuzz lint install uninstall dist clean
