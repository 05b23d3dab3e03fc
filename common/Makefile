TOP = ..
all:
	@:
include compile.mk
include life/field/kernels.mk

all: $(LIBCOMMON) $(BUILD)/chosen.mk
$(LIBCOMMON): $(call objects,$(SOURCES))

# The user's settings, which config.mk reads back for `make install`.
$(BUILD)/chosen.mk: FORCE
	@$(call record,$(foreach name,CC AR CPPFLAGS CFLAGS LDFLAGS LDLIBS PKG_CONFIG WERROR, \
	    'define $(name)' $(call quote,$(value $(name))) endef))

install:
	install -d '$(DESTDIR)$(MANDIR)/man7' '$(DESTDIR)$(DOCDIR)'
	install -m 644 etudes.7 '$(DESTDIR)$(MANDIR)/man7'
	install -m 644 CHANGELOG.md '$(DESTDIR)$(DOCDIR)'

uninstall:
	rm -f '$(DESTDIR)$(MANDIR)/man7/etudes.7' '$(DESTDIR)$(DOCDIR)/CHANGELOG.md'
	rmdir '$(DESTDIR)$(DOCDIR)' 2>/dev/null || :

clean:
	rm -rf $(OBJECTS_DIR)

.PHONY: all install uninstall clean
