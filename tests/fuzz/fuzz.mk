# Read after the Makefile, by the script `run`.
FUZZ_SOURCES = tests/fuzz/driver.cpp tests/fuzz/targets.cpp tests/support/surroundings.cpp

$(BUILD)/andon-fuzz: $(call objects,$(FUZZ_SOURCES)) $(BUILD)/libandon.a
	$(say) LINK $@
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(TEST_LIBS) $(CORE_LIBS) $(LIBS)
