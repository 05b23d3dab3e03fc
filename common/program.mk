# The rules of a program folder, whose Makefile sets PROGRAMS and a demo recipe.
# NAME.c holds the main of NAME, and NAME.1 its manual.  The other sources make
# parts.a, which the folder's programs and their tests link.

TOP = ..
all:
	@:
include $(TOP)/common/compile.mk

PARTS = $(OBJECTS_DIR)/parts.a
BINARIES = $(addprefix $(BUILD)/bin/,$(PROGRAMS))

all: $(BINARIES) $(if $(filter plain,$(VARIANT)),$(PROGRAMS))
demo: all

$(PARTS): $(call objects,$(filter-out $(PROGRAMS:=.c),$(SOURCES)))

$(BINARIES): $(BUILD)/bin/%: $(OBJECTS_DIR)/%.o $(PARTS) $(LIBCOMMON)
	@mkdir -p $(@D)
	$(call show,ld) $(LINK) -o $@ $^ $(LIBRARIES)

$(PROGRAMS): %: $(BUILD)/bin/%
	@cp -f $< $@

$(LIBCOMMON): FORCE
	@$(MAKE) -C $(TOP)/common

install: all
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(MANDIR)/man1' '$(DESTDIR)$(COMPLETIONDIR)'
	install -m 755 $(BINARIES) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(PROGRAMS:=.1) '$(DESTDIR)$(MANDIR)/man1'
	for name in $(PROGRAMS); do \
	    file='$(DESTDIR)$(COMPLETIONDIR)'/$$name; \
	    echo "complete -F _longopt $$name" >"$$file" && chmod 644 "$$file" || exit; \
	done

uninstall:
	for name in $(PROGRAMS); do \
	    rm -f '$(DESTDIR)$(BINDIR)'/$$name '$(DESTDIR)$(MANDIR)'/man1/$$name.1 \
	        '$(DESTDIR)$(COMPLETIONDIR)'/$$name || exit; \
	done

clean:
	rm -rf $(PROGRAMS) $(OBJECTS_DIR) $(BINARIES)

.PHONY: all demo install uninstall clean
