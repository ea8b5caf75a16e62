# The Makefile's targets for installing and uninstalling.

bashcompdir = $(datarootdir)/bash-completion/completions
man6dir = $(mandir)/man6
INSTALL = install
INSTALL_PROGRAM = $(INSTALL)
INSTALL_SCRIPT = $(INSTALL)
INSTALL_DATA = $(INSTALL) -m 644

DOCS := README.md $(call find,docs,*.md) $(call find,docs,*.svg)

# These take configure's HOME_PAGE and BUG_ADDRESS. A line that names one that is not given is dropped.
MANUALS = $(patsubst $(srcdir)/%,$(BUILD)/%,$(wildcard $(srcdir)/man/*.6))
METAINFO = $(BUILD)/packaging/desktop/andon.metainfo.xml
BUG_PAGE = $(filter http://% https://%,$(BUG_ADDRESS))
fill_in = -e '$(if $($(1)),/%$(1)%/{s|^\.\\" ||;s|<!-- \(.*\) -->|\1|;s|%$(1)%|$($(1))|;},/%$(1)%/d)'

all: $(MANUALS) $(METAINFO)
$(MANUALS) $(METAINFO): $(BUILD)/%: $(srcdir)/% config.mk
	$(Q)mkdir -p $(@D) && sed $(foreach name,HOME_PAGE BUG_ADDRESS BUG_PAGE,$(call fill_in,$(name))) $< >$@

# Everything that is installed, as calls of $(1) with: how, the file, and the path it gets.
define each_file
$(foreach file,$(PROGRAMS),$(call $(1),PROGRAM,$(file),$(bindir)/$(notdir $(file))))
$(call $(1),SCRIPT,$(srcdir)/packaging/server/andon-server,$(bindir)/andon-server)
$(call $(1),SCRIPT,$(srcdir)/packaging/server/andon-chroot,$(pkgdatadir)/server/andon-chroot)
$(call $(1),DATA,$(srcdir)/packaging/server/dgamelaunch.conf,$(pkgdatadir)/server/dgamelaunch.conf)
$(if $(PACK),$(call $(1),DATA,$(PACK),$(pkgdatadir)/andon.pack))
$(foreach file,$(CONTENT),$(call $(1),DATA,$(srcdir)/$(file),$(pkgdatadir)/$(file)))
$(foreach file,$(DOCS),$(call $(1),DATA,$(srcdir)/$(file),$(docdir)/$(file)))
$(foreach file,$(MANUALS),$(call $(1),DATA,$(file),$(man6dir)/$(notdir $(file))))
$(call $(1),DATA,$(srcdir)/packaging/desktop/andon.desktop,$(datarootdir)/applications/andon.desktop)
$(call $(1),DATA,$(srcdir)/packaging/desktop/andon.svg,$(datarootdir)/icons/hicolor/scalable/apps/andon.svg)
$(call $(1),DATA,$(METAINFO),$(datarootdir)/metainfo/games.andon.Andon.metainfo.xml)
$(call $(1),DATA,$(srcdir)/packaging/completion/andon.bash,$(bashcompdir)/andon)
$(call $(1),DATA,$(srcdir)/packaging/completion/andon.bash,$(bashcompdir)/andon-tool)
endef

# Each ends in a newline, so that every call is a command of its own.
define install_file
$(Q)to='$(DESTDIR)$(3)' && umask 022 && mkdir -p "$${to%/*}" && $(INSTALL_$(1)) $(2) "$$to"

endef
define uninstall_file
$(Q)rm -f '$(DESTDIR)$(3)'

endef

install: all
	$(say) COPY 'to $(DESTDIR)$(prefix)'
	$(call each_file,install_file)

install-strip: INSTALL_PROGRAM += -s $(if $(filter-out strip,$(STRIP)),--strip-program=$(STRIP))
install-strip: install

installcheck:
	'$(DESTDIR)$(bindir)/andon' --version
	'$(DESTDIR)$(bindir)/andon-tool' check --data-dir '$(DESTDIR)$(pkgdatadir)'

uninstall:
	$(call each_file,uninstall_file)
	$(Q)for folder in '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)'; do \
	  test ! -d "$$folder" || find "$$folder" -depth -type d -empty -delete; done

.PHONY: install install-strip installcheck uninstall
