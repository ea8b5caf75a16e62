# Precompiled headers, for the Makefile. Most of the time spent on a file goes on the variants in
# a few central headers. Each layer gets only what it may include, and `make tidy` finds any
# #include that these would hide.

ifneq ($(findstring clang,$(shell $(CXX) --version 2>/dev/null)),)
pch = pch
PCH_MAKING = -fpch-instantiate-templates
else
pch = gch
endif

# A precompiled header differs each time it is made, so ccache is given its text, in a .sum file.
export CCACHE_PCH_EXTSUM = 1
export CCACHE_SLOPPINESS ?= pch_defines,time_macros

# $(call precompile,NAME,HEADERS,SOURCES)
define precompile
$(BUILD)/pch/$(1).hpp: HEADERS = $(2)
$(call objects,$(3)): $(BUILD)/pch/$(1).hpp.$(pch)
$(call objects,$(3)): PCH_FLAGS = -Winvalid-pch -include $(BUILD)/pch/$(1).hpp
-include $(BUILD)/pch/$(1).hpp.d
endef

sources_in = $(foreach layer,$(1),$(filter src/$(layer)/%,$(SOURCES)))

$(eval $(call precompile,content,content/content.hpp,$(call sources_in,content gen view)))
$(eval $(call precompile,view,view/queries.hpp,$(call sources_in,narration pilot bot ui)))
$(eval $(call precompile,rules,rules/core/context.hpp,$(call sources_in,rules)))
$(eval $(call precompile,game,game/game.hpp,$(call sources_in,game store sim app) $(BENCH_SOURCES)))
$(eval $(call precompile,tests,game/game.hpp support/catch.hpp,$(TEST_SOURCES)))

$(BUILD)/pch/tests.hpp.$(pch): OWN_OPTIONS = -I$(srcdir)/tests $(UNOPTIMISED)

.PRECIOUS: $(BUILD)/pch/%.hpp
$(BUILD)/pch/%.hpp: $(srcdir)/packaging/precompiled.mk
	$(Q)mkdir -p $(@D) && printf '#include "%s"\n' $(HEADERS) fmt/core.h >$@

$(BUILD)/pch/%.hpp.$(pch): $(BUILD)/pch/%.hpp $(BUILD)/flags
	$(say) PCH $*
	$(Q)$(COMPILE) $(OWN_OPTIONS) -x c++-header -E -dD -MMD -MP -MT $@ -MF $<.d -o $@.sum $<
	$(Q)$(COMPILE) $(OWN_OPTIONS) -x c++-header $(PCH_MAKING) -o $@ $<
