PREFIX ?= /usr/local
PACKAGES_TO_BUILD := maven gcc g++ libc6-dev-i386 gnat gprbuild
CROSS_COMPILERS := gcc-arm-none-eabi libnewlib-dev gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf \
	gnat-12-arm-linux-gnueabi gcc-12-plugin-dev-arm-linux-gnueabi \
	gnat-12-powerpc-linux-gnu gcc-12-plugin-dev-powerpc-linux-gnu libc6-dev-powerpc-cross
PACKAGES := $(PACKAGES_TO_BUILD) $(CROSS_COMPILERS) gcc-12-multilib libnewlib-arm-none-eabi qemu-user \
	shellcheck valgrind libstb-dev libjsmn-dev cmake git
MAVEN = JAVA_HOME="$$(scripts/find-jdk)" mvn --batch-mode --no-transfer-progress
WARNINGS := -Wall -Wextra -Werror
SCRIPTS = cordon .ci/run $(wildcard scripts/*.sh) \
	$(shell grep -rlE '^.!/usr/bin/env bash|^.!/bin/(ba)?sh' scripts benchmarks tests/releases)

.PHONY: build packages install uninstall dist demo test lint programs targets format clean

build: packages
	@scripts/build

packages:
	@scripts/install-packages $(PACKAGES)

# Who may not install packages can still install Cordon; its doctor then says what is missing.
install uninstall: export TARGET = $(DESTDIR)$(PREFIX)
install:
	-@scripts/install-packages $(PACKAGES_TO_BUILD)
	@scripts/install "$$TARGET"

uninstall:
	@scripts/install --remove "$$TARGET"

dist:
	-@scripts/install-packages $(PACKAGES_TO_BUILD)
	@scripts/dist

# The suite is faulty, so success is Cordon's exit code 1.
demo: build
	./cordon check benchmarks/erts/faulty --all-entries; test $$? -eq 1

test: lint build
	$(MAVEN) test

lint: packages
	shellcheck --external-sources $(SCRIPTS)
	g++ -fsyntax-only -fno-rtti $(WARNINGS) -isystem "$$(gcc -print-file-name=plugin)/include" \
		$(wildcard gcc-plugin/*.cc gcc-plugin/*.cpp)
	for model in -m64 '-m32 -DCORDON_CORTEX_M -idirafter /usr/include/x86_64-linux-gnu'; do \
		find runtime native -name '*.c' -exec gcc $$model -fsyntax-only -fno-builtin $(WARNINGS) -Iruntime -Iruntime/driver {} + \
			|| exit; \
	done

# The programs under tests/ alone, without static checks: make programs [ONLY=TEXT] [BLESS=1]
programs: packages
	$(MAVEN) --quiet test -Dquick "-Dcordon.target=$(CURDIR)/build/programs" -Dtest=ProgramsTest \
		"-Dcordon.only=$(ONLY)" "-Dcordon.bless=$(BLESS)"

# The programs of tests/run on every board, against QEMU: make targets [ONLY=TEXT]
targets: packages
	$(MAVEN) --quiet test -Dquick "-Dcordon.target=$(CURDIR)/build/programs" -Dtest=ProgramsTest \
		"-Dcordon.only=$(ONLY)" -Dcordon.boards=all

format: packages
	$(MAVEN) --quiet spotless:apply

clean:
	rm -rf build target core/target cordon-out

include $(wildcard benchmarks/*/rules.mk spark/rules.mk)
