.PHONY: bench bench-large bench-workers

# Runs a second under Cordon and under libFuzzer: make bench [TARGETS='FILE...']
bench: build
	@scripts/install-packages clang-19 libclang-rt-19-dev
	benchmarks/speed/run $(TARGETS)

bench-workers: build
	benchmarks/speed/workers $(TARGETS)

# The same for two large programs.
bench-large: build
	@scripts/install-packages clang-19 libclang-rt-19-dev duktape-dev
	benchmarks/speed/run benchmarks/speed/large/*.c
