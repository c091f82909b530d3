VERSION = 1.0.0
PREFIX ?= /usr/local
BUILD  ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Looked up when a recipe runs, so that `make deps demo` sees what deps has just installed.
PACKAGES   = pangocairo pangofc fontconfig gio-2.0 libpng inih libqpdf libqrencode
LIB_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
LIBS       = $(shell $(PKG_CONFIG) --libs $(PACKAGES))

# No fused multiply-add: it would make a seed's pages differ from one processor to another.
BASE_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -DSUGURU_VERSION='"$(VERSION)"' -Isrc -pthread \
	-ffp-contract=off -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
ifdef SANITIZE
BASE_CFLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
LINK = $(CC) $(BASE_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^

# Each folder includes only those before it. The engine sees libc alone.
ENGINE = puzzle solve generate
LAYERS = $(ENGINE) text spec edition layout output render cli
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
ENGINE_OBJECTS  = $(call objects,$(ENGINE:%=src/%/*.c))
PUBLISH_OBJECTS = $(call objects,$(patsubst %,src/%/*.c,$(filter-out $(ENGINE) cli,$(LAYERS))))
ARCHIVES  = $(BUILD)/libpublish.a $(BUILD)/libengine.a
TEMPLATES = $(sort $(shell find templates -type f))

all: $(BUILD)/suguru

$(BUILD)/suguru: $(call objects,src/cli/*.c) $(ARCHIVES)
	$(LINK) $(LIBS) -lm

$(BUILD)/libengine.a: $(ENGINE_OBJECTS)
$(BUILD)/libpublish.a: $(PUBLISH_OBJECTS) $(BUILD)/templates.o
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(ENGINE_OBJECTS): LIB_CFLAGS =
$(BUILD)/%.o: %.c | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo CC $<
	@$(CC) $(BASE_CFLAGS) $(LIB_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# The folders are prerequisites too, so that a removed file is noticed.
$(BUILD)/templates.o: tools/embed $(shell find templates) | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@tools/embed $(TEMPLATES) > $(BUILD)/templates.c
	$(CC) $(BASE_CFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/templates.c

deps:
	@tools/deps

demo: $(BUILD)/suguru
	$(BUILD)/suguru build config/booklet.ini -o out/booklet

samples: $(BUILD)/suguru
	tools/samples $(BUILD)/suguru

install: $(BUILD)/suguru
	install -Dm755 $(BUILD)/suguru "$(DESTDIR)$(PREFIX)/bin/suguru"
	install -Dm644 docs/man/suguru.1 "$(DESTDIR)$(PREFIX)/share/man/man1/suguru.1"
	install -Dm644 docs/man/suguru.5 "$(DESTDIR)$(PREFIX)/share/man/man5/suguru.5"
	install -Dm644 completion/suguru.bash \
		"$(DESTDIR)$(PREFIX)/share/bash-completion/completions/suguru"
	install -Dm644 completion/_suguru "$(DESTDIR)$(PREFIX)/share/zsh/site-functions/_suguru"

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/suguru-$(VERSION).tar.gz --transform 's,^,suguru-$(VERSION)/,S' --sort=name \
		--owner=0 --group=0 --exclude=node_modules Makefile README.md LICENSE .clang-format \
		.clang-tidy completion config docs samples src templates tests tools

clean:
	rm -rf $(BUILD)

include tests/tests.mk
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/tests/*/*.d)

.PHONY: all deps demo samples install dist clean
.DELETE_ON_ERROR:
.SECONDARY:
