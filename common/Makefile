TOP = ..
all:
	@:
include compile.mk
include engine/kernels.mk

all: $(LIBCOMMON)
$(LIBCOMMON): $(call objects,$(SOURCES))

install:
	install -d '$(DESTDIR)$(MANDIR)/man7'
	install -m 644 etudes.7 '$(DESTDIR)$(MANDIR)/man7'

uninstall:
	rm -f '$(DESTDIR)$(MANDIR)/man7/etudes.7'

clean:
	rm -rf $(OBJECTS_DIR)

.PHONY: all install uninstall clean
