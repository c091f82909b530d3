VERSION = 1.1.0
PREFIX ?= /usr/local
ZSH_FUNCTIONS ?= $(PREFIX)/share/zsh/site-functions
BUILD  ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Looked up when a recipe runs, so that `make deps demo` sees what deps has just installed.
PACKAGES   = pangocairo pangofc fontconfig gio-2.0 libpng zlib inih libqpdf libqrencode \
	libmicrohttpd json-glib-1.0 libarchive libcmark libjpeg libexif lcms2 librsvg-2.0 libxml-2.0
# The first versions with all that the code calls. GLib's headers hold the code to theirs.
LEAST      = 'gio-2.0 >= 2.70' 'pangocairo >= 1.44' 'cairo >= 1.16' 'fontconfig >= 2.13' \
	'libpng >= 1.6.31' 'libqpdf >= 11' 'libmicrohttpd >= 0.9.74' 'json-glib-1.0 >= 1.2' \
	'librsvg-2.0 >= 2.52'
LIB_CFLAGS = $(patsubst -I%,-isystem %,$(filter-out -std=%,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))) \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_70 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_70
LIBS       = $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lzint -lstdc++

# Ghostscript's profile of a SWOP press, which the program reads for PDF/X. Debian's place is first.
PROFILE_PLACES = $(addsuffix /default_cmyk.icc,/usr/share/color/icc/ghostscript \
	$(addsuffix /share/ghostscript/iccprofiles,/usr /usr/local /opt/homebrew))
CMYK_PROFILE ?= $(firstword $(wildcard $(PROFILE_PLACES)) $(PROFILE_PLACES))
$(BUILD)/src/render/ink/profile.%: LIB_CFLAGS += -DCMYK_PROFILE='"$(CMYK_PROFILE)"'

# No fused multiply-add: it would make a seed's pages differ from one processor to another.
BASE_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -DSUGURU_VERSION='"$(VERSION)"' -Isrc -pthread \
	-ffp-contract=off -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Werror=implicit-function-declaration
ifdef SANITIZE
BASE_CFLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
BASE_CXXFLAGS = -std=c++20 $(filter-out -std=% %-prototypes %-declaration,$(BASE_CFLAGS))
LINK = $(CC) $(BASE_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^)

# Each folder includes only those before it. The engine sees libc alone.
LAYERS = engine/puzzle engine/solve engine/generate engine/play base language spec supply layout \
	parts kinds render job serve cli
C_FILES := $(sort $(shell find src tests -name node_modules -prune -o -name '*.[ch]' -print))
# Only for the part of libqpdf that has no C API.
CXX_FILES := $(wildcard src/render/formats/*.cc)
CXX_OBJECTS = $(CXX_FILES:%.cc=$(BUILD)/%.o)
objects = $(patsubst %.c,$(BUILD)/%.o,$(filter $(1),$(C_FILES)))
ENGINE_OBJECTS  = $(call objects,src/engine/%.c)
COMMAND_OBJECTS = $(call objects,src/cli/%.c)
LIBRARY_OBJECTS = $(filter-out $(ENGINE_OBJECTS) $(COMMAND_OBJECTS),$(call objects,src/%.c))
ARCHIVES  = $(BUILD)/libsuguru.a $(BUILD)/libengine.a
TEMPLATES = $(sort $(shell find templates -type f))

# The engine as WebAssembly, for play.html. A tarball brings it built, and so needs no such compiler.
MODULE = $(or $(wildcard prebuilt/engine.wasm),$(BUILD)/engine.wasm)
MODULE_FILES = $(filter-out $(addprefix src/engine/,puzzle/notation% \
	$(addprefix generate/,batch.c budget.c census.c ease.c ramp.c remedy.c workers.c)), \
	$(filter src/engine/%,$(C_FILES)))
WASM_CC ?= clang
WASM_FLAGS = --target=wasm32-wasi -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Os -mexec-model=reactor \
	-Wl,--strip-all,--stack-first,-z,stack-size=4194304 \
	$(addprefix -Xlinker --export=,malloc free play_hint play_make play_grade play_solution)

all: $(BUILD)/suguru

$(BUILD)/suguru: $(COMMAND_OBJECTS) $(ARCHIVES)
	$(LINK) $(LIBS) -lm

$(BUILD)/libengine.a: $(ENGINE_OBJECTS)
$(BUILD)/libsuguru.a: $(LIBRARY_OBJECTS) $(CXX_OBJECTS) $(BUILD)/templates.o
# Appended, not replaced: objects in different folders may have the same name.
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(LIBRARY_OBJECTS) $(COMMAND_OBJECTS) $(CXX_OBJECTS): | libraries
libraries: | $(filter deps,$(MAKECMDGOALS))
	@$(PKG_CONFIG) --print-errors --exists $(PACKAGES) $(LEAST) || \
		{ echo 'A library is missing or too old: see docs/install.md.' >&2; exit 1; }

$(ENGINE_OBJECTS): LIB_CFLAGS =
$(BUILD)/%.o: %.c | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo CC $<
	@$(CC) $(BASE_CFLAGS) $(LIB_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/%.o: %.cc | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo CC $<
	@$(CC) $(BASE_CXXFLAGS) $(LIB_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/engine.wasm: $(MODULE_FILES) | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo CC $@
	@$(WASM_CC) $(WASM_FLAGS) -o $@ $(filter %.c,$^)

# The folders are prerequisites too, so that a removed file is noticed.
$(BUILD)/templates.o: tools/embed $(MODULE) $(shell find templates) | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@tools/embed $(sort $(TEMPLATES) templates/player/engine.wasm=$(MODULE)) > $(BUILD)/templates.c
	$(CC) $(BASE_CFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/templates.c

deps:
	@tools/deps

demo: $(BUILD)/suguru
	$(BUILD)/suguru build config/booklet.ini -o out/booklet

samples: $(BUILD)/suguru
	tools/samples $(BUILD)/suguru

# Takes a mode, a file, a folder and perhaps a new name. `install -D` is GNU's alone, and
# `install -d` would change the mode of a folder that is there.
put = umask 022 && mkdir -p "$(DESTDIR)$(3)" && install -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"
install: $(BUILD)/suguru
	$(call put,755,$(BUILD)/suguru,$(PREFIX)/bin)
	$(call put,644,docs/man/suguru.1,$(PREFIX)/share/man/man1)
	$(call put,644,docs/man/suguru.5,$(PREFIX)/share/man/man5)
	$(call put,644,tools/completion/suguru.bash,$(PREFIX)/share/bash-completion/completions,suguru)
	$(call put,644,tools/completion/_suguru,$(ZSH_FUNCTIONS))
	$(call put,644,tools/desktop/*.desktop,$(PREFIX)/share/applications)
	$(call put,644,tools/desktop/*.metainfo.xml,$(PREFIX)/share/metainfo)
	$(call put,644,templates/app/pictures/icon.svg,$(PREFIX)/share/icons/hicolor/scalable/apps,suguru.svg)

dist: $(MODULE)
	install -Dm644 $< $(BUILD)/prebuilt/engine.wasm
	tar -czf $(BUILD)/suguru-$(VERSION).tar.gz --transform 's,^,suguru-$(VERSION)/,S' --sort=name \
		--owner=0 --group=0 --exclude=node_modules Makefile README.md LICENSE .clang-format \
		.clang-tidy config debian docs samples src templates tests tools -C $(BUILD) prebuilt

# Built from a fresh copy of the tarball, with Debian's flags and none of this make's.
deb: dist | $(filter deps,$(MAKECMDGOALS))
	rm -rf $(BUILD)/deb
	mkdir $(BUILD)/deb
	tar -xf $(BUILD)/suguru-$(VERSION).tar.gz -C $(BUILD)/deb
	cd $(BUILD)/deb/suguru-$(VERSION) && \
		env -u MAKEFLAGS -u BUILD -u CFLAGS -u CPPFLAGS -u LDFLAGS -u SANITIZE \
		PROGRAM="$(abspath $(PROGRAM))" dpkg-buildpackage --build=binary --no-sign --no-pre-clean -Jauto
	mv $(BUILD)/deb/suguru_$(VERSION)_*.deb $(BUILD)

clean:
	rm -rf $(BUILD)

include tests/tests.mk
-include $(wildcard $(patsubst %.o,%.d,$(call objects,%.c) $(CXX_OBJECTS)))

.PHONY: all libraries deps demo samples install dist deb clean
.DELETE_ON_ERROR:
.SECONDARY:
