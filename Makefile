# Builds Andon into build/. `make V=1` shows the commands; docs/building.md lists the targets.

all:

srcdir := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
ifneq ($(filter-out clean distclean,$(or $(MAKECMDGOALS),all)),)
include config.mk
endif

BUILD = build
pkgdatadir = $(datadir)/andon

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast \
	-Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
OWN_FLAGS = -std=c++20 -I$(srcdir)/src -I$(BUILD)/include $(DEP_CPPFLAGS) $(WARNINGS)
# LAUNCHER is for ccache and the like; STRICT is for -Werror, which only CI wants.
COMPILE = $(CXX) $(OWN_FLAGS) $(STRICT) $(CPPFLAGS) $(CXXFLAGS)
LINK = $(CXX) $(CXXFLAGS) -Wl,--as-needed $(LDFLAGS)
# Tests gain nothing from the optimiser, and build in a third of the time without it.
UNOPTIMISED = -O0 -U_FORTIFY_SOURCE

ifeq ($(V),1)
say = @:
else
say = @printf '  %-5s %s\n'
Q = @
endif

find = $(sort $(shell cd $(srcdir) && find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.cpp,$(BUILD)/%.o,$(1))

SOURCES := $(call find,src,*.cpp)
MAINS = src/app/andon.cpp src/app/andon_tool.cpp
LIBRARY_OBJECTS = $(call objects,$(filter-out $(MAINS),$(SOURCES)))
BENCH_SOURCES := $(call find,tests/bench,*.cpp)
BENCH_BORROWS = $(addprefix tests/,store/home.cpp support/surroundings.cpp support/terminal.cpp \
	terminal/game_process.cpp)
TEST_SOURCES := $(filter-out $(BENCH_SOURCES),$(call find,tests,*.cpp))
ALL_SOURCES = $(SOURCES) $(TEST_SOURCES) $(BENCH_SOURCES)
CONTENT := $(call find,data maps,*.toml)
CONTENT_FOLDERS := $(addprefix $(srcdir)/,$(sort $(dir $(CONTENT))))
# What decides the layout of the pack. A program passes over a pack that was made from others.
SCHEMA_SOURCES := $(call find,src/base src/content,*.?pp)

PROGRAMS = $(BUILD)/andon $(BUILD)/andon-tool
ifneq ($(CROSS_COMPILING),yes)
PACK = $(BUILD)/andon.pack
endif

all: $(PROGRAMS) $(PACK)

$(srcdir)/configure: $(srcdir)/configure.ac
	cd $(srcdir) && autoreconf -i && touch configure

# A second configuration repeats the first, whatever this one run of make was given.
config.mk: $(srcdir)/configure $(srcdir)/config.mk.in
	if test -x config.status; then unset CXX CPPFLAGS CXXFLAGS LDFLAGS LIBS && \
	  ./config.status --recheck >/dev/null && ./config.status; \
	else $(srcdir)/configure; fi

# These two are rewritten only when their text changes, so they rebuild only what they must.
replace_if_changed = if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/flags: FORCE
	@mkdir -p $(@D) && echo '$(subst ',,$(COMPILE) $(LINK))' >$@.new && $(replace_if_changed)

$(BUILD)/include/build_facts.hpp: FORCE
	@mkdir -p $(@D) && { \
	  echo '#define ANDON_VERSION "$(VERSION)"'; \
	  echo '#define ANDON_BUG_ADDRESS "$(or $(BUG_ADDRESS),$(HOME_PAGE))"'; \
	  echo '#define ANDON_DATA_DIR "$(pkgdatadir)"'; \
	  echo "#define ANDON_SCHEMA_SOURCES \"$$(cd $(srcdir) && cat $(SCHEMA_SOURCES) | cksum)\""; \
	} >$@.new && $(replace_if_changed)

$(BUILD)/src/app/installation.o: $(BUILD)/include/build_facts.hpp

$(BUILD)/src/%.o: $(srcdir)/src/%.cpp $(BUILD)/flags
	$(say) CXX $<
	$(Q)mkdir -p $(@D) && $(LAUNCHER) $(COMPILE) $(PCH_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: TEST_FLAGS = $(UNOPTIMISED)
$(BUILD)/tests/bench/%.o: TEST_FLAGS =
$(BUILD)/tests/%.o: $(srcdir)/tests/%.cpp $(BUILD)/flags
	$(if $(TESTS_LACK),$(error The tests need $(TESTS_LACK): install them and run configure again))
	$(say) CXX $<
	$(Q)mkdir -p $(@D) && $(LAUNCHER) $(COMPILE) -I$(srcdir)/tests $(TEST_FLAGS) $(PCH_FLAGS) -MMD -MP -c -o $@ $<

# Precompiled headers halve the time to build. `make PCH=` does without them.
PCH ?= yes
ifneq ($(PCH),)
include $(srcdir)/packaging/precompiled.mk
endif

$(BUILD)/libandon.a: $(LIBRARY_OBJECTS)
	$(say) AR $@
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/andon: $(BUILD)/src/app/andon.o $(BUILD)/libandon.a
$(BUILD)/andon: OWN_LIBS = $(CURSES_LIBS)
$(BUILD)/andon-tool: $(BUILD)/src/app/andon_tool.o $(BUILD)/libandon.a
$(BUILD)/andon-tool: OWN_LIBS = -pthread
$(BUILD)/andon-tests: $(call objects,$(TEST_SOURCES)) $(BUILD)/libandon.a
$(BUILD)/andon-tests: OWN_LIBS = $(TEST_LIBS) -pthread
$(BUILD)/andon-bench: $(call objects,$(BENCH_SOURCES) $(BENCH_BORROWS)) $(BUILD)/libandon.a
$(BUILD)/andon-bench: OWN_LIBS = $(TEST_LIBS)

$(PROGRAMS) $(BUILD)/andon-tests $(BUILD)/andon-bench:
	$(say) LINK $@
	$(Q)$(LINK) -o $@ $^ $(OWN_LIBS) $(CORE_LIBS) $(LIBS)

$(BUILD)/andon.pack: $(BUILD)/andon-tool $(addprefix $(srcdir)/,$(CONTENT)) $(CONTENT_FOLDERS)
	$(say) PACK $@
	$(Q)$(BUILD)/andon-tool compile --data-dir $(srcdir) $@ >/dev/null

SURROUNDINGS = ANDON_SOURCE_DIR='$(abspath $(srcdir))' ANDON_BUILD_DIR='$(abspath $(BUILD))'

check: all $(BUILD)/andon-tests
	$(SURROUNDINGS) $(srcdir)/tests/tally $(BUILD)/andon-tests $(TESTS)

bench: all $(BUILD)/andon-bench
	$(SURROUNDINGS) $(BUILD)/andon-bench '$(srcdir)'

FILES = $(ALL_SOURCES)
tidy: $(BUILD)/include/build_facts.hpp
	$(Q)$(srcdir)/.ci/tidy $(addprefix $(srcdir)/,$(FILES)) -- $(OWN_FLAGS) -I$(srcdir)/tests $(CPPFLAGS)

include $(srcdir)/packaging/install.mk
include $(srcdir)/packaging/dist.mk

clean:
	test ! -d $(BUILD)/distcheck || chmod -R u+w $(BUILD)/distcheck
	rm -rf $(BUILD)

distclean: clean
	rm -rf config.mk config.log config.status autom4te.cache configure~
	test -f configure.ac || rm -f Makefile

.PHONY: all check bench tidy clean distclean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

-include $(patsubst %.cpp,$(BUILD)/%.d,$(ALL_SOURCES))
