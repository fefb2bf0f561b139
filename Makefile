# The front door. Meson does the building. docs/building.md describes each target and setting.

PREFIX ?= /usr/local
APP ?= yes
POSTGRESQL ?= yes
SERVICE ?= yes
CARDS ?= yes
WEB ?= yes
SITE ?=
BUILD ?= build
OPTIONS ?=
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
FUZZERS ?= $(notdir $(wildcard fuzz/corpus/*))
SECONDS ?= 300
PORT ?= 8000

NEED := tools/packages.sh
# Each is a feature of Meson's and a group of packages.
OPTIONAL := app postgresql service cards
unless-no = $(if $(filter no,$(1)),,$(2))
PARTS := library $(call unless-no,$(APP),app) $(call unless-no,$(POSTGRESQL),postgresql) \
	$(call unless-no,$(SERVICE),service) $(call unless-no,$(CARDS),cards)
FEATURES := $(foreach part,$(OPTIONAL),-D$(part)=$(if $(filter $(part),$(PARTS)),auto,disabled))
NO_FEATURES := $(OPTIONAL:%=-D%=disabled)
BUILD_IN := tools/build.sh
AS_OWNER := tools/as-owner.sh
BENCHES_WEB := $(filter web,$(or $(filter-out -%,$(ARGS)),web))
export TESSERA_WEB_OPTIONS := $(OPTIONS)
FULL_PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))

# The site that goes with the service: none, one that is given, or one that `site` builds.
ON_DEBIAN_12 := $(shell . /etc/os-release 2>/dev/null && [ "$$ID $$VERSION_ID" = 'debian 12' ] && echo yes)
WANTS_SITE := $(call unless-no,$(WEB) $(SERVICE),yes)
SITE_FOLDER := $(and $(WANTS_SITE),$(or $(SITE:~/%=$(HOME)/%),$(if $(ON_DEBIAN_12),build-web/site)))
SERVES_SITE := $(and $(filter serve,$(firstword $(ARGS))),$(if $(filter --help -h --site%,$(ARGS)),,yes))

.PHONY: all run test test-sanitized test-threads test-install lint format bench fuzz screenshots \
	web run-web web-programs test-web screenshots-web site release install uninstall deb clean
.NOTPARALLEL:

all:
	@$(NEED) $(PARTS)
	@$(BUILD_IN) $(BUILD) -Dtests=true $(FEATURES) $(OPTIONS)

run: all $(if $(SERVES_SITE),site)
ifneq ($(ARGS),)
	@$(BUILD)/tessera $(ARGS) $(and $(SERVES_SITE),$(SITE),$(SITE_FOLDER),--site '$(SITE_FOLDER)')
else
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] && [ -x $(BUILD)/tessera-app ]; \
	then $(BUILD)/tessera-app; else tools/tour.sh $(BUILD); fi
endif

# By default the first worker gets all the window's tests, which come first and take longest.
test: all
	@$(NEED) test
	meson test -C $(BUILD) --print-errorlogs
	TESSERA_BUILD=$(BUILD) $(PYTHON) -m pytest -n auto --dist loadfile -m 'not install' $(ARGS)

test-sanitized:
	TESSERA_SANITIZED=1 G_SLICE=always-malloc $(MAKE) test BUILD=build-sanitized \
	    OPTIONS='-Db_sanitize=address,undefined -Dc_args=-fno-sanitize-recover=all $(OPTIONS)'

# `meson test` builds only what the suite needs.
test-threads:
	@$(NEED) library
	@NINJA_TARGETS=build.ninja $(BUILD_IN) build-threads -Dtests=true $(NO_FEATURES) \
	    -Db_sanitize=thread $(OPTIONS)
	TSAN_OPTIONS=halt_on_error=1 meson test -C build-threads --suite threads --print-errorlogs

test-install: all web
	@$(NEED) library $(OPTIONAL) test deb
	$(PYTHON) -m pytest -m install $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

web:
	@$(NEED) web
	@$(MAKE) -s node_modules/.package-lock.json
	@tools/web/build.sh
	@python3 tools/web/bindings.py typescript build-web/bindings
	@node tools/web/site.mjs

run-web: web
	@node tools/web/serve.mjs build-web/site $(PORT)

# What the browser's tests and benchmarks need beside the site.
web-programs: all web
	@$(NEED) web-test
	@tools/web/build.sh tests/web/parity/parity.mjs

# One of them makes a pack in the window.
test-web: web-programs
	@$(NEED) test
	TESSERA_BUILD=$(BUILD) npx playwright test -c tests/web $(ARGS)

lint: all web
	@$(NEED) lint bench
	tools/lint.sh $(BUILD)

format:
	git ls-files -z '*.c' '*.h' | xargs -0 clang-format -i
	@$(MAKE) -s node_modules/.package-lock.json
	npx prettier --log-level warn --write '{web,{bench,tests,tools}/web}/**/*.{js,mjs,ts,css,html}'

bench: all $(if $(BENCHES_WEB),web-programs)
	@$(NEED) bench
	@ninja -C $(BUILD) bench-programs >&2
	$(PYTHON) bench/main.py --build $(BUILD) $(ARGS)

# New finds go to the build folder; fuzz/corpus keeps only the small set that the tests replay.
fuzz:
	@$(NEED) library fuzz
	@CC=clang $(BUILD_IN) build-fuzz -Dfuzzers=true $(NO_FEATURES) -Db_lundef=false \
	    -Db_sanitize=address,undefined -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
	@set -e; for name in $(FUZZERS); do \
	    mkdir -p build-fuzz/corpus/$$name; \
	    G_SLICE=always-malloc G_DEBUG=fatal-warnings build-fuzz/fuzz/fuzz-$$name \
	        -max_total_time=$(SECONDS) -timeout=20 -artifact_prefix=build-fuzz/$$name- \
	        $$(test ! -f fuzz/$$name.dict || echo -dict=fuzz/$$name.dict) \
	        build-fuzz/corpus/$$name fuzz/corpus/$$name; \
	done

screenshots: all
	@$(NEED) test
	TESSERA_BUILD=$(BUILD) $(PYTHON) -m pytest --import-mode=importlib tests/app/*/screenshots.py

screenshots-web: web-programs
	@$(NEED) test
	TESSERA_BUILD=$(BUILD) npx playwright test -c tests/web/shots.config.js $(ARGS)
	$(PYTHON) tests/web/poster.py

site:
ifeq ($(WANTS_SITE),)
	@:
else ifneq ($(SITE),)
	@test -f '$(SITE_FOLDER)/index.html' || \
	    { echo 'SITE=$(SITE) has no index.html. Name a folder that `make web` made.' >&2; exit 1; }
else ifeq ($(ON_DEBIAN_12),)
	@echo 'The web app and its Door page are left out, since they build only on Debian 12.' >&2
	@echo 'The service works without them. To add them, run `make web` there, and set' >&2
	@echo 'SITE here to a copy of its build-web/site.' >&2
else
	@{ $(NEED) web && $(AS_OWNER) build-web $(MAKE) --no-print-directory web; } >&2 || \
	    { echo 'The web app could not be built. WEB=no goes on without it.' >&2; exit 1; }
endif

release:
	@$(NEED) $(PARTS)
	@$(AS_OWNER) build-release $(BUILD_IN) build-release --prefix='$(FULL_PREFIX)' --libdir=lib \
	    -Dsite='$(SITE_FOLDER)' $(FEATURES) $(OPTIONS)

# A log that root wrote would stop the owner's next install.
install: site release
	meson install -C build-release --quiet --no-rebuild
	@rm -f build-release/meson-logs/install-log.txt

uninstall: SITE_FOLDER :=
uninstall: release
	tools/uninstall.sh build-release '$(FULL_PREFIX)'

deb: site
	@$(NEED) library $(OPTIONAL) deb
	packaging/make-deb.sh build-deb '$(SITE_FOLDER)'

clean:
	rm -rf build build-* node_modules
