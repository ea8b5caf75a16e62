# The Makefile's targets for a release: its tarball, the proof of it, and a .deb.
# They need GNU tar.

distdir = $(PACKAGE_TARNAME)-$(VERSION)
TARBALL = $(BUILD)/$(distdir).tar.gz
DIST_ROOTS = .ci .clang-format .clang-tidy .gitignore COPYING Makefile README.md config.mk.in \
	configure configure.ac data docs man maps packaging quickstart saves src tests
DIST_FILES = $(patsubst $(srcdir)/%,%,$(wildcard $(addprefix $(srcdir)/,$(DIST_ROOTS))))

dist: $(srcdir)/configure
	$(say) TAR $(TARBALL)
	$(Q)mkdir -p $(BUILD) && tar -cf $(TARBALL:.gz=) -C $(srcdir) --transform 's|^|$(distdir)/|S' \
	  --format=ustar --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX \
	  --exclude='*~' --exclude=__pycache__ \
	  $(if $(SOURCE_DATE_EPOCH),--mtime=@$(SOURCE_DATE_EPOCH) --clamp-mtime) $(DIST_FILES)
	$(Q)gzip -9nf $(TARBALL:.gz=)

trial = $(BUILD)/distcheck
stage = $(abspath $(trial))/stage
clear_trial = (mkdir -p $(trial) && cd $(trial) && chmod -R u+w . && rm -rf $(distdir) objects stage)
# Prints what is left in a folder, and fails if anything is.
expect_no_files = ! find '$(1)' ! -type d | sed 's/^/$(2) left /' | grep .

distcheck: dist
	$(clear_trial) && mkdir $(trial)/objects && tar -xzf $(TARBALL) -C $(trial)
	chmod -R a-w $(trial)/$(distdir)
	cd $(trial)/objects && ../$(distdir)/configure -q --prefix=/opt/andon $(DISTCHECK_CONFIGURE_FLAGS)
	$(MAKE) -C $(trial)/objects check
	$(MAKE) -C $(trial)/objects install DESTDIR='$(stage)'
	$(MAKE) -C $(trial)/objects installcheck DESTDIR='$(stage)'
	! grep -rlF '$(stage)' '$(stage)'
	! find '$(stage)' ! -type d | grep -vF '$(stage)/opt/andon/'
	$(MAKE) -C $(trial)/objects uninstall DESTDIR='$(stage)'
	$(call expect_no_files,$(stage),uninstall)
	$(MAKE) -C $(trial)/objects dist
	test "$$(tar -tzf $(TARBALL))" = "$$(tar -tzf $(trial)/objects/$(TARBALL))"
	$(MAKE) -C $(trial)/objects distclean
	$(call expect_no_files,$(trial)/objects,distclean)
# Permissions do not stop root, so the sources are also checked for having been written to.
	! find $(trial)/$(distdir) -newer $(TARBALL) -type f | grep .
	$(clear_trial)
	@echo '$(TARBALL) is ready'

deb: dist
	rm -rf $(BUILD)/deb && mkdir $(BUILD)/deb && tar -xzf $(TARBALL) -C $(BUILD)/deb
	cp $(TARBALL) $(BUILD)/deb/$(PACKAGE_TARNAME)_$(VERSION).orig.tar.gz
	cd $(BUILD)/deb/$(distdir) && cp -R packaging/debian . && MAKEFLAGS= dpkg-buildpackage -us -uc

.PHONY: dist distcheck deb
