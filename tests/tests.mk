# Tests, benchmarks, fuzzers and linters. Included by the Makefile; all run from the top folder.

programs = $(patsubst %.o,%,$(call objects,$(1)))
TESTS   := $(foreach test,$(call programs,tests/%.c),$(if $(filter test_%,$(notdir $(test))),$(test)))
ENGINE_TESTS = $(filter $(BUILD)/tests/engine/%,$(TESTS))
BENCHES = $(call programs,tests/bench/bench_%.c)
FUZZERS = $(call programs,tests/fuzz/fuzz_%.c)
SUPPORT = $(BUILD)/libsupport.a
TEST_LIBS = -lcmocka -lpicosat -lm
export LSAN_OPTIONS = suppressions=$(abspath tests/lsan.supp):print_suppressions=0
# GLib, Cairo and HarfBuzz lock in ways that ThreadSanitizer cannot see.
export TSAN_OPTIONS = ignore_noninstrumented_modules=1

$(BUILD)/tests/%.o: TEST_CFLAGS = -Itests -DBUILD_DIR='"$(abspath $(BUILD))"'
$(SUPPORT): $(call objects,tests/support/%.c) \
	$(filter-out $(BENCHES:=.o),$(call objects,tests/bench/%.c))

# Linking the engine's tests without Cairo or GLib keeps the layers honest.
$(ENGINE_TESTS): %: %.o $(SUPPORT) $(BUILD)/libengine.a
	@$(LINK) $(TEST_LIBS)
$(filter-out $(ENGINE_TESTS),$(TESTS)) $(BENCHES) $(BUILD)/tests/conformance/conformance: \
	%: %.o $(SUPPORT) $(ARCHIVES)
	@$(LINK) $(LIBS) $(TEST_LIBS)
$(BUILD)/tests/cli/test_output: $(call objects,src/cli/output/%.c)

# One suite alone: make build/tests/engine/solve/test_count.run
$(TESTS:=.run): %.run: %
	@$<
$(filter $(BUILD)/tests/e2e/%,$(TESTS:=.run)): $(BUILD)/suguru
test: $(TESTS:=.run)

# Rewrites the lists of keys in docs/spec.md and the man page from the key table.
reference: $(BUILD)/tests/spec/test_reference
	REWRITE=1 $<

test-browser: $(BUILD)/suguru
	tests/browser/run $(BUILD)/suguru

test-conda:
	+tests/conda/run $(BUILD)/conda

conformance: $(BUILD)/tests/conformance/conformance
	$< $(or $(CORPUS),$(error name the table of puzzles: make conformance CORPUS=FILE))

# The generator is timed beside the program that BASELINE names; or else beside 1.0.0, built with
# the same flags, if git has its commit.
RELEASE_COMMIT = b50a12f
RELEASE_PROGRAM = $(BUILD)/release/build/suguru
$(RELEASE_PROGRAM):
	@mkdir -p $(BUILD)/release
	git archive $(RELEASE_COMMIT) | tar -xC $(BUILD)/release
	$(MAKE) -s -C $(BUILD)/release BUILD=build
bench: $(BENCHES) $(BUILD)/suguru
	@[ -n "$(BASELINE)" ] || ! git cat-file -e $(RELEASE_COMMIT) 2>/dev/null || \
		$(MAKE) $(RELEASE_PROGRAM)
	@set -e; for bench in $(BENCHES); do \
		CORPUS="$(CORPUS)" BASELINE="$(or $(BASELINE),$(RELEASE_PROGRAM))" $$bench; echo; done

bench-app: $(BUILD)/suguru
	tests/browser/run $(BUILD)/suguru app/bench.js

FUZZ_SECONDS ?= 600
$(FUZZERS): %: %.o $(SUPPORT) $(ARCHIVES)
	@$(LINK) -fsanitize=fuzzer -fsanitize-link-c++-runtime $(LIBS) -lm
$(BUILD)/tests/fuzz/fuzz_folder: $(call objects,src/cli/output/%.c)
fuzzers: $(FUZZERS)
fuzz:
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang SANITIZE=fuzzer-no-link,address,undefined
	tests/fuzz/run $(BUILD)/fuzz $(FUZZ_SECONDS)

TIDY = $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES))) $(CXX_OBJECTS:.o=.tidy)
format:
	clang-format -i $(C_FILES) $(CXX_FILES)
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $< -- $(BASE_CFLAGS) $(LIB_CFLAGS) -Itests -DBUILD_DIR='""' 2>/dev/null
	@touch $@
$(BUILD)/%.tidy: %.cc $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $< -- $(BASE_CXXFLAGS) $(LIB_CFLAGS) 2>/dev/null
	@touch $@
lint: $(TIDY)
	@clang-format --dry-run -Werror $(C_FILES) $(CXX_FILES)
	tools/check-layers $(LAYERS)
	grep -rlE --exclude-dir=node_modules '^#!/(usr/)?bin/(env )?(ba)?sh' .ci tools tests \
		| xargs shellcheck tools/completion/suguru.bash

.PHONY: test reference test-browser test-conda conformance bench bench-app fuzz fuzzers format lint \
	$(TESTS:=.run)
